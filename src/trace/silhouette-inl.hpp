// A closer fit than a footprint. Most of the rectangle around a triangle is air, and nearly all of that
// around a thin rod that lies aslant.
#if defined(RAYWICK_TRACE_SILHOUETTE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_TRACE_SILHOUETTE_INL
#undef RAYWICK_TRACE_SILHOUETTE_INL
#else
#define RAYWICK_TRACE_SILHOUETTE_INL
#endif

#include <array>

#include "simd/lanes-inl.hpp"
#include "trace/footprint.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

/// A straight line on a screen, with all of a shape on one side. As it starts, it rules out nothing.
template <class T>
struct tFence {
  T outX = T(0);  ///< The way out. Its two lengths add up to 1, so a square reaches half its side along it.
  T outY = T(0);
  T limit = T(0);

  /// How far outside it a point is.
  cLanes gapTo(const cLanes& x, const cLanes& y) const { return mulAdd(x, outX, mulAdd(y, outY, -limit)); }
};

template <class T>
struct tFences {
  tFence<T> a, b, c;
};

/// A shape's footprint, and three fences that cut off its corners.
template <class T>
struct tSilhouette {
  tFootprint<T> footprint;
  tFences<T> fences{};
};

using cSilhouette = tSilhouette<float>;

namespace detail {

/// The fence to the right of the way from one of `parts` to another, or with a `turn` of -1 to the left.
/// Rounding may tilt it, which costs only speed: its limit comes from the parts themselves.
template <std::size_t Count>
inline tFence<cLanes> fenceAlong(const std::array<tFootprint<cLanes>, Count>& parts, std::size_t from,
                                 const cLanes& turn, const cMask& areInFront) {
  const tFootprint<cLanes>& first = parts[from];
  const tFootprint<cLanes>& second = parts[(from + 1) % Count];
  const cLanes stepX = second.left + second.right - (first.left + first.right);
  const cLanes stepY = second.top + second.bottom - (first.top + first.bottom);
  const cLanes scale = turn / maximum(abs(stepX) + abs(stepY), 1e-30F);
  const cLanes outX = stepY * scale;
  const cLanes outY = -stepX * scale;
  cLanes limit = -infinity;
  cLanes largest = 0;
  for (const tFootprint<cLanes>& part : parts) {
    const cLanes x = select(outX > 0, part.right, part.left);
    const cLanes y = select(outY > 0, part.bottom, part.top);
    limit = maximum(limit, mulAdd(x, outX, y * outY));
    largest = largest + abs(x) + abs(y);
  }
  // Close to the plane of the origin, places on the screen overflow.
  const cMask holds = areInFront && largest + abs(stepX) + abs(stepY) < 1e30F;
  return {select(holds, outX, 0), select(holds, outY, 0), select(holds, limit + roundingOf(largest), 0)};
}

}  // namespace detail

/// Round shapes fill most of their footprints, and get no fences.
template <class Shape>
inline tSilhouette<cLanes> silhouetteOf(const Shape& shape, const cProjection& projection) {
  return {footprintOf(shape, projection)};
}

inline tSilhouette<cLanes> silhouetteOf(const tTriangle<cLanes>& triangle, const cProjection& projection) {
  const auto footprintAt = [&](const tVector<cLanes>& corner)
                               HWY_ATTR { return outlineAround(projection, corner).footprint(); };
  const std::array corners{footprintAt(triangle.a), footprintAt(triangle.b), footprintAt(triangle.c)};
  const auto& [a, b, c] = corners;
  const cMask runsLeft = (b.left - a.left) * (c.top - a.top) > (b.top - a.top) * (c.left - a.left);
  const tOutline<cLanes> whole = outlineOf(triangle, projection);
  const auto fence = [&](std::size_t side) HWY_ATTR {
    return detail::fenceAlong(corners, side, select(runsLeft, cLanes{1}, -1), whole.isInFront());
  };
  return {whole.footprint(), {fence(0), fence(1), fence(2)}};
}

inline tSilhouette<cLanes> silhouetteOf(const tCone<cLanes>& cone, const cProjection& projection) {
  const std::array ends{footprintOf(tSphere<cLanes>{cone.base, cone.baseRadius}, projection),
                        footprintOf(tSphere<cLanes>{cone.apex, cone.apexRadius}, projection)};
  const tOutline<cLanes> whole = outlineOf(cone, projection);
  const auto fence = [&](std::size_t side)
                         HWY_ATTR { return detail::fenceAlong(ends, side, 1, whole.isInFront()); };
  return {whole.footprint(), {fence(0), fence(1), {}}};
}

/// A square is cut into this many parts each way.
inline constexpr int partsAcross = 4;

/// A bit for each part that `shape` may touch, row by row, of the square that has this corner and `side`.
inline std::uint32_t coverOf(const cSilhouette& shape, float left, float top, float side) {
  // A sixteenth of a part to spare makes up for ray tests that round in other ways than the screen does.
  const float reach = side * (0.5F + 1.0F / 16) / partsAcross;
  std::uint32_t cover = 0;
  for (int first = 0; first < partsAcross * partsAcross; first += laneCount) {
    const cLanes part = cLanes::indices() + first;
    const cLanes row = floor(part / partsAcross);
    const cLanes x = mulAdd((mulAdd(row, -partsAcross, part) + 0.5F) / partsAcross, side, left);
    const cLanes y = mulAdd((row + 0.5F) / partsAcross, side, top);
    const cFootprint& box = shape.footprint;
    cLanes gap =
        maximum(maximum(cLanes{box.left} - x, x - box.right), maximum(cLanes{box.top} - y, y - box.bottom));
    const auto& [a, b, c] = shape.fences;
    gap = maximum(maximum(gap, a.gapTo(x, y)), maximum(b.gapTo(x, y), c.gapTo(x, y)));
    cover |= bitsOf(gap <= reach) << first;
  }
  return cover;
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
