// A vector for megabytes that are read in no order.
#pragma once

#include <cstddef>
#include <vector>

namespace raywick {

void* allocateLarge(std::size_t bytes);
void freeLarge(void* memory, std::size_t bytes) noexcept;

/// Asks for huge pages. With ordinary ones, the processor must look up where nearly each read really goes.
template <class Value>
struct tLargeAllocator {
  using value_type = Value;  // NOLINT(readability-identifier-naming)

  tLargeAllocator() = default;
  template <class Other>
  tLargeAllocator(const tLargeAllocator<Other>& /*other*/) {}

  Value* allocate(std::size_t count) { return static_cast<Value*>(allocateLarge(count * sizeof(Value))); }
  void deallocate(Value* values, std::size_t count) noexcept { freeLarge(values, count * sizeof(Value)); }
  bool operator==(const tLargeAllocator&) const = default;
};

template <class Value>
using tLargeVector = std::vector<Value, tLargeAllocator<Value>>;

}  // namespace raywick
