/// @file
/// A wireframe that a program builds, places, projects and draws, all in memory that the program gives it.
#pragma once

#include "raywick/math/projector.hpp"
#include "raywick/math/wire_mesh.hpp"

namespace raywick {

/// What tWireModel::project() keeps of one point.
struct cProjectedPoint {
  std::uint16_t x = 0;       ///< Its pixel's column, if it is seen.
  std::uint16_t y = 0;       ///< Its pixel's row, if it is seen.
  std::uint8_t outside = 0;  ///< Its outcode().
};

/// The memory in which a tWireModel is built. It belongs to the caller, and must outlive the model.
template <std::unsigned_integral Index>
struct tWireRoom {
  std::span<cProjectedPoint> projected{};  ///< One for each point.
  std::span<cVector> points{};             ///< As many as there may be.
  std::span<tEdge<Index>> edges{};         ///< As many as there may be.
  std::span<Index> edgeTable{};            ///< edgeTableSize() slots for those edges.
};

/// Memory for a model of up to `Points` points and `Edges` edges, to keep in a static variable.
template <std::size_t Points, std::size_t Edges, std::unsigned_integral Index = std::uint16_t>
class tWireStorage {
  static_assert(std::max(Points, Edges) <= tWireMesh<Index>::maxCount, "Index is too small for that many");

 public:
  /// What a tWireModel is made from.
  constexpr tWireRoom<Index> room() { return {projected, points, edges, edgeTable}; }

 private:
  std::array<cProjectedPoint, Points> projected{};
  std::array<cVector, Points> points{};
  std::array<tEdge<Index>, Edges> edges{};
  std::array<Index, edgeTableSize(Edges)> edgeTable{};
};

/// What came of tWireModel::addEdge().
enum class cEdgeResult : std::uint8_t {
  added,        ///< It is a new edge.
  duplicate,    ///< The model has it already, in one order or the other.
  noSuchPoint,  ///< An end is not a point of the model.
  full,         ///< There is no room for it.
};

/// A wireframe with a place in the world. It never allocates. For one that grows as needed, see cWireModel.
/// Each model needs memory of its own: a copy shares that of the original, so use only one of the two.
///
/// @code
/// static tWireStorage<8, 12> storage;
/// tWireModel model{storage.room()};
/// model.addPoint({-1, 0, -5});
/// model.addPoint({1, 1, -5});
/// model.addEdge(0, 1);
/// model.project(camera, 128, 64);
/// model.draw([](int x0, int y0, int x1, int y1) { display.drawLine(x0, y0, x1, y1); });
/// @endcode
template <std::unsigned_integral Index = std::uint16_t>
class tWireModel {
 public:
  /// The most pixels that a picture may have along a side.
  static constexpr int maxSide = std::numeric_limits<std::uint16_t>::max();

  /// An empty model, to be built in @p memory.
  constexpr explicit tWireModel(const tWireRoom<Index>& memory) { moveTo(memory); }

  /// A model of the finished mesh @p constant, which is not copied and can be in flash. Nothing can be added
  /// to it. @p projected needs a place for each of its points.
  constexpr tWireModel(const tWireMesh<Index>& constant, std::span<cProjectedPoint> projected)
      : room{projected}, shape{constant} {}

  /// Its points and edges, as they were added. Adding more leaves this view behind.
  constexpr const tWireMesh<Index>& mesh() const { return shape; }

  /// Adds @p point. @return Its number, counted from 0, or nothing if it is not finite or there is no room.
  std::optional<Index> addPoint(const cVector& point) {
    const std::size_t number = shape.points.size();
    if (number >= pointsThatFit(room) || !isFinite(point)) return std::nullopt;
    room.points[number] = point;
    shape.points = room.points.first(number + 1);
    return static_cast<Index>(number);
  }

  /// Joins the points with the numbers @p a and @p b, unless they are joined already.
  constexpr cEdgeResult addEdge(std::size_t a, std::size_t b) {
    if (std::max(a, b) >= shape.points.size()) return cEdgeResult::noSuchPoint;
    if (hasEdge(a, b)) return cEdgeResult::duplicate;
    if (shape.edges.size() >= edgesThatFit(room)) return cEdgeResult::full;
    append({static_cast<Index>(a), static_cast<Index>(b)});
    return cEdgeResult::added;
  }

  /// Whether the points @p a and @p b are joined, in either order. See tWireMesh::hasEdge().
  constexpr bool hasEdge(std::size_t a, std::size_t b) const { return shape.hasEdge(a, b); }

  /// Copies the mesh into @p memory, which must not overlap the old, and goes on there.
  /// @return Whether it fits. If not, nothing changes.
  constexpr bool moveTo(const tWireRoom<Index>& memory) {
    const tWireMesh<Index> old = shape;
    if (old.points.size() > pointsThatFit(memory) || old.edges.size() > edgesThatFit(memory)) return false;
    std::ranges::copy(old.points, memory.points.begin());
    std::ranges::copy(room.projected.first(projectedCount), memory.projected.begin());
    std::ranges::fill(memory.edgeTable, Index{0});
    room = memory;
    shape = {room.points.first(old.points.size()), {}, room.edgeTable};
    for (const tEdge<Index>& edge : old.edges) append(edge);
    return true;
  }

