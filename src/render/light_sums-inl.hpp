// Adding up light for pixels, when each lane belongs to another and several may belong to one.
#if defined(RAYWICK_RENDER_LIGHT_SUMS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_RENDER_LIGHT_SUMS_INL
#undef RAYWICK_RENDER_LIGHT_SUMS_INL
#else
#define RAYWICK_RENDER_LIGHT_SUMS_INL
#endif

#include "raywick/image/color.hpp"
#include "simd/lookup-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

/// `Count` sums, all 0 at first.
template <std::size_t Count>
class tLightSums {
 public:
  /// Adds each `wanted` lane of `light` to the sum that `places` names.
  void add(const cInts& places, const tColor<cLanes>& light, const cMask& wanted) {
    std::array<tPadded<float>, laneCount> gains;
    const tColor<cLanes> counted = select(wanted, light, {});
    storeEach(tPadded<cLanes>{counted.r, counted.g, counted.b, 0},
              [&](int lane) HWY_ATTR { return gains.data() + lane; });
    const cIndices each{places};
    for (int lane = 0; lane < laneCount; ++lane) {
      using cFew = tLanes<hn::CappedTag<float, 4>>;
      auto* const sum = reinterpret_cast<float*>(&sums[each[lane]]);
      const auto* const gain = reinterpret_cast<const float*>(gains.data() + lane);
      for (int done = 0; done < 4; done += cFew::count)
        (cFew::load(sum + done) + cFew::load(gain + done)).store(sum + done);
    }
  }

  /// Returns a lanes' worth of sums from `first` on, and sets them to 0.
  tColor<cLanes> take(std::size_t first) {
    const tPadded<cLanes> taken = consecutive(&sums[first], laneCount);
    std::fill_n(&sums[first], laneCount, tPadded<float>{});
    return {taken.x, taken.y, taken.z};
  }

 private:
  alignas(64) std::array<tPadded<float>, Count> sums{};
};

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
