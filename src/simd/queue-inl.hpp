// Keeping the lanes full when some rays are done and others are not.
#if defined(RAYWICK_SIMD_QUEUE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_SIMD_QUEUE_INL
#undef RAYWICK_SIMD_QUEUE_INL
#else
#define RAYWICK_SIMD_QUEUE_INL
#endif

#include <memory>

#include "simd/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

/// A list of jobs that go in and come out a lanes' worth at a time, with no gaps between them.
/// `Jobs` is a struct of nothing but cLanes and cInts. Each of its fields gets a row of memory.
template <class Jobs>
class tQueue {
 public:
  explicit tQueue(std::size_t capacity)
      : rowLength(capacity + laneCount),
        rows(std::make_unique_for_overwrite<float[]>(rowLength * fieldCount)) {}

  /// Writes the `wanted` lanes of `jobs` from `place` on, and returns the place after them. What was in the
  /// lanes' worth from `place` on is lost.
  std::size_t put(std::size_t place, const Jobs& jobs, const cMask& wanted) {
    float* const to = &rows[place];
    const std::size_t stride = rowLength;
    HWY_UNROLL(16)
    for (std::size_t field = 0; field < fieldCount; ++field) {
      const cLanes row = cLanes::load(reinterpret_cast<const float*>(&jobs) + field * laneCount);
      packed(row, wanted).store(to + field * stride);
    }
    return place + countOf(wanted);
  }

  /// The jobs from `place` on. Lanes from `end` on get the job at `place`, so that they too make sense.
  Jobs get(std::size_t place, std::size_t end) const {
    const cMask inUse = firstLanes(end - place);
    Jobs jobs;
    HWY_UNROLL(16)
    for (std::size_t field = 0; field < fieldCount; ++field) {
      const float* const from = &rows[field * rowLength + place];
      select(inUse, cLanes::load(from), *from).store(reinterpret_cast<float*>(&jobs) + field * laneCount);
    }
    return jobs;
  }

 private:
  static constexpr std::size_t fieldCount = sizeof(Jobs) / sizeof(cLanes);

  std::size_t rowLength;
  std::unique_ptr<float[]> rows;
};

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
