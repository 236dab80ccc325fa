// Each of two triangles meets the other's plane in a stretch of the line that both planes share. They pass
// through each other where those two stretches overlap.
#include <algorithm>

#include "wire/box_tree.hpp"
#include "wire/features.hpp"
#include "wire/gather.hpp"

namespace raywick {
namespace {

/// The sine of about half a degree. Where planes are more nearly alike, rounding decides where they meet.
constexpr double shallowest = 0.01;

/// How a triangle lies to a plane.
struct cSection {
  cSection(const cTriangleD& triangle, const cPlaneEquation& plane, double slack)
      : corners{triangle.a, triangle.b, triangle.c} {
    for (std::size_t corner = 0; corner < 3; ++corner) {
      const double height = plane.times(corners[corner]);
      heights[corner] = abs(height) <= slack ? 0 : height;
    }
  }

  std::array<cVectorD, 3> corners;
  std::array<double, 3> heights{};

  bool passesThrough() const { return std::ranges::min(heights) < 0 && std::ranges::max(heights) > 0; }
  bool standsOn() const { return std::ranges::count(heights, 0.0) == 2; }

  /// The two ends of what it has in the plane, in order along `way`.
  std::array<cVectorD, 2> ends(const cVectorD& way) const {
    std::array<cVectorD, 2> found;
    std::size_t count = 0;
    for (std::size_t from = 0; from < 3; ++from) {
      const std::size_t to = (from + 1) % 3;
      if (heights[from] == 0) found.at(count++) = corners[from];
      if (heights[from] * heights[to] >= 0) continue;
      found.at(count++) =
          (corners[from] * heights[to] - corners[to] * heights[from]) / (heights[to] - heights[from]);
    }
    if (dot(found[1] - found[0], way) < 0) std::swap(found[0], found[1]);
    return found;
  }
};

std::optional<cLine> seamOf(const cSolids& solids, const cSolidTriangle& one, const cPlaneEquation& onePlane,
                            const cSolidTriangle& other, const cPlaneEquation& otherPlane) {
  int shared = 0;
  for (const std::uint32_t corner : one.corners) {
    for (const std::uint32_t match : other.corners) shared += corner == match ? 1 : 0;
  }
  if (shared > 1) return std::nullopt;
  const double slack = double{one.thickness} + other.thickness;
  const cSection first{cornersOf(one, solids.vertices), otherPlane, slack};
  if (!first.passesThrough() && (shared > 0 || !first.standsOn())) return std::nullopt;
  const cSection second{cornersOf(other, solids.vertices), onePlane, slack};
  // Two that stand on each other are neighbors.
  if (!second.passesThrough() && (shared > 0 || !second.standsOn() || first.standsOn())) return std::nullopt;

  const cVectorD way = cross(onePlane.factors, otherPlane.factors);
  if (length(way) < shallowest) return std::nullopt;
  const auto along = [&](const cVectorD& point) { return dot(point, way); };
  const std::array<cVectorD, 2> firstEnds = first.ends(way);
  const std::array<cVectorD, 2> secondEnds = second.ends(way);
  const cVectorD from = std::ranges::max(firstEnds[0], secondEnds[0], {}, along);
  const cVectorD to = std::ranges::min(firstEnds[1], secondEnds[1], {}, along);
  if (along(to - from) <= slack * length(way)) return std::nullopt;
  const std::uint32_t paint = solids.paints[one.corners[0]];
  return cLine{from, to, {paint, paint}, slack};
}

}  // namespace

std::vector<cLine> seamsOf(const cSolids& solids, std::span<const cSolidTriangle> triangles) {
  std::vector<cBox> boxes;
  std::vector<cPlaneEquation> planes;
  boxes.reserve(triangles.size());
  planes.reserve(triangles.size());
  for (const cSolidTriangle& triangle : triangles) {
    const auto [a, b, c] = cornersOf(triangle, solids.vertices);
    boxes.push_back(boxAround(boundsOf(a, b, c), triangle.thickness));
    planes.push_back(levelOf(a, b, c));
  }
  const cBoxTree tree{boxes};
  return gather<cLine>(triangles.size(), [&](std::size_t begin, std::size_t end) {
    std::vector<cLine> seams;
    for (std::size_t one = begin; one < end; ++one) {
      tree.forEachTouching(boxes[one], [&](std::size_t other) {
        if (other <= one) return;
        const std::optional<cLine> seam =
            seamOf(solids, triangles[one], planes[one], triangles[other], planes[other]);
        if (seam) seams.push_back(*seam);
      });
    }
    return seams;
  });
}

}  // namespace raywick
