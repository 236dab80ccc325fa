#include "base/parallel.hpp"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include <algorithm>

#include "base/checked.hpp"

namespace raywick {

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work) {
  if (count == 1) {
    work(0);  // Small jobs need not wait for threads to start.
  } else if (count > 1) {
    // By default, an exception in an outer loop would end this one early, and it would return as if done.
    tbb::task_group_context group{tbb::task_group_context::isolated};
    // Isolated, a thread that waits here takes on no outer work, which might need a lock that it holds.
    tbb::this_task_arena::isolate([&] { tbb::parallel_for(std::size_t{0}, count, work, group); });
  }
}

void parallelForRuns(std::size_t count, std::size_t runLength,
                     const std::function<void(std::size_t, std::size_t)>& work) {
  parallelFor((count + runLength - 1) / runLength,
              [&](std::size_t run) { work(run * runLength, std::min(count, (run + 1) * runLength)); });
}

int threadsAtHand() { return tbb::this_task_arena::max_concurrency(); }

struct cThreads::cArena : tbb::task_arena {
  using tbb::task_arena::task_arena;
};

cThreads::cThreads(int limit) {
  checkedRange("threads", limit, 0, mostThreads);
  const int cores = tbb::info::default_concurrency();
  arena = std::make_unique<cArena>(limit > 0 ? std::min(limit, cores) : cores);
}

cThreads::~cThreads() = default;

int cThreads::count() const { return arena->max_concurrency(); }

void cThreads::run(const std::function<void()>& work) { arena->execute(work); }

}  // namespace raywick
