// The library's one way to use several cores.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace raywick {

/// Calls `work(0)` to `work(count - 1)` in any order, on the threads of the cThreads that is running, or else
/// on all cores. If one throws, the exception is thrown from here.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work);

/// As parallelFor(), for work too small to hand out singly: calls `work(begin, end)` on runs of `runLength`.
void parallelForRuns(std::size_t count, std::size_t runLength,
                     const std::function<void(std::size_t, std::size_t)>& work);

/// The same, but calls `work(index)` for each index of a run.
template <class Work>
void parallelForEach(std::size_t count, std::size_t runLength, const Work& work) {
  parallelForRuns(count, runLength, [&](std::size_t begin, std::size_t end) {
    for (std::size_t index = begin; index < end; ++index) work(index);
  });
}

/// How many threads parallelFor() would use here.
int threadsAtHand();

/// A limit on how many threads parallelFor() uses.
class cThreads {
 public:
  static constexpr int mostThreads = 1024;

  /// At most `limit` threads and never more than there are cores. 0 is all cores.
  /// Throws cError unless it is from 0 to `mostThreads`.
  explicit cThreads(int limit);
  ~cThreads();

  int count() const;

  /// Calls `work` under this limit.
  void run(const std::function<void()>& work);

 private:
  struct cArena;
  std::unique_ptr<cArena> arena;
};

}  // namespace raywick
