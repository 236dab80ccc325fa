// Going between lanes and ordinary memory, where each lane may want something else.
#if defined(RAYWICK_SIMD_LOOKUP_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_SIMD_LOOKUP_INL
#undef RAYWICK_SIMD_LOOKUP_INL
#else
#define RAYWICK_SIMD_LOOKUP_INL
#endif

#include <hwy/cache_control.h>

#include <algorithm>
#include <array>
#include <bit>

#include "simd/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

/// Asks for `count` values from `first` on, so that they are on their way from memory while other work goes
/// on. They need not all exist. Whatever only prefetches must be forced inline: g++ finds that such a
/// function has no effect, and drops the calls.
template <class Value>
HWY_INLINE void prefetchRun(const Value* first, std::size_t count) {
  constexpr std::size_t cacheLine = 64;
  HWY_UNROLL(18)
  for (std::size_t done = 0; done < count * sizeof(Value); done += cacheLine) {
    hwy::Prefetch(reinterpret_cast<const char*>(first) + done);
  }
}

/// Calls `work(lane)` for each lane in which `mask` holds.
template <class Tag, class Work>
inline void forEachLane(const tLaneMask<Tag>& mask, const Work& work) {
  for (std::uint32_t bits = bitsOf(mask); bits != 0; bits &= bits - 1) work(std::countr_zero(bits));
}

/// Calls `work(key, lanesWithThatKey)` for each different key among the `active` lanes.
/// Neighboring rays mostly agree, so that is mostly one call.
template <class Tag, class Work>
inline void forEachDistinct(const tLanes<Tag>& keys, tMaskOf<Tag> active, const Work& work) {
  while (any(active)) {
    const std::int32_t key = keys[firstOf(active)];
    const tMaskOf<Tag> same = active && equal(keys, key);
    work(static_cast<std::uint32_t>(key), same);
    active = without(active, same);
  }
}

// A "record" is a template such as tSphere or tColor, that is made of nothing but its number type. In lanes
// it has the same fields in the same order, so the functions below can treat any of them as an array of
// numbers.

template <template <class> class Record>
inline constexpr int fieldCount = sizeof(Record<float>) / sizeof(float);

/// Three numbers, and a spare one so that lanes can fetch and store them.
template <class T>
struct tPadded {
  T x, y, z, spare;
};

