// Which triangles are neighbors is found from where they are, since files repeat vertices and let the corner
// of one face end on the side of another. Nothing here depends on which way a face winds.
#include "wire/features.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "wire/box_tree.hpp"

namespace raywick {
namespace {

constexpr std::uint32_t none = UINT32_MAX;

/// A side of a triangle.
struct cSide {
  std::uint32_t low, high;  ///< Its ends, in order.
  std::uint32_t wing;       ///< The third corner.
};

cSide sideOf(std::uint32_t from, std::uint32_t to, std::uint32_t wing) {
  return {std::min(from, to), std::max(from, to), wing};
}

cBox pointBox(const cVectorD& point) { return boxAround({point, point}, 0); }

/// The triangles of `solids`, with the corners at one place made one vertex, and without those that are then
/// only a line.
std::vector<cSolidTriangle> weldedTriangles(const cSolids& solids) {
  const std::vector<cVectorD>& vertices = solids.vertices;
  std::vector<cBox> boxes(vertices.size());
  for (const cSolidTriangle& triangle : solids.triangles) {
    for (const std::uint32_t corner : triangle.corners) boxes[corner] = pointBox(vertices[corner]);
  }
  const cBoxTree tree{boxes};
  std::vector<std::uint32_t> firstThere(vertices.size(), none);
  for (std::uint32_t vertex = 0; vertex < vertices.size(); ++vertex) {
    if (boxes[vertex].empty() || firstThere[vertex] != none) continue;
    const cVectorD& place = vertices[vertex];
    tree.forEachTouching(boxAround({place, place}, solids.slackAt(place)), [&](std::uint32_t other) {
      firstThere[other] = std::min(firstThere[other], vertex);
    });
  }

  std::vector<cSolidTriangle> triangles = solids.triangles;
  for (cSolidTriangle& triangle : triangles) {
    for (std::uint32_t& corner : triangle.corners) corner = firstThere[corner];
  }
  std::erase_if(triangles, [&](const cSolidTriangle& triangle) {
    const auto [a, b, c] = cornersOf(triangle, vertices);
    const double slack = minimum(minimum(solids.slackAt(a), solids.slackAt(b)), solids.slackAt(c));
    return length(cross(b - a, c - a)) <= slack * maximum(magnitude(b - a), magnitude(c - a));
  });
  return triangles;
}

/// The sides of `triangles`, in the order of their lower ends.
std::vector<cSide> sidesOf(std::span<const cSolidTriangle> triangles, std::size_t vertexCount) {
  const auto forEachSide = [&](const auto& visit) {
    for (const auto& [corners, thickness] : triangles) {
      for (std::size_t side = 0; side < 3; ++side) {
        visit(sideOf(corners[side], corners[(side + 1) % 3], corners[(side + 2) % 3]));
      }
    }
  };
  std::vector<std::size_t> starts(vertexCount + 1);
  forEachSide([&](const cSide& side) { ++starts[side.low + 1]; });
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<cSide> sides(starts.back());
  forEachSide([&](const cSide& side) { sides[starts[side.low]++] = side; });
  return sides;
}

/// Files the edges that several of `sides` share in `features`, and returns the other sides. They must be in
/// the order of their lower ends.
std::vector<cSide> pairUp(std::vector<cSide> sides, cFeatures& features) {
  std::vector<cSide> lone;
  for (auto run = sides.begin(); run != sides.end();) {
    const auto runEnd =
        std::find_if(run, sides.end(), [&](const cSide& side) { return side.low != run->low; });
    const auto key = [](const cSide& side) { return std::uint64_t{side.high} << 32 | side.wing; };
    std::ranges::sort(run, runEnd, {}, key);
    // A face that is there twice, as in a model with two sides, counts once.
    const auto distinctEnd = std::ranges::unique(run, runEnd, {}, key).begin();
    while (run != distinctEnd) {
      const auto next =
          std::find_if(run, distinctEnd, [&](const cSide& side) { return side.high != run->high; });
      const cWire edge{run->low, run->high};
      if (next - run == 1) lone.push_back(*run);
      if (next - run == 2) features.folds.push_back({edge, {run->wing, run[1].wing}});
      if (next - run > 2) features.borders.push_back(edge);
      run = next;
    }
    run = runEnd;
  }
  return lone;
}

/// `sides`, each cut wherever an end of another lies on it, and in the order of their lower ends.
std::vector<cSide> cutAtJunctions(std::span<const cSide> sides, const cSolids& solids) {
  const std::vector<cVectorD>& vertices = solids.vertices;
  std::vector<cBox> boxes(vertices.size());
  for (const cSide& side : sides) {
    for (const std::uint32_t end : {side.low, side.high}) boxes[end] = pointBox(vertices[end]);
  }
  const cBoxTree tree{boxes};
  std::vector<cSide> pieces;
  std::vector<std::pair<double, std::uint32_t>> stops;
  for (const cSide& side : sides) {
    const cVectorD& start = vertices[side.low];
    const cVectorD step = vertices[side.high] - start;
    const double slack = solids.slackOf({side.low, side.high});
    stops.assign(1, {1, side.high});
    tree.forEachTouching(boxAround(boundsOf(start, start + step), slack), [&](std::uint32_t vertex) {
      const cVectorD offset = vertices[vertex] - start;
      const double share = dot(offset, step) / dot(step, step);
      if (share > 0 && share < 1 && length(offset - step * share) <= slack) stops.emplace_back(share, vertex);
    });
    std::ranges::sort(stops);
    std::uint32_t from = side.low;
    for (const auto& [share, to] : stops) pieces.push_back(sideOf(std::exchange(from, to), to, side.wing));
  }
  std::ranges::stable_sort(pieces, {}, &cSide::low);
  return pieces;
}

}  // namespace

cFeatures::cFeatures(const cSolids& solids) {
  const std::vector<cSolidTriangle> triangles = weldedTriangles(solids);
  folds.reserve(triangles.size() * 3 / 2);
  const std::vector<cSide> lone = pairUp(sidesOf(triangles, solids.vertices.size()), *this);
  for (const cSide& side : pairUp(cutAtJunctions(lone, solids), *this))
    borders.push_back({side.low, side.high});
  seams = seamsOf(solids, triangles);
}

bool cFold::isFeature(const cSeenSolids& seen, double creaseCosine) const {
  const cLine line = seen.lineOf(edge);
  const cVectorD way = normalize(line.to - line.from);
  // Each wing's normal, as long as the wing is wide. If the surface is flat, they are opposite.
  const cVectorD one = cross(way, seen.vertices[wings[0]] - line.from);
  const cVectorD other = cross(way, seen.vertices[wings[1]] - line.from);
  const double oneWidth = length(one);
  const double otherWidth = length(other);
  const bool isFlat = abs(dot(way, cross(one, other))) <= line.slack * (oneWidth + otherWidth);
  if (isFlat && dot(one, other) > 0) return true;  // The wings are the two sides of a sheet that ends here.
  if (!isFlat && -dot(one, other) < creaseCosine * oneWidth * otherWidth) return true;

  // It is an outline if the picture shows both wings on the same side of it, or just one of them edge on.
  const cVectorD toEye = normalize(seen.sight.towardEye(line.from));
  const auto sideOf = [&](const cVectorD& normal, double width) {
    constexpr double grazing = 0.01;  // A wing that is turned further to the eye is just thin.
    const double edgeOn = minimum(line.slack, grazing * width);
    return int{dot(normal, toEye) > edgeOn} - int{dot(normal, toEye) < -edgeOn};
  };
  return sideOf(one, oneWidth) + sideOf(other, otherWidth) != 0;
}

}  // namespace raywick