  /// Makes @p point of the mesh the one that it is scaled and turned about. It starts as the origin.
  constexpr void setCenter(const cVector& point) { center = point; }

  /// Stretches the mesh along its own axes by @p factors, before it is turned.
  constexpr void setScale(const cVector& factors) { scale = factors; }

  /// Makes the mesh @p factor times as large.
  constexpr void setScale(float factor) { scale = {factor, factor, factor}; }

  /// Turns the mesh by these angles in radians: about x, then about y, then about z.
  constexpr void setTurn(float aboutX, float aboutY, float aboutZ) { turn = {aboutX, aboutY, aboutZ}; }

  /// Puts the mesh's center at @p place in the world.
  constexpr void setOffset(const cVector& place) { offset = place; }

  /// The center, scale, turn and offset as one transform.
  cTransform modelToWorld() const {
    cTransform placed = cTransform::scale(scale) * cTransform::translate(-center);
    for (int axis = 0; axis < 3; ++axis) placed = cTransform::rotate(axis, turn[axis]) * placed;
    return cTransform::translate(offset) * placed;
  }

  /// Finds each point's pixel, once, as @p camera sees it within @p depths in a picture of @p width by
  /// @p height. The camera should have the picture's aspect.
  /// @return Whether that worked. It fails, and leaves nothing to draw, if a side is not from 1 to #maxSide,
  /// the camera's axes lie in one plane, or there is no room for the projected points.
  bool project(const cCamera2& camera, int width, int height, const cDepthRange& depths = {}) {
    projectedCount = 0;
    projector = cProjector::of(camera, width, height, modelToWorld(), depths);
    if (!projector || std::max(width, height) > maxSide) return false;
    if (room.projected.size() < shape.points.size()) return false;
    for (const cVector& point : shape.points) room.projected[projectedCount++] = projectPoint(point);
    return true;
  }

  /// Calls `drawLine(x0, y0, x1, y1)` for each edge that the last project() sees any of. Both ends are always
  /// pixels of the picture, so @p drawLine needs no checks. Points added since then wait for the next one.
  template <std::invocable<int, int, int, int> DrawLine>
  void draw(DrawLine&& drawLine) const {
    for (const tEdge<Index>& edge : shape.edges) {
      if (std::max(edge.from, edge.to) >= projectedCount) continue;
      const cProjectedPoint& from = room.projected[edge.from];
      const cProjectedPoint& to = room.projected[edge.to];
      if ((from.outside & to.outside) != 0) continue;
      if ((from.outside | to.outside) == 0) {
        drawLine(int{from.x}, int{from.y}, int{to.x}, int{to.y});
      } else if (const auto seen = projector->lineOf(shape.points[edge.from], shape.points[edge.to])) {
        const cPixelPlace start = pixelOfEnd(from, seen->from);
        const cPixelPlace end = pixelOfEnd(to, seen->to);
        drawLine(start.x, start.y, end.x, end.y);
      }
    }
  }

 private:
  static constexpr std::size_t pointsThatFit(const tWireRoom<Index>& memory) {
    return std::min({memory.points.size(), memory.projected.size(), tWireMesh<Index>::maxCount});
  }

  static constexpr std::size_t edgesThatFit(const tWireRoom<Index>& memory) {
    const std::size_t inTable = memory.edgeTable.empty() ? 0 : (memory.edgeTable.size() - 1) / 2;
    return std::min({memory.edges.size(), inTable, tWireMesh<Index>::maxCount});
  }

  constexpr void append(const tEdge<Index>& edge) {
    const std::size_t count = shape.edges.size() + 1;
    room.edges[count - 1] = edge;
    shape.edges = room.edges.first(count);
    room.edgeTable[shape.slotOf(edge.from, edge.to)] = static_cast<Index>(count);
  }

  cProjectedPoint projectPoint(const cVector& point) const {
    const cClipPoint projected = projector->toClip(point);
    const unsigned outside = outcode(projected, projector->depths);
    if (outside != 0) return {.outside = static_cast<std::uint8_t>(outside)};
    const cPixelPlace pixel = pixelAt(projector->placeOf(projected), projector->width, projector->height);
    return {static_cast<std::uint16_t>(pixel.x), static_cast<std::uint16_t>(pixel.y)};
  }

  /// An end that is seen keeps its own pixel, so that all edges that meet there meet exactly.
  cPixelPlace pixelOfEnd(const cProjectedPoint& end, const cPicturePointD& clipped) const {
    if (end.outside == 0) return {end.x, end.y};
    return pixelAt(clipped, projector->width, projector->height);
  }

  tWireRoom<Index> room;
  tWireMesh<Index> shape;
  cVector center;
  cVector scale{1, 1, 1};
  cVector turn;
  cVector offset;
  std::optional<cProjector> projector;
  std::size_t projectedCount = 0;
};

}  // namespace raywick
