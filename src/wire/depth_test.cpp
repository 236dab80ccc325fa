#include "wire/depth_test.hpp"

#include <numeric>

namespace raywick {
namespace {

/// In pixels: how far a line must be behind the surface around it. One in a steep valley is nearly that far.
constexpr double bias = 2;

/// The first pixel whose middle is at `place` or past it, for a place that is not negative.
int pixelFrom(double place) {
  constexpr double nearlyHalf = 0.5 - 1e-9;
  return static_cast<int>(place + nearlyHalf);
}

}  // namespace

cDepthTest::cDepthTest(const cSeenSolids& seen)
    : sight(seen.sight),
      width(static_cast<int>(sight.projector.width)),
      height(static_cast<int>(sight.projector.height)),
      nearness(checkedPixelCount(width, height), -infinity),
      isShown(seen.rounds.size()) {
  const cFacets facets{seen};
  for (const cFacet& facet : facets.all) fill(facets, facet);

  // From near to far, so that most pixels of most rounds are known to be hidden before any ray is made.
  std::vector<std::uint32_t> order(seen.rounds.size());
  std::iota(order.begin(), order.end(), 0U);
  std::ranges::sort(order, {}, [&](std::uint32_t index) { return -seen.rounds[index].bounds.max.z; });
  for (const std::uint32_t index : order) isShown[index] = fill(seen.rounds[index]) ? 1 : 0;
}

void cDepthTest::fill(const cFacets& facets, const cFacet& facet) {
  const auto cornerOf = [&](std::size_t corner) {
    const std::uint32_t index = facet.corners[corner];
    return cVectorD{facets.places[index].x, facets.places[index].y, nearnessOf(facets.depths[index])};
  };
  cVectorD top = cornerOf(0);
  cVectorD middle = cornerOf(1);
  cVectorD bottom = cornerOf(2);
  if (middle.y < top.y) std::swap(top, middle);
  if (bottom.y < middle.y) std::swap(middle, bottom);
  if (middle.y < top.y) std::swap(top, middle);
  for (int row = pixelFrom(top.y); row < pixelFrom(bottom.y); ++row) {
    const auto crossing = [y = row + 0.5](const cVectorD& from, const cVectorD& to) {
      return from + (to - from) * limited((y - from.y) / (to.y - from.y), 0, 1);
    };
    cVectorD left = crossing(top, bottom);
    cVectorD right = row < pixelFrom(middle.y) ? crossing(top, middle) : crossing(middle, bottom);
    if (right.x < left.x) std::swap(left, right);
    const double slope = (right.z - left.z) / (right.x - left.x);
    float* const pixels = &nearness[startOf(row)];
    for (int column = pixelFrom(left.x), end = pixelFrom(right.x); column < end; ++column) {
      pixels[column] = maximum(pixels[column], static_cast<float>(left.z + slope * (column + 0.5 - left.x)));
    }
  }
}

/// Returns whether it came out in front anywhere, or may have slipped between the pixels.
bool cDepthTest::fill(const cSeenRound& round) {
  const cBoxD box = sight.pictureBoxOf(round.bounds);
  const double nearest = box.min.z > 0 ? nearnessOf(box.min.z) : infinity;
  const bool isThin = round.scale * sight.pixelsPerUnit(box.max.z) < 1;
  bool isInFront =
      pixelFrom(box.min.x) == pixelFrom(box.max.x) || pixelFrom(box.min.y) == pixelFrom(box.max.y);
  for (int row = pixelFrom(box.min.y); row < pixelFrom(box.max.y); ++row) {
    float* const pixels = &nearness[startOf(row)];
    for (int column = pixelFrom(box.min.x), end = pixelFrom(box.max.x); column < end; ++column) {
      if (pixels[column] >= nearest) continue;
      const double depth = round.depthAlong(sight.pointAtDepthOne({column + 0.5, row + 0.5}));
      const bool isNearer = depth < infinity && nearnessOf(depth) > pixels[column];
      if (isNearer) pixels[column] = static_cast<float>(nearnessOf(depth));
      isInFront = isInFront || isNearer || isThin;
    }
  }
  return isInFront;
}

void cDepthTest::hide(const cSeenLine& line, cRemainder& visible) const {
  const auto liftedNearness = [&](const cVectorD& point) {
    const double depth = -point.z;
    const double lifted = depth - bias / sight.pixelsPerUnit(depth) - line.whole.slack;
    return nearnessOf(maximum(lifted, sight.parallel ? lifted : depth / 2));
  };
  const double atStart = liftedNearness(line.start);
  const double atEnd = liftedNearness(line.end);
  // It is hidden only if all four pixels around it are nearer, so no slope of a surface hides its own lines.
  const auto isHiddenAt = [&](double share) {
    const cPicturePointD place = between(line.from, line.to, share);
    const int left = static_cast<int>(place.x - 0.5);
    const int right = std::min(left + 1, width - 1);
    const int row = static_cast<int>(place.y - 0.5);
    const float* const above = &nearness[startOf(row)];
    const float* const below = row + 1 < height ? above + width : above;
    const float farthest = minimum(minimum(above[left], above[right]), minimum(below[left], below[right]));
    return farthest > atStart + (atEnd - atStart) * share;
  };
  const int steps = static_cast<int>(line.pixels) + 1;
  const double stride = 1.0 / steps;
  for (int step = 0; step < steps; ++step) {
    const int first = step;
    while (step < steps && isHiddenAt((step + 0.5) * stride)) ++step;
    visible.remove({first * stride, step * stride});
  }
}

}  // namespace raywick
