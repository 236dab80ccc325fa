#include "base/room.hpp"

#include <sys/mman.h>

namespace raywick {

void askForHugePages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  // Only whole pages within it, so that it takes no more memory. A refusal costs only speed.
  constexpr std::size_t page = std::size_t{2} << 20;
  if (std::align(page, page, start, bytes) != nullptr) madvise(start, bytes / page * page, MADV_HUGEPAGE);
#endif
}

}  // namespace raywick
