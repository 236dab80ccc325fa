// Moving some lanes to the front, so that they can be stored with no gaps.
#if defined(RAYWICK_SIMD_PACK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_SIMD_PACK_INL
#undef RAYWICK_SIMD_PACK_INL
#else
#define RAYWICK_SIMD_PACK_INL
#endif

#include <array>

#include "simd/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

/// The `wanted` lanes of `values`, in order, and then anything.
template <class Tag>
inline tLanes<Tag> packed(const tLanes<Tag>& values, const tMaskOf<Tag>& wanted) {
  constexpr std::size_t count = tLanes<Tag>::count;
  if constexpr (count == 1 || count > 8) {
    return hn::Compress(values.raw, hn::RebindMask(Tag{}, wanted.raw));
  } else {
    // Without an instruction for it, Highway 1.0.3 has a table like this one, but g++ copies that to the
    // stack at every call, which takes ten times as long as the rest.
    static constexpr auto orders = [] {
      std::array<std::array<std::int32_t, count>, 1 << count> table{};
      for (std::size_t bits = 0; bits < table.size(); ++bits) {
        for (std::size_t lane = 0, next = 0; lane < count; ++lane) {
          if ((bits >> lane & 1) != 0) table[bits][next++] = static_cast<std::int32_t>(lane);
        }
      }
      return table;
    }();
    return hn::TableLookupLanes(values.raw, hn::SetTableIndices(Tag{}, orders[bitsOf(wanted)].data()));
  }
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
