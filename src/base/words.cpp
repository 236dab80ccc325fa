#include "raywick/base/words.hpp"

#include <algorithm>

#include "base/numbers.hpp"

namespace raywick {
namespace {

/// Enough of a word to recognize it by.
constexpr std::size_t longestQuote = 40;

/// Unlike `std::tolower`, it does not depend on the locale.
char toLower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && isBlank(text.front())) text.remove_prefix(1);
  while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
  return text;
}

std::string lowercase(std::string_view text) {
  std::string lower{text};
  std::ranges::transform(lower, lower.begin(), toLower);
  return lower;
}

bool equalIgnoringCase(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, toLower, toLower);
}

std::string inQuotes(std::string_view text) {
  constexpr std::string_view hexDigits = "0123456789ABCDEF";
  std::string quote = "'";
  for (const char letter : text.substr(0, longestQuote)) {
    const auto byte = static_cast<unsigned char>(letter);
    if (isPrintable(letter)) {
      quote += letter;
    } else {
      quote += {'\\', 'x', hexDigits[byte / 16], hexDigits[byte % 16]};
    }
  }
  return quote + (text.size() > longestQuote ? "...'" : "'");
}

std::optional<double> toNumber(std::string_view word) {
  double value = 0;
  const char decimalMark = word.find(',') == std::string_view::npos ? '.' : ',';
  if (word.empty() || readLeadingNumber(word, value, decimalMark) != word.size()) return std::nullopt;
  return value;
}

std::optional<std::int64_t> toInteger(std::string_view word) {
  std::int64_t value = 0;
  if (word.empty() || readLeadingNumber(word, value) != word.size()) return std::nullopt;
  return value;
}

}  // namespace raywick
