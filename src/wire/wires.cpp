#include "raywick/wire/wires.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <utility>

#include "raywick/base/error.hpp"
#include "wire/solids.hpp"

namespace raywick {
namespace {

/// About how many edges all spheres and cones share, each by its radius. More would be a solid blot.
constexpr double edgesForRoundShapes = 60000;
constexpr std::uint32_t mostSides = 24;  ///< A circle with this many sides looks round.
/// Past this many spheres and cones, the least that one gets falls from 8 sides to 4.
constexpr double manyRoundShapes = 20000;
constexpr int gridCells = 20;  ///< Along each side of a plane's grid.

void checkCount(double count) {
  if (count <= maxWires) return;
  throw cError("a wireframe can have at most " + std::to_string(maxWires) + " vertices, and as many edges");
}

float radiusOf(const cSphere& sphere) { return abs(sphere.radius); }
float radiusOf(const cCone& cone) { return maximum(abs(cone.baseRadius), abs(cone.apexRadius)); }

/// Calls `visit(part, material)` for the mesh and each shape of `object`.
template <class Visit>
void forEachPart(const cObject& object, Visit& visit) {
  const auto visitShape = [&](const auto& shape) {
    if constexpr (requires { shape->mesh; }) {
      if (!shape) return;
      visit(shape->mesh, object.material);
      for (const auto& [sphere, material] : shape->spheres) visit(sphere, object.material + material);
      for (const auto& [cone, material] : shape->cones) visit(cone, object.material + material);
      for (const auto& [plane, material] : shape->planes) visit(plane, object.material + material);
    } else {
      visit(shape, object.material);
    }
  };
  std::visit(visitShape, object.shape);
}

/// What must be known of all parts before any becomes wires.
struct cCensus {
  float scale = 1;  ///< Of the object that is being counted.
  double roundShapes = 0;
  double radii = 0;
  double fewestVertices = 0;
  double mostEdges = 0;  ///< Of the meshes.
  std::map<const cMesh*, double> copies;

  template <class Part>
  void operator()(const Part& part, std::uint32_t /*material*/) {
    if constexpr (requires { radiusOf(part); }) {
      ++roundShapes;
      radii += radiusOf(part) * scale;
      fewestVertices += 6;
    } else if constexpr (requires { part.vertices; }) {
      fewestVertices += static_cast<double>(part.vertices.size());
      mostEdges += static_cast<double>(part.corners.size() + part.lines.size());
      ++copies[&part];
    }
    checkCount(fewestVertices);
  }

  /// Finding the edges of a mesh takes time, so they are counted only if there could be too many.
  void checkEdges() const {
    if (mostEdges <= maxWires) return;
    double edges = 0;
    for (const auto& [mesh, count] : copies) {
      mesh->check();
      edges += count * static_cast<double>(mesh->edgeCount());
    }
    checkCount(edges);
  }
};

/// Turns one part after another into wires and, if it is given some to fill, into solids.
class cWireMaker {
 public:
  cWireMaker(const cScene& source, cSolids* toFill)
      : scene(source), solids(toFill), pivot(cPivot::of(source)) {
    for (const cObject& object : scene.objects) {
      census.scale = scaleOf(object.transform);
      forEachPart(object, census);
    }
    census.checkEdges();
    // Most edges are a side of two faces. The spare tenth is for borders, and for filling up the last run.
    constexpr double withSpare = 1.1;
    wires.edges.reserve(static_cast<std::size_t>(minimum(census.mostEdges / 2, maxWires) * withSpare));
    wires.vertices.reserve(static_cast<std::size_t>(census.fewestVertices * withSpare));
    wires.colors.reserve(wires.vertices.capacity());
  }

  cWires make() && {
    wires.up = pivot.up;
    for (const cObject& object : scene.objects) {
      place = object.transform;
      forEachPart(object, *this);
    }
    const cPixel plain = toPixel(cMaterial{}.color);
    wires.isUnpainted = std::ranges::all_of(wires.colors, [plain](cPixel color) { return color == plain; });
    if (solids != nullptr) solids->finish(wires, planes);
    return std::move(wires);
  }

