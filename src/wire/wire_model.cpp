#include "raywick/wire/wire_model.hpp"

#include <string>

#include "raywick/base/error.hpp"

namespace raywick {

cWireModel::cWireModel() : tWireModel(tWireRoom<std::uint32_t>{}) {}

cWireModel::cWireModel(const cWires& wires) : cWireModel() {
  wires.check();
  reserve(wires.vertices.size(), wires.edges.size());
  for (const cVector& vertex : wires.vertices) addPoint(vertex);
  for (const cWire& edge : wires.edges) addEdge(edge.from, edge.to);
}

cWireModel::cWireModel(const cScene& scene) : cWireModel(wiresOf(scene)) {}

cWireModel::cWireModel(const cWireModel& other) : tWireModel(other) {
  reserve(mesh().points.size(), mesh().edges.size());
}

cWireModel::cWireModel(cWireModel&& other) noexcept : cWireModel() { swap(other); }

cWireModel& cWireModel::operator=(cWireModel other) noexcept {
  swap(other);
  return *this;
}

std::uint32_t cWireModel::addPoint(cVector point) {  // A copy, as it may be one of ours, which growing moves.
  if (!isFinite(point)) throw cError("a point of a wire model must be finite");
  if (mesh().points.size() == memory.points.size()) grow();
  if (const std::optional<std::uint32_t> number = tWireModel::addPoint(point)) return *number;
  throw cError("a wire model can have at most " + std::to_string(maxWires) + " points");
}

bool cWireModel::addEdge(std::size_t a, std::size_t b) {
  if (mesh().edges.size() == memory.edges.size()) grow();
  const cEdgeResult result = tWireModel::addEdge(a, b);
  if (result == cEdgeResult::noSuchPoint) {
    throw cError("there is no point " + std::to_string(std::max(a, b)) + ": the model has " +
                 std::to_string(mesh().points.size()) + ", numbered from 0");
  }
  if (result == cEdgeResult::full) {
    throw cError("a wire model can have at most " + std::to_string(maxWires) + " edges");
  }
  return result == cEdgeResult::added;
}

void cWireModel::reserve(std::size_t points, std::size_t edges) {
  cMemory fresh{std::vector<cProjectedPoint>(points), std::vector<cVector>(points),
                std::vector<tEdge<std::uint32_t>>(edges), std::vector<std::uint32_t>(edgeTableSize(edges))};
  moveTo({fresh.projected, fresh.points, fresh.edges, fresh.edgeTable});
  memory = std::move(fresh);  // The elements of a vector stay where they are when it is moved.
}

void cWireModel::grow() {
  // Doubling spreads the cost of copying so thinly that adding takes a constant time on average.
  const auto doubled = [](std::size_t count) { return std::min(2 * count + 1, maxWires); };
  reserve(doubled(mesh().points.size()), doubled(mesh().edges.size()));
}

void cWireModel::swap(cWireModel& other) noexcept {
  std::swap(static_cast<tWireModel&>(*this), static_cast<tWireModel&>(other));
  std::swap(memory, other.memory);
}

}  // namespace raywick
