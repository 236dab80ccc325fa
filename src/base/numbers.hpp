/// @file
/// Reading the number that a text begins with. Large files spend their time here, so it is all inline.
#pragma once

#include <fast_float/fast_float.h>

#include <charconv>
#include <cmath>
#include <cstdint>
#include <string_view>

namespace raywick {

/// Where the number in @p text starts for `from_chars`, which takes a minus sign but no plus sign.
inline const char* pastPlusSign(std::string_view text) {
  return text.data() + (text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
}

/// Reads the number that @p text begins with, such as `1.`, `-.15`, `+1` or `1E-3`, into @p value.
/// @return How many letters it took up, or 0 if no finite number is there.
inline std::size_t readLeadingNumber(std::string_view text, double& value, char decimalMark = '.') {
  const fast_float::parse_options options{fast_float::chars_format::general, decimalMark};
  const auto [end, error] =
      fast_float::from_chars_advanced(pastPlusSign(text), text.data() + text.size(), value, options);
  return error == std::errc{} && std::isfinite(value) ? static_cast<std::size_t>(end - text.data()) : 0;
}

/// Reads the whole number that @p text begins with into @p value.
/// @return How many letters it took up, or 0 if there is none that fits.
inline std::size_t readLeadingNumber(std::string_view text, std::int64_t& value) {
  const auto [end, error] = std::from_chars(pastPlusSign(text), text.data() + text.size(), value);
  return error == std::errc{} ? static_cast<std::size_t>(end - text.data()) : 0;
}

}  // namespace raywick