  void operator()(const cMesh& mesh, std::uint32_t material) {
    mesh.check();
    const std::uint32_t first = nextVertex();
    const bool hasColors = !mesh.vertexColors.empty();
    // For lines and points, which have no material. A geometry of nothing else may come with no palette.
    const cPixel plain = material < scene.materials.size() ? colorOf(material) : toPixel(cMaterial{}.color);
    for (std::size_t vertex = 0; vertex < mesh.vertices.size(); ++vertex) {
      addVertex(mesh.vertices[vertex], hasColors ? mesh.vertexColors[vertex] : plain);
    }
    // Backward, so that the first face to use a vertex has the last word.
    cPixel color = plain;
    for (std::size_t face = hasColors ? 0 : mesh.faceCount(); face-- > 0;) {
      // Faces come in long runs of one material, whose color is slow to work out.
      const std::uint32_t own = mesh.faceMaterials[face];
      if (face + 1 == mesh.faceCount() || own != mesh.faceMaterials[face + 1])
        color = colorOf(material + own);
      for (const std::uint32_t vertex : mesh.face(face)) wires.colors[first + vertex] = color;
    }
    for (const cMeshEdge& edge : mesh.edges()) addStraightEdge(first + edge.from, first + edge.to);
    for (const std::uint32_t point : mesh.points) addStraightEdge(first + point, first + point);
    if (solids != nullptr) solids->add(mesh, first);
  }

  void operator()(const cTriangle& triangle, std::uint32_t material) {
    const std::uint32_t first = nextVertex();
    for (const cVector& corner : {triangle.a, triangle.b, triangle.c}) addVertex(corner, colorOf(material));
    for (std::uint32_t side = 0; side < 3; ++side) addStraightEdge(first + side, first + (side + 1) % 3);
    if (solids != nullptr) solids->triangles.push_back({{first, first + 1, first + 2}});
  }

  void operator()(const cSphere& sphere, std::uint32_t material) {
    const std::uint32_t sides = startRound(sphere);
    const cPixel color = colorOf(material);
    cRing above = addRing(sphere.center + pivot.up * sphere.radius, pivot.up, 0, sides, color);
    for (std::uint32_t band = 1; band <= sides / 2; ++band) {
      const float fromPole = 2 * pi * static_cast<float>(band) / static_cast<float>(sides);
      const float radius = band == sides / 2 ? 0 : sphere.radius * std::sin(fromPole);
      const cVector middle = sphere.center + pivot.up * (sphere.radius * std::cos(fromPole));
      const cRing below = addRing(middle, pivot.up, radius, sides, color);
      join(std::exchange(above, below), below);
    }
  }

  void operator()(const cCone& cone, std::uint32_t material) {
    const std::uint32_t sides = startRound(cone);
    const cVector axis = cone.apex == cone.base ? pivot.up : normalize(cone.apex - cone.base);
    const cRing base = addRing(cone.base, axis, cone.baseRadius, sides, colorOf(material));
    join(base, addRing(cone.apex, axis, cone.apexRadius, sides, colorOf(material)));
  }

  void operator()(const cPlane& plane, std::uint32_t material) {
    const cPlane placed{place.point(plane.point), place.normal(plane.normal)};
    if (!isFinite(placed.normal)) return;  // It has been flattened to a line.
    const cVector middle = pivot.center - placed.normal * placed.heightOf(pivot.center);
    const float reach = pivot.radius > 0 ? 2 * pivot.radius : maximum(magnitude(middle), 1.0F);
    const auto [across, along] = perpendiculars(placed.normal);
    planes.push_back({placed, nextVertex()});
    const cTransform ofObject = std::exchange(place, {});
    for (int line = 0; line <= gridCells; ++line) {
      const float offset = static_cast<float>(2 * line - gridCells) / gridCells;
      for (const auto& [lengthwise, aside] : {std::pair{across, along}, std::pair{along, across}}) {
        addStraightEdge(nextVertex(), nextVertex() + 1);
        addVertex(middle + (aside * offset - lengthwise) * reach, colorOf(material));
        addVertex(middle + (aside * offset + lengthwise) * reach, colorOf(material));
      }
    }
    place = ofObject;
  }

 private:
  /// The vertices around a circle. One with no radius has a single vertex.
  struct cRing {
    std::uint32_t first;
    std::uint32_t count;

    std::uint32_t operator[](std::uint32_t corner) const { return first + corner % count; }
  };

