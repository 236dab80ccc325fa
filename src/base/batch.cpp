// cTransform::point(), on lanes.
#include "raywick/base/batch.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "raywick/base/error.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "base/batch.cpp"
#include <hwy/foreach_target.h>

#include "simd/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {
namespace {

static_assert(sizeof(cVector) == 3 * sizeof(float), "an array of vectors is read as one of floats");

constexpr hn::CappedTag<float, 16> tag;
constexpr std::size_t width = laneCount;

// In memory, vectors lie as x y z x y z, and have to be sorted into lanes and back.
tVector<cLanes> load(const cVector* from, std::size_t first) {
  tVector<cLanes> points;
  hn::LoadInterleaved3(tag, &from[first].x, points.x.raw, points.y.raw, points.z.raw);
  return points;
}

void store(const tVector<cLanes>& points, cVector* to, std::size_t first) {
  hn::StoreInterleaved3(points.x.raw, points.y.raw, points.z.raw, tag, &to[first].x);
}

tVector<cLanes> load(const tPointArrays<const float>& from, std::size_t first) {
  return {cLanes::load(&from.x[first]), cLanes::load(&from.y[first]), cLanes::load(&from.z[first])};
}

void store(const tVector<cLanes>& points, const tPointArrays<float>& to, std::size_t first) {
  points.x.store(&to.x[first]);
  points.y.store(&to.y[first]);
  points.z.store(&to.z[first]);
}

/// Transforms at least `width` points. The loop starts at @p skipped, which is less than that.
///
/// What the loop leaves at each end gets one full set of lanes, which overlaps its work. Both are read before
/// the loop and written after it, so that no point is transformed twice when the input is also the output.
template <class From, class To>
void transformAll(const cTransform& transform, From from, To to, std::size_t count, std::size_t skipped) {
  const tTransform<cLanes> wide = transform.as<cLanes>();
  const tVector<cLanes> head = load(from, 0);
  const tVector<cLanes> tail = load(from, count - width);
  for (std::size_t first = skipped; first + width < count; first += width)
    store(wide.point(load(from, first)), to, first);
  if (skipped > 0) store(wide.point(head), to, 0);
  store(wide.point(tail), to, count - width);
}

}  // namespace

RAYWICK_KERNEL void transformVectors(const cTransform& transform, const cVector* from, cVector* to,
                                     std::size_t count) {
  if (count >= width) {
    transformAll(transform, from, to, count, 0);
    return;
  }
  // Too few to fill the lanes are padded, so that a point is rounded the same in a batch of any length.
  std::array<cVector, width> padded{};
  std::copy_n(from, count, padded.begin());
  store(transform.as<cLanes>().point(load(padded.data(), 0)), padded.data(), 0);
  std::copy_n(padded.begin(), count, to);
}

RAYWICK_KERNEL void transformArrays(const cTransform& transform, const tPointArrays<const float>& from,
                                    const tPointArrays<float>& to) {
  const std::size_t count = from.x.size();
  if (count >= width) {
    // A store that straddles two lines of the cache costs as much as two.
    const std::size_t pastAligned = reinterpret_cast<std::uintptr_t>(to.x.data()) / sizeof(float) % width;
    transformAll(transform, from, to, count, (width - pastAligned) % width);
    return;
  }
  std::array<cVector, width> few{};
  for (std::size_t index = 0; index < count; ++index)
    few[index] = {from.x[index], from.y[index], from.z[index]};
  transformVectors(transform, few.data(), few.data(), width);
  for (std::size_t index = 0; index < count; ++index) {
    to.x[index] = few[index].x;
    to.y[index] = few[index].y;
    to.z[index] = few[index].z;
  }
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace raywick {
namespace {

[[noreturn]] void refuseLengths() {
  throw cError("the arrays of a batch of points must all have one length");
}

}  // namespace

HWY_EXPORT(transformVectors);
HWY_EXPORT(transformArrays);

void transformPoints(const cTransform& transform, std::span<const cVector> from, std::span<cVector> to) {
  if (from.size() != to.size()) refuseLengths();
  HWY_DYNAMIC_DISPATCH(transformVectors)(transform, from.data(), to.data(), from.size());
}

void transformPoints(const cTransform& transform, const tPointArrays<const float>& from,
                     const tPointArrays<float>& to) {
  const std::size_t count = from.x.size();
  if (from.y.size() != count || from.z.size() != count || to.x.size() != count || to.y.size() != count ||
      to.z.size() != count)
    refuseLengths();
  HWY_DYNAMIC_DISPATCH(transformArrays)(transform, from, to);
}

}  // namespace raywick
#endif
