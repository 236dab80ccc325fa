/// @file
/// The values of a TOML file, each of which knows its line and words its own errors.
#pragma once

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "raywick/base/error.hpp"
#include "raywick/math/vector.hpp"

namespace raywick {

/// The keys that a table may have, or the words that a value may be.
using cNames = std::vector<std::string_view>;

/// One value, which may hold others. Each function that converts it throws cError if it is not of that form.
struct cTomlValue {
  enum class cKind : std::uint8_t { number, text, truth, list, table, date };

  cKind kind = cKind::table;
  const std::filesystem::path* file = nullptr;
  std::size_t line = 0;
  std::string key{};                ///< What it is called. The items of a list go by the list's key.
  double amount = 0;                ///< For a number, and as 0 or 1 for a truth.
  std::string letters{};            ///< For a text.
  std::vector<cTomlValue> items{};  ///< For a list or a table, in the order of the file.

  /// An error on its line, to throw.
  cError error(const std::string& cause) const { return {*file, line, cause}; }

  /// The error that it must be @p what, and is not.
  cError mustBe(const std::string& what) const;

  /// It as a number from @p least to @p most.
  double number(double least, double most) const;

  /// It as a length or a factor: above 0, and neither lost in floats nor too large for them.
  double positive() const;

  /// It as `[x, y, z]`.
  cVectorD vector() const;

  /// It as a vector that is not zero, made a unit long.
  cVectorD direction() const;

  /// It as `true` or `false`.
  bool truth() const;

  /// It as a text in quotes.
  const std::string& text() const;

  /// It as one of @p names. @return Which.
  std::size_t choice(const cNames& names) const;

  /// It as a list of @p count items. @p form shows how to write one.
  std::span<const cTomlValue> list(std::size_t count, const std::string& form) const;

  /// It as a list of tables. A single one counts as a list of one.
  std::span<const cTomlValue> tables() const;

  /// Checks that it is a table with no other keys than @p known. Messages call it @p what.
  void allowOnly(const cNames& known, const std::string& what) const;

  /// Checks that this table has none of @p others beside the key @p one.
  void exclude(std::string_view one, const cNames& others) const;

  /// The value that this table has for @p name, or null.
  const cTomlValue* find(std::string_view name) const;

  /// The value that this table must have for @p name. @p example shows one.
  const cTomlValue& require(std::string_view name, std::string_view example) const;

  /// The number() for @p name, or @p usual if this table has none.
  double numberOr(std::string_view name, double usual, double least, double most) const;

  /// The vector() for @p name, or @p usual if this table has none.
  cVectorD vectorOr(std::string_view name, const cVectorD& usual) const;

  /// The truth() for @p name, or @p usual if this table has none.
  bool truthOr(std::string_view name, bool usual) const;
};

/// The likely fix for a @p word that is none of @p names: the nearest if one is near, or else all of them.
std::string suggestionFor(std::string_view word, const cNames& names);

/// The table that the file at @p path holds. @p path must outlive it. @throws cError if it is not TOML.
cTomlValue parseToml(const std::filesystem::path& path);

}  // namespace raywick
