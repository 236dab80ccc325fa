/// @file
/// Listing each edge of a mesh once, without sorting or hashing.
///
/// Each side is filed under its lower vertex by a counting sort. Copies of an edge then share one short run,
/// and a mark on the higher vertex tells the first of them from the rest.

#include <algorithm>
#include <numeric>

#include "raywick/scene/mesh.hpp"

namespace raywick {
namespace {

/// Calls @p visit with the lower and the higher vertex of each side and each line that has two different
/// ends.
template <class Visit>
void forEachSide(const cMesh& mesh, const Visit& visit) {
  const auto visitInOrder = [&](std::uint32_t from, std::uint32_t to) {
    if (from != to) visit(std::min(from, to), std::max(from, to));
  };
  for (std::size_t index = 0; index < mesh.faceCount(); ++index) {
    const std::span<const std::uint32_t> ring = mesh.face(index);
    if (ring.empty()) continue;
    std::uint32_t previous = ring.back();
    for (const std::uint32_t vertex : ring) {
      visitInOrder(previous, vertex);
      previous = vertex;
    }
  }
  for (const cMeshEdge& line : mesh.lines) visitInOrder(line.from, line.to);
}

}  // namespace

std::vector<cMeshEdge> cMesh::edges() const {
  checkIndices();
  std::vector<std::size_t> runs(vertices.size() + 1);
  forEachSide(*this, [&](std::uint32_t low, std::uint32_t /*high*/) { ++runs[low + 1]; });
  std::partial_sum(runs.begin(), runs.end(), runs.begin());

  // Filing moves each entry of `runs` from the start of its run to the end.
  std::vector<std::uint32_t> higherEnds(runs.back());
  forEachSide(*this, [&](std::uint32_t low, std::uint32_t high) { higherEnds[runs[low]++] = high; });

  std::vector<cMeshEdge> distinct;
  distinct.reserve(higherEnds.size() / 2);  // On a closed surface, two faces share each edge.
  // No vertex is joined to itself, so its own index means "not joined yet".
  std::vector<std::uint32_t> lastJoinedTo(vertices.size());
  std::iota(lastJoinedTo.begin(), lastJoinedTo.end(), 0U);
  std::size_t side = 0;
  for (std::uint32_t low = 0; low < vertices.size(); ++low) {
    for (; side < runs[low]; ++side) {
      const std::uint32_t high = higherEnds[side];
      if (lastJoinedTo[high] != low) distinct.push_back({low, high});
      lastJoinedTo[high] = low;
    }
  }
  return distinct;
}

}  // namespace raywick
