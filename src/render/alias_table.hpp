// Picking one of many things, each with its own chance, in constant time.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace raywick {

/// Walker's alias method. Each thing has a slot, and all slots are as likely. A thing that is rarer than the
/// average keeps only part of its slot, and gives the rest to one that is commoner.
class cAliasTable {
 public:
  cAliasTable() = default;

  /// Things whose chances are in proportion to `weights`, which are not negative. If all are zero, it is
  /// empty.
  explicit cAliasTable(std::span<const double> weights);

  bool empty() const { return slots.empty(); }

  /// The sum of the weights.
  double total() const { return sum; }

  /// The thing that 32 random bits pick.
  std::size_t pick(std::uint64_t bits) const {
    // The whole part of the product is the slot, and the fraction is the place within it.
    const std::uint64_t scaled = bits * slots.size();
    const cSlot& slot = slots[scaled >> 32];
    return static_cast<std::uint32_t>(scaled) < slot.kept ? scaled >> 32 : slot.other;
  }

 private:
  struct cSlot {
    std::uint32_t kept;  ///< Out of 2^32.
    std::uint32_t other;
  };

  std::vector<cSlot> slots;
  double sum = 0;
};

}  // namespace raywick
