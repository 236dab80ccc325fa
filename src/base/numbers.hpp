/// @file
/// Reading the number that a text begins with. Large files spend their time here, so it is all inline.
#pragma once

#include <fast_float/fast_float.h>

#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <string_view>

#include "raywick/math/scalar.hpp"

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

// The scanners below are short cuts for the usual spellings. They never ask where the text ends, so it must
// end in a letter that is no part of a number, as each line of a cLineReader does. Each returns where the
// number ends, which is where it began if it read none.

/// The powers of ten that a double holds exactly, along with every whole number below them.
inline constexpr std::array<double, 16> powersOfTen{1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                    1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};

/// A scanner reads nothing of this many digits in a row. Any number of fewer fits in 63 bits.
inline constexpr int longestRun = 18;

/// Appends the digits at @p at to those of @p value, which wraps around if there are too many.
RAYWICK_INLINE const char* scanDigits(const char* at, std::uint64_t& value) {
  // Reading eight digits at once takes fewer steps, but is slower: the next number must wait to learn where
  // this one ends, where a branch lets the processor guess.
#pragma GCC unroll longestRun
  for (int count = 0; count < longestRun; ++count) {
    const std::uint64_t digit = static_cast<unsigned char>(at[count]) - std::uint64_t{'0'};
    if (digit > 9) return at + count;
    value = value * 10 + digit;
  }
  return at;
}

/// Reads a whole number, perhaps after a sign.
RAYWICK_INLINE const char* scanInteger(const char* start, std::int64_t& value) {
  std::uint64_t digits = 0;
  const char* end = scanDigits(start, digits);
  value = static_cast<std::int64_t>(digits);
  if (end != start) [[likely]]
    return end;
  if (*start != '-' && *start != '+') return start;
  end = scanDigits(start + 1, digits);
  value = static_cast<std::int64_t>(*start == '-' ? 0 - digits : digits);
  return end == start + 1 ? start : end;
}

/// Reads a number such as `-12.345`, of no more than 15 digits. Those digits and a power of ten are both
/// exact in a double, so one division rounds just as readLeadingNumber() does.
RAYWICK_INLINE const char* scanShortDecimal(const char* start, double& value) {
  static constexpr std::array<double, 2> signs{1, -1};  // A branch on the sign would often be guessed wrong.
  const std::size_t minus = *start == '-' ? 1 : 0;
  std::uint64_t digits = 0;
  const char* const point = scanDigits(start + minus, digits);
  const char* const fraction = *point == '.' ? point + 1 : point;
  const char* const end = scanDigits(fraction, digits);
  const auto decimals = static_cast<std::size_t>(end - fraction);
  const std::size_t count = static_cast<std::size_t>(point - start) - minus + decimals;
  if (count == 0 || count >= powersOfTen.size()) return start;
  value = signs[minus] * static_cast<double>(static_cast<std::int64_t>(digits)) / powersOfTen[decimals];
  return end;
}

}  // namespace raywick
