// Making a list on several threads.
#pragma once

#include <vector>

#include "base/parallel.hpp"

namespace raywick {

/// The lists that `make(begin, end)` returns for runs of the numbers below `count`, one after the other. The
/// runs do not depend on the number of threads, so neither does the result.
template <class Item, class Make>
std::vector<Item> gather(std::size_t count, const Make& make) {
  constexpr std::size_t runLength = 256;  // Tens of microseconds of work, or more.
  std::vector<std::vector<Item>> lists((count + runLength - 1) / runLength);
  parallelForRuns(count, runLength,
                  [&](std::size_t begin, std::size_t end) { lists[begin / runLength] = make(begin, end); });
  std::size_t total = 0;
  for (const std::vector<Item>& list : lists) total += list.size();
  std::vector<Item> all;
  all.reserve(total);
  for (const std::vector<Item>& list : lists) all.insert(all.end(), list.begin(), list.end());
  return all;
}

}  // namespace raywick
