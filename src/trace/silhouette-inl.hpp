// A closer fit than a footprint. Most of the rectangle around a triangle is air, and nearly all of that
// around a thin rod that lies aslant.
#if defined(RAYWICK_TRACE_SILHOUETTE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_TRACE_SILHOUETTE_INL
#undef RAYWICK_TRACE_SILHOUETTE_INL
#else
#define RAYWICK_TRACE_SILHOUETTE_INL
#endif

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

/// The fence to the right of the way from `from` to `to` that has `parts` behind it. Rounding may turn it,
/// which costs only speed: its limit comes from the parts themselves.
template <class... Parts>
inline tFence<cLanes> fenceAlong(const tFootprint<cLanes>& from, const tFootprint<cLanes>& to,
                                 const cLanes& turn, const Parts&... parts) {
  const cLanes stepX = to.left + to.right - (from.left + from.right);
  const cLanes stepY = to.top + to.bottom - (from.top + from.bottom);
  const cLanes scale = turn / maximum(abs(stepX) + abs(stepY), 1e-30F);
  const cLanes outX = stepY * scale;
  const cLanes outY = -stepX * scale;
  cLanes limit = -infinity;
  cLanes largest = 0;
  for (const tFootprint<cLanes>* part : {&parts...}) {
    const cLanes x = select(outX > 0, part->right, part->left);
    const cLanes y = select(outY > 0, part->bottom, part->top);
    limit = maximum(limit, mulAdd(x, outX, y * outY));
    largest = largest + abs(x) + abs(y);  // Infinite or NaN, if the part is not in front of the origin.
  }
  const cMask holds = largest < 1e20F;
  return {select(holds, outX, 0), select(holds, outY, 0), select(holds, limit + roundingOf(largest), 0)};
}

}  // namespace detail

/// Round shapes fill most of their footprints, and get no fences.
template <class Shape>
inline tSilhouette<cLanes> silhouetteOf(const Shape& shape, const cProjection& projection) {
  return {footprintOf(shape, projection)};
}

inline tSilhouette<cLanes> silhouetteOf(const tTriangle<cLanes>& triangle, const cProjection& projection) {
  const tFootprint<cLanes> a = footprintBetween(projection, triangle.a);
  const tFootprint<cLanes> b = footprintBetween(projection, triangle.b);
  const tFootprint<cLanes> c = footprintBetween(projection, triangle.c);
  const cMask runsLeft = (b.left - a.left) * (c.top - a.top) > (b.top - a.top) * (c.left - a.left);
  const cLanes turn = select(runsLeft, cLanes{1}, -1);
  return {footprintOf(triangle, projection),
          {detail::fenceAlong(a, b, turn, a, b, c), detail::fenceAlong(b, c, turn, a, b, c),
           detail::fenceAlong(c, a, turn, a, b, c)}};
}

inline tSilhouette<cLanes> silhouetteOf(const tCone<cLanes>& cone, const cProjection& projection) {
  const tFootprint<cLanes> base = footprintOf(tSphere<cLanes>{cone.base, cone.baseRadius}, projection);
  const tFootprint<cLanes> apex = footprintOf(tSphere<cLanes>{cone.apex, cone.apexRadius}, projection);
  return {
      footprintOf(cone, projection),
      {detail::fenceAlong(base, apex, 1, base, apex), detail::fenceAlong(base, apex, -1, base, apex), {}}};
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