  /// Returns how many sides the circles of `shape` get. Its vertices must be the next.
  template <class Shape>
  std::uint32_t startRound(const Shape& shape) {
    const std::uint32_t sides = sidesFor(radiusOf(shape));
    if (solids == nullptr) return sides;
    cRound& round = solids->rounds.emplace_back(cRound::of(shape, place));
    round.paint = nextVertex();
    round.sides = sides;
    if (round.isSphere) {
      const auto [across, along] = perpendiculars(pivot.up.as<double>());
      round.place = round.place * cTransformD{across, along, pivot.up.as<double>()};  // Its poles point up.
    }
    return sides;
  }

  cRing addRing(const cVector& middle, const cVector& axis, float radius, std::uint32_t sides, cPixel color) {
    const cRing ring{nextVertex(), radius == 0 ? 1 : sides};
    const auto [across, along] = perpendiculars(axis);
    for (std::uint32_t corner = 0; corner < ring.count; ++corner) {
      const float angle = 2 * pi * static_cast<float>(corner) / static_cast<float>(sides);
      addVertex(middle + (across * std::cos(angle) + along * std::sin(angle)) * radius, color);
      if (ring.count > 1) addEdge(ring[corner], ring[corner + 1]);
    }
    return ring;
  }

  void join(const cRing& one, const cRing& other) {
    for (std::uint32_t corner = 0; corner < std::max(one.count, other.count); ++corner) {
      addEdge(one[corner], other[corner]);
    }
  }

  /// A multiple of 4, so that a sphere has an equator. With n sides, it has about n² edges.
  std::uint32_t sidesFor(float radius) const {
    const double share = census.radii > 0 ? radius * scaleOf(place) / census.radii : 0;
    const double fewest = census.roundShapes > manyRoundShapes ? 4 : 8;
    return static_cast<std::uint32_t>(limited(std::sqrt(edgesForRoundShapes * share), fewest, mostSides)) /
           4 * 4;
  }

  /// Mirrors and glass have no color of their own, so they take that of the light which they pass on.
  cPixel colorOf(std::uint32_t index) const {
    if (index >= scene.materials.size()) {
      throw cError("a shape uses material " + std::to_string(index) + ", which the scene does not have");
    }
    const cMaterial& material = scene.materials[index];
    const cColor matte =
        material.texture ? material.color * material.texture->at({0.5F, 0.5F}) : material.color;
    return toPixel(matte + material.mirror + material.transmission);
  }

  std::uint32_t nextVertex() const { return static_cast<std::uint32_t>(wires.vertices.size()); }

  void addVertex(const cVector& vertex, cPixel color) {
    checkCount(nextVertex() + 1);
    wires.vertices.push_back(place.point(vertex));
    wires.colors.push_back(color);
  }

  void addEdge(std::uint32_t from, std::uint32_t to) {
    checkCount(static_cast<double>(wires.edges.size() + 1));
    wires.edges.push_back({from, to});
  }

  /// An edge that stands for no curve.
  void addStraightEdge(std::uint32_t from, std::uint32_t to) {
    addEdge(from, to);
    if (solids != nullptr) solids->edges.push_back({from, to});
  }

  const cScene& scene;
  cSolids* solids;
  std::vector<tPainted<cPlane>> planes;  ///< Each with the first vertex of its grid.
  cPivot pivot;
  cCensus census;
  cTransform place;  ///< Of the object whose parts are being added.
  cWires wires;
};

}  // namespace

void cWires::check() const {
  checkCount(static_cast<double>(std::max(vertices.size(), edges.size())));
  if (colors.size() != vertices.size()) throw cError("wires need one color for each vertex");
  if (!std::ranges::all_of(vertices, [](const cVector& vertex) { return isFinite(vertex); })) {
    throw cError("a vertex of the wires is infinite or not a number");
  }
  for (const cWire& edge : edges) {
    const std::uint32_t last = std::max(edge.from, edge.to);
    if (last < vertices.size()) continue;
    throw cError("an edge ends at vertex " + std::to_string(last) + " of wires that have only " +
                 std::to_string(vertices.size()));
  }
}

cWires wiresOf(const cScene& scene) { return cWireMaker{scene, nullptr}.make(); }

cSolids cSolids::of(const cScene& scene) {
  cSolids solids;
  cWireMaker{scene, &solids}.make();
  return solids;
}

}  // namespace raywick
