/// @file
/// Chance that can be repeated.
#pragma once

#include <cstdint>

namespace raywick {

/// Random numbers by the SplitMix64 formula. The standard's distributions differ from one library to the
/// next, and these must be the same everywhere, or a replay would go another way.
class cDice {
 public:
  /// Dice whose throws all follow from @p seed.
  constexpr explicit cDice(std::uint64_t seed = 0) : state(seed) {}

  /// 64 random bits.
  constexpr std::uint64_t next() {
    state += 0x9E3779B97F4A7C15U;
    std::uint64_t bits = state;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
  }

  /// A whole number from 0 to @p count - 1. With 64 bits to divide, none is noticeably favored.
  constexpr int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }

  /// Other dice, which depend on these and on @p label alone.
  constexpr cDice branch(std::uint64_t label) const {
    return cDice{cDice{cDice{state}.next() + label}.next()};
  }

  /// Whether both will throw the same.
  bool operator==(const cDice&) const = default;

 private:
  std::uint64_t state;
};

}  // namespace raywick
