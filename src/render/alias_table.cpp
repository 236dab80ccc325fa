#include "render/alias_table.hpp"

#include <numeric>

namespace raywick {

cAliasTable::cAliasTable(std::span<const double> weights)
    : sum(std::accumulate(weights.begin(), weights.end(), 0.0)) {
  if (!(sum > 0)) return;
  std::vector<double> unplaced;  // In slots' worth.
  std::vector<std::uint32_t> rare;
  std::vector<std::uint32_t> common;
  for (std::uint32_t thing = 0; thing < weights.size(); ++thing) {
    slots.push_back({0, thing});
    unplaced.push_back(weights[thing] / sum * static_cast<double>(weights.size()));
    (unplaced.back() < 1 ? rare : common).push_back(thing);
  }
  // What is left when either list runs out has exactly a slot's worth, but for rounding.
  while (!rare.empty() && !common.empty()) {
    const std::uint32_t giver = rare.back();
    const std::uint32_t taker = common.back();
    rare.pop_back();
    slots[giver] = {static_cast<std::uint32_t>(unplaced[giver] * 0x1p32), taker};
    unplaced[taker] -= 1 - unplaced[giver];
    if (unplaced[taker] < 1) {
      common.pop_back();
      rare.push_back(taker);
    }
  }
}

}  // namespace raywick
