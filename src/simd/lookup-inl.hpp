// Going between lanes and ordinary memory, where each lane may want something else.
#if defined(RAYWICK_SIMD_LOOKUP_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_SIMD_LOOKUP_INL
#undef RAYWICK_SIMD_LOOKUP_INL
#else
#define RAYWICK_SIMD_LOOKUP_INL
#endif

#include <array>
#include <bit>
#include <cstring>

#include "simd/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

/// Calls `work(lane)` for each lane in which `mask` holds.
template <class Tag, class Work>
inline void forEachLane(const tLaneMask<Tag>& mask, const Work& work) {
  for (std::uint32_t bits = bitsOf(mask); bits != 0; bits &= bits - 1) work(std::countr_zero(bits));
}

/// Calls `work(key, lanesWithThatKey)` for each different key among the `active` lanes.
/// Neighboring rays mostly agree, so that is mostly one call.
template <class Work>
inline void forEachDistinct(const cInts& keys, cMask active, const Work& work) {
  while (any(active)) {
    const std::int32_t key = keys[firstOf(active)];
    const cMask same = active && equal(keys, key);
    work(static_cast<std::uint32_t>(key), same);
    active = without(active, same);
  }
}

// A "record" is a template such as tSphere or tColor, that is made of nothing but its number type. In lanes
// it has the same fields in the same order, so the functions below can treat any of them as an array of
// numbers.

template <template <class> class Record>
inline constexpr int fieldCount = sizeof(Record<float>) / sizeof(float);

/// The record in one lane of `records`.
template <template <class> class Record>
inline Record<float> laneOf(const Record<cLanes>& records, int lane) {
  std::array<float, fieldCount<Record>> fields;
  const auto* rows = reinterpret_cast<const cLanes*>(&records);
  for (std::size_t field = 0; field < fields.size(); ++field) fields[field] = rows[field][lane];
  return std::bit_cast<Record<float>>(fields);
}

/// Puts `record` into one lane of `records`.
template <template <class> class Record>
inline void setLane(Record<cLanes>& records, int lane, const Record<float>& record) {
  const auto fields = std::bit_cast<std::array<float, fieldCount<Record>>>(record);
  auto* rows = reinterpret_cast<cLanes*>(&records);
  for (std::size_t field = 0; field < fields.size(); ++field) rows[field].set(lane, fields[field]);
}

/// In each lane, the record of `table` that `indices` names.
template <template <class> class Record>
inline Record<cLanes> gather(const Record<float>* table, const cInts& indices) {
  static_assert(sizeof(Record<cLanes>) == sizeof(Record<float>) * laneCount);
  const cInts starts = indices * fieldCount<Record>;
  Record<cLanes> records;
  auto* rows = reinterpret_cast<cLanes*>(&records);
  HWY_UNROLL(16)
  for (int field = 0; field < fieldCount<Record>; ++field) {
    rows[field] = hn::GatherIndex(hn::CappedTag<float, 16>{}, reinterpret_cast<const float*>(table) + field,
                                  starts.raw);
  }
  return records;
}

inline cInts gather(const std::int32_t* table, const cInts& indices) {
  return hn::GatherIndex(hn::CappedTag<std::int32_t, 16>{}, table, indices.raw);
}

/// The first `count` records of `table`, one in each lane. Lanes beyond them repeat the last.
template <template <class> class Record>
inline Record<cLanes> consecutive(const Record<float>* table, std::size_t count) {
  return gather(table, minimum(cInts::indices(), cInts{count - 1}));
}

/// An index for each lane, to look things up with. When all agree, one plain load serves them all.
class cLookup {
 public:
  /// Only the `active` lanes count, and there must be one. The others get what the first of those gets.
  cLookup(const cInts& wanted, const cMask& active)
      : first(wanted[firstOf(active)]),
        indices(select(active, wanted, first)),
        allSame(!any(!equal(indices, first))) {}

  template <template <class> class Record>
  Record<cLanes> in(const Record<float>* table) const {
    return allSame ? table[first].template as<cLanes>() : gather(table, indices);
  }

  /// A lookup of the indices that `table` holds at these ones.
  cLookup through(const std::int32_t* table) const {
    if (allSame) return cLookup{table[first]};
    return {gather(table, indices), firstLanes(laneCount)};
  }

  const cInts& values() const { return indices; }

 private:
  explicit cLookup(std::int32_t only) : first(only), indices(only), allSame(true) {}

  std::int32_t first;
  cInts indices;
  bool allSame;
};

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
