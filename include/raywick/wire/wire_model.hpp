/// @file
/// The wire model for programs that have a heap.
#pragma once

#include <cstdint>
#include <vector>

#include "raywick/math/wire_model.hpp"
#include "raywick/wire/wires.hpp"

namespace raywick {

/// A tWireModel that owns its memory and grows as points and edges are added.
///
/// @code
/// cWireModel model{loadScene("teapot.obj")};
/// model.setTurn(0, radians(30), 0);
/// model.setOffset({0, 0, -10});
/// model.project(cCamera2{}, 640, 480);
/// model.draw([&](int x0, int y0, int x1, int y1) { SDL_RenderDrawLine(renderer, x0, y0, x1, y1); });
/// @endcode
class cWireModel : private tWireModel<std::uint32_t> {
 public:
  /// A model with no points.
  cWireModel();

  /// A model of @p wires, with the same numbers for its points. @throws cError as cWires::check() does.
  explicit cWireModel(const cWires& wires);

  /// A model of the wiresOf() @p scene. @throws cError as that does.
  explicit cWireModel(const cScene& scene);

  /// A copy of @p other, with memory of its own.
  cWireModel(const cWireModel& other);

  /// Takes the memory of @p other, and leaves it empty.
  cWireModel(cWireModel&& other) noexcept;

  /// Becomes @p other.
  cWireModel& operator=(cWireModel other) noexcept;

  /// Adds @p point. @return Its number, counted from 0.
  /// @throws cError if it is not finite, or there are ::maxWires already.
  std::uint32_t addPoint(cVector point);

  /// Joins the points @p a and @p b. @return Whether that is a new edge: none is added twice, in either
  /// order.
  /// @throws cError if one of them is not a point of the model, or there are ::maxWires edges already.
  bool addEdge(std::size_t a, std::size_t b);

  using tWireModel::draw;
  using tWireModel::hasEdge;
  using tWireModel::mesh;
  using tWireModel::modelToWorld;
  using tWireModel::project;
  using tWireModel::setCenter;
  using tWireModel::setOffset;
  using tWireModel::setScale;
  using tWireModel::setTurn;

 private:
  struct cMemory {
    std::vector<cProjectedPoint> projected;
    std::vector<cVector> points;
    std::vector<tEdge<std::uint32_t>> edges;
    std::vector<std::uint32_t> edgeTable;
  };

  void reserve(std::size_t points, std::size_t edges);
  void grow();
  void swap(cWireModel& other) noexcept;

  cMemory memory;
};

}  // namespace raywick
