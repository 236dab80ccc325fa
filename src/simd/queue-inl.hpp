// Keeping the lanes full when some rays are done and others are not.
#if defined(RAYWICK_SIMD_QUEUE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_SIMD_QUEUE_INL
#undef RAYWICK_SIMD_QUEUE_INL
#else
#define RAYWICK_SIMD_QUEUE_INL
#endif

#include <algorithm>
#include <memory>

#include "simd/lookup-inl.hpp"
#include "simd/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

/// A stack of jobs that go on and come off a lanes' worth at a time, with no gaps between them.
/// `Jobs` is a struct of nothing but cLanes and cInts. Each of its fields gets a row of memory.
template <class Jobs>
class tStack {
 public:
  static constexpr std::size_t fieldCount = sizeof(Jobs) / sizeof(cLanes);

  /// Writes to the top of a stack, which must have room. It keeps its place in a register meanwhile.
  class cPusher {
   public:
    explicit cPusher(tStack& onto) : stack(onto), top(&onto.rows[onto.count]), stride(onto.rowLength) {}
    cPusher(const cPusher&) = delete;
    cPusher& operator=(const cPusher&) = delete;
    ~cPusher() { stack.count = static_cast<std::size_t>(top - stack.rows.get()); }

    /// Adds the `wanted` lanes of `jobs`.
    void push(const Jobs& jobs, const cMask& wanted) {
      HWY_UNROLL(16)
      for (std::size_t field = 0; field < fieldCount; ++field) {
        const cLanes row = cLanes::load(reinterpret_cast<const float*>(&jobs) + field * laneCount);
        packed(row, wanted).store(top + field * stride);
      }
      top += countOf(wanted);
    }

   private:
    tStack& stack;
    float* top;
    std::size_t stride;
  };

  std::size_t size() const { return count; }

  /// Makes room for up to `most` more jobs, and returns the way to add them.
  cPusher pushUpTo(std::size_t most) {
    if (count + most + laneCount > rowLength) grow(count + most);
    return cPusher{*this};
  }

  /// Takes off the top `most` jobs, or all, and calls `work(jobs, inUse)` for each lanes' worth of them.
  /// Lanes that are not in use repeat a job, so that they too make sense. `work` must not push here.
  template <class Work>
  void pop(std::size_t most, const Work& work) {
    const std::size_t stride = rowLength;
    const float* const end = rows.get() + count;
    count -= std::min(most, count);
    for (const float* next = rows.get() + count; next < end; next += laneCount) {
      const cMask inUse = firstLanes(static_cast<std::size_t>(end - next));
      Jobs jobs;
      HWY_UNROLL(16)
      for (std::size_t field = 0; field < fieldCount; ++field) {
        const float* const from = next + field * stride;
        select(inUse, cLanes::load(from), *from).store(reinterpret_cast<float*>(&jobs) + field * laneCount);
      }
      work(jobs, inUse);
    }
  }

  /// As pop(), but calls `work(fields)` for one job at a time, with the bits of its fields.
  template <class Work>
  void popSingly(std::size_t most, const Work& work) {
    const std::size_t stride = rowLength;
    const float* const end = rows.get() + count;
    count -= std::min(most, count);
    for (const float* next = rows.get() + count; next < end; ++next) {
      std::array<std::uint32_t, fieldCount> fields;
      for (std::size_t field = 0; field < fieldCount; ++field)
        hwy::CopyBytes<4>(next + field * stride, &fields[field]);
      work(fields);
    }
  }

  /// The same for jobs whose first field is a place in `table`. If that `isFar` from the processor, what each
  /// job needs is asked for a few jobs ahead.
  template <class Record, class Work>
  void popSinglyFor(const Record* table, bool isFar, std::size_t most, const Work& work) {
    if (!isFar) return popSingly(most, work);
    constexpr std::size_t lead = 6;
    const std::size_t end = count;
    std::size_t soon = count - std::min(most, count) + lead;
    popSingly(most, [&](const std::array<std::uint32_t, fieldCount>& fields) HWY_ATTR {
      prefetchRun(table + std::bit_cast<std::uint32_t>(rows[std::min(soon++, end - 1)]), 1);
      work(fields);
    });
  }

 private:
  HWY_NOINLINE void grow(std::size_t least) {
    // An odd number of cache lines keeps the rows from competing for the same places in the cache.
    const std::size_t longer = (2 * least / 16 + 2) / 2 * 32 + 16;
    auto larger = std::make_unique_for_overwrite<float[]>(longer * fieldCount);
    for (std::size_t field = 0; field < fieldCount; ++field) {
      std::copy_n(rows.get() + field * rowLength, count, &larger[field * longer]);
    }
    rows = std::move(larger);
    rowLength = longer;
  }

  std::size_t count = 0;
  std::size_t rowLength = 0;
  std::unique_ptr<float[]> rows;
};

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
