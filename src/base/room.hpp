// Large arrays that threads fill.
#pragma once

#include <memory>
#include <type_traits>
#include <vector>

namespace raywick {

/// Asks the system to hand out this memory two megabytes at a time. In the usual pages of four kilobytes,
/// threads that fill it keep waiting for the system.
void askForHugePages(void* start, std::size_t bytes);

/// Leaves new elements as they come.
template <class Value>
struct tUnfilledAllocator : std::allocator<Value> {
  static_assert(std::is_trivially_copyable_v<Value>);

  Value* allocate(std::size_t count) {
    Value* const start = std::allocator<Value>::allocate(count);
    askForHugePages(start, count * sizeof(Value));
    return start;
  }

  void construct(Value* /*place*/) {}
};

/// A vector whose resize() writes nothing. The first write to fresh memory takes the system longer than most
/// work on it does, and this leaves that to the threads that have something to write.
template <class Value>
using tRoom = std::vector<Value, tUnfilledAllocator<Value>>;

}  // namespace raywick
