#include "base/large_vector.hpp"

#include <sys/mman.h>

#include <new>

namespace raywick {
namespace {

constexpr std::size_t cacheLine = 64;
constexpr std::size_t hugePage = std::size_t{2} << 20;

/// A huge page is cleared whole before its first use, so it pays only if at least half of it is wanted.
std::size_t unitFor(std::size_t bytes) { return bytes >= hugePage / 2 ? hugePage : cacheLine; }

}  // namespace

void* allocateLarge(std::size_t bytes) {
  const std::size_t unit = unitFor(bytes);
  const std::size_t rounded = (bytes + unit - 1) / unit * unit;
  void* const memory = ::operator new(rounded, std::align_val_t{unit});
#ifdef MADV_HUGEPAGE
  if (unit == hugePage) madvise(memory, rounded, MADV_HUGEPAGE);
#endif
  return memory;
}

void freeLarge(void* memory, std::size_t bytes) noexcept {
  ::operator delete(memory, std::align_val_t{unitFor(bytes)});
}

}  // namespace raywick