/// The record in one lane of `records`.
template <template <class> class Record, class Tag>
inline Record<float> laneOf(const Record<tLanes<Tag>>& records, int lane) {
  std::array<float, fieldCount<Record>> fields;
  const auto* rows = reinterpret_cast<const tLanes<Tag>*>(&records);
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

namespace detail {

/// Four floats from each of `places(first)`, `places(first + 4)` and so on, side by side.
template <class Tag, class Places>
inline hn::Vec<Tag> loadQuads(Tag tag, const Places& places, int first) {
  if constexpr (hn::MaxLanes(Tag{}) == 4) {
    return hn::LoadU(tag, places(first));
  } else {
    const hn::Half<Tag> half;
    return Combine(tag, loadQuads(half, places, first + tLanes<hn::Half<Tag>>::count),
                   loadQuads(half, places, first));
  }
}

/// The opposite of loadQuads().
template <class Tag, class Places>
inline void storeQuads(Tag tag, hn::Vec<Tag> quads, const Places& places, int first) {
  if constexpr (hn::MaxLanes(Tag{}) == 4) {
    hn::StoreU(quads, tag, places(first));
  } else {
    const hn::Half<Tag> half;
    storeQuads(half, LowerHalf(half, quads), places, first);
    storeQuads(half, UpperHalf(half, quads), places, first + tLanes<hn::Half<Tag>>::count);
  }
}

/// Turns each square of four lanes in four rows on its side.
template <class Tag>
inline void transposeFour(tLanes<Tag>* rows) {
  const Tag tag;
  const auto evenFront = InterleaveLower(tag, rows[0].raw, rows[2].raw);
  const auto oddFront = InterleaveLower(tag, rows[1].raw, rows[3].raw);
  const auto evenBack = InterleaveUpper(tag, rows[0].raw, rows[2].raw);
  const auto oddBack = InterleaveUpper(tag, rows[1].raw, rows[3].raw);
  rows[0] = InterleaveLower(tag, evenFront, oddFront);
  rows[1] = InterleaveUpper(tag, evenFront, oddFront);
  rows[2] = InterleaveLower(tag, evenBack, oddBack);
  rows[3] = InterleaveUpper(tag, evenBack, oddBack);
}

/// Sets four rows from the four floats at `places(lane)` of each lane. Loading them whole and turning them on
/// their side is several times as fast as four of the processor's own gathers.
template <class Tag, class Places>
inline void fetchFour(const Places& places, tLanes<Tag>* rows) {
  if constexpr (tLanes<Tag>::count == 1) {
    for (int field = 0; field < 4; ++field) rows[field] = places(0)[field];
  } else {
    HWY_UNROLL(4)
    for (int row = 0; row < 4; ++row) rows[row] = loadQuads(Tag{}, places, row);
    transposeFour(rows);
  }
}

/// The opposite of fetchFour().
template <class Tag, class Places>
inline void storeFour(const Places& places, const tLanes<Tag>* rows) {
  if constexpr (tLanes<Tag>::count == 1) {
    for (int field = 0; field < 4; ++field) rows[field].store(places(0) + field);
  } else {
    std::array<tLanes<Tag>, 4> quads{rows[0], rows[1], rows[2], rows[3]};
    transposeFour(quads.data());
    HWY_UNROLL(4)
    for (std::size_t row = 0; row < 4; ++row)
      storeQuads(Tag{}, quads[row].raw, places, static_cast<int>(row));
  }
}

}  // namespace detail

/// In each lane, the record that `recordOf(lane)` points to. Fields that the caller never uses cost nothing.
template <template <class> class Record, class Lanes = cLanes, class RecordOf>
inline Record<Lanes> fetchEach(const RecordOf& recordOf) {
  static_assert(fieldCount<Record> >= 4 && sizeof(Record<Lanes>) == fieldCount<Record> * sizeof(Lanes));
  Record<Lanes> records;
  HWY_UNROLL(8)
  for (int done = 0; done < fieldCount<Record>; done += 4) {
    const int field = std::min(done, fieldCount<Record> - 4);  // The last four may overlap those before.
    detail::fetchFour([&](int lane)
                          HWY_ATTR { return reinterpret_cast<const float*>(recordOf(lane)) + field; },
                      reinterpret_cast<Lanes*>(&records) + field);
  }
  return records;
}

/// The opposite of fetchEach(): writes the fields of each lane to where `placeOf(lane)` points.
template <template <class> class Record, class Lanes, class PlaceOf>
inline void storeEach(const Record<Lanes>& records, const PlaceOf& placeOf) {
  HWY_UNROLL(8)
  for (int done = 0; done < fieldCount<Record>; done += 4) {
    const int field = std::min(done, fieldCount<Record> - 4);
    detail::storeFour([&](int lane) HWY_ATTR { return reinterpret_cast<float*>(placeOf(lane)) + field; },
                      reinterpret_cast<const Lanes*>(&records) + field);
  }
}

/// An index for each lane, kept in memory, from where the processor reads single ones fastest.
class cIndices {
 public:
  template <class Tag>
  explicit cIndices(const tLanes<Tag>& values) {
    values.store(indices.data());
  }

  std::size_t operator[](int lane) const {
    // Without `volatile`, the compiler would pick them out of the register one by one after all.
    const volatile std::int32_t& index = indices[static_cast<std::size_t>(lane)];
    return static_cast<std::uint32_t>(index);
  }

 private:
  alignas(cInts) std::array<std::int32_t, laneCount> indices;
};

/// In each lane, the record of `table` that `indices` names.
template <template <class> class Record, class Tag>
inline Record<tFloatsOf<Tag>> fetch(const Record<float>* table, const tLanes<Tag>& indices) {
  const cIndices each{indices};
  return fetchEach<Record, tFloatsOf<Tag>>([&](int lane) HWY_ATTR { return table + each[lane]; });
}

/// In each lane, `valueOf(lane)`. For single numbers, too few for fetchEach().
template <class Lanes, class ValueOf>
inline Lanes lanesOf(const ValueOf& valueOf) {
  alignas(Lanes) std::array<typename Lanes::Number, Lanes::count> values;
  for (std::size_t lane = 0; lane < values.size(); ++lane) {
    values[lane] = static_cast<typename Lanes::Number>(valueOf(static_cast<int>(lane)));
  }
  return Lanes::load(values.data());
}

/// The first `count` records of `table`, one in each lane. Lanes beyond them repeat the last.
template <template <class> class Record>
inline Record<cLanes> consecutive(const Record<float>* table, std::size_t count) {
  if (count < laneCount) return fetch(table, minimum(cInts::indices(), cInts{count - 1}));
  return fetchEach<Record>([&](int lane) HWY_ATTR { return table + lane; });
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
