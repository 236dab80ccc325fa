// A typical value, which a vast floor around a small model does not sway as it would a mean.
#pragma once

#include <algorithm>
#include <vector>

namespace raywick {

/// About the lower quartile of `valueOf(item)` over `items`, or 0 if there are none.
template <class Item, class ValueOf>
double typicalOf(const std::vector<Item>& items, const ValueOf& valueOf) {
  constexpr std::size_t samples = 1000;
  std::vector<double> values;
  for (std::size_t index = 0; index < items.size(); index += items.size() / samples + 1) {
    values.push_back(valueOf(items[index]));
  }
  if (values.empty()) return 0;
  std::ranges::nth_element(values, values.begin() + std::ssize(values) / 4);
  return values[values.size() / 4];
}

}  // namespace raywick
