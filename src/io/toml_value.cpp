#include "io/toml_value.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>

#include "io/values.hpp"
#include "raywick/base/words.hpp"
#include "raywick/scene/scene.hpp"

namespace raywick {
namespace {

using cKind = cTomlValue::cKind;

/// No typing mistake is looked for in a longer word, and no more names than this are listed.
constexpr std::size_t longestWord = 40;
constexpr std::size_t mostListed = 20;

std::string textOf(double number) {
  std::array<char, 32> digits{};  // Room for a double's 17 digits, its signs and its exponent.
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

std::string describe(const cTomlValue& value) {
  switch (value.kind) {
    case cKind::number:
      return textOf(value.amount);
    case cKind::text:
      return "the text " + inQuotes(value.letters);
    case cKind::truth:
      return value.amount != 0 ? "true" : "false";
    case cKind::list:
      return "a list of " + std::to_string(value.items.size());
    case cKind::table:
      return "a table";
    default:
      return "a date or a time";
  }
}

/// How many letters must be added, dropped, changed or swapped with a neighbor to turn @p a into @p b.
std::size_t editsBetween(std::string_view a, std::string_view b) {
  // Entry [i][j] is the answer for the first i letters of a, and the first j of b.
  std::array<std::array<std::size_t, longestWord + 1>, longestWord + 1> edits{};
  std::iota(edits[0].begin(), edits[0].end(), 0U);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    edits[i][0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
      edits[i][j] = std::min({edits[i - 1][j] + 1, edits[i][j - 1] + 1, edits[i - 1][j - 1] + change});
      const bool isSwap = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
      if (isSwap) edits[i][j] = std::min(edits[i][j], edits[i - 2][j - 2] + 1);
    }
  }
  return edits[a.size()][b.size()];
}

}  // namespace

std::string suggestionFor(std::string_view word, const cNames& names) {
  const std::string typed = lowercase(word.substr(0, longestWord));
  std::size_t fewest = (typed.size() + 1) / 3 + 1;  // With about a third of it wrong, it is another word.
  const std::string_view* nearest = nullptr;
  for (const std::string_view& name : names) {
    const std::size_t edits = editsBetween(typed, lowercase(name.substr(0, longestWord)));
    if (edits >= fewest) continue;
    fewest = edits;
    nearest = &name;
  }
  if (nearest != nullptr) return "did you mean " + inQuotes(*nearest) + "?";
  std::string all = "use ";
  for (std::size_t index = 0; index < std::min(names.size(), mostListed); ++index) {
    all.append(index == 0 ? "" : index + 1 < names.size() ? ", " : " or ").append(inQuotes(names[index]));
  }
  return names.size() > mostListed ? all + " or another" : all;
}

cError cTomlValue::mustBe(const std::string& what) const {
  const bool isQuoted = kind == cKind::text && (toNumber(letters) || letters == "true" || letters == "false");
  return error(inQuotes(key) + " must be " + what + ", not " + describe(*this) +
               (isQuoted ? ": leave the quotes out" : ""));
}

double cTomlValue::number(double least, double most) const {
  if (kind != cKind::number) throw mustBe("a number");
  if (std::isnan(amount) || amount < least || amount > most)
    throw mustBe("from " + textOf(least) + " to " + textOf(most));
  return amount;
}

double cTomlValue::positive() const {
  if (kind == cKind::number && amount <= 0) throw mustBe("above 0");
  return number(1 / maxInputCoordinate, maxInputCoordinate);
}

cVectorD cTomlValue::vector() const {
  const auto parts = list(3, "three numbers, as in [0, 1.5, -2]");
  const auto part = [&](std::size_t axis) {
    return parts[axis].number(-maxInputCoordinate, maxInputCoordinate);
  };
  return {part(0), part(1), part(2)};
}

cVectorD cTomlValue::direction() const {
  const cVectorD unit = directionOf(vector());
  if (!(length(unit) > 0)) throw error(inQuotes(key) + " is a direction, so it cannot be [0, 0, 0]");
  return unit;
}

bool cTomlValue::truth() const {
  if (kind != cKind::truth) throw mustBe("true or false");
  return amount != 0;
}

const std::string& cTomlValue::text() const {
  if (kind != cKind::text) throw mustBe("a text in quotes");
  return letters;
}

std::size_t cTomlValue::choice(const cNames& names) const {
  const auto found = std::ranges::find(names, text());
  if (found == names.end())
    throw error("there is no " + key + " " + inQuotes(letters) + ": " + suggestionFor(letters, names));
  return static_cast<std::size_t>(found - names.begin());
}

std::span<const cTomlValue> cTomlValue::list(std::size_t count, const std::string& form) const {
  if (kind != cKind::list || items.size() != count) throw mustBe(form);
  return items;
}

std::span<const cTomlValue> cTomlValue::tables() const {
  return kind == cKind::list ? std::span{items} : std::span{this, 1};
}

void cTomlValue::allowOnly(const cNames& known, const std::string& what) const {
  if (kind != cKind::table) throw mustBe("a table, with keys such as " + inQuotes(known.front()));
  for (const cTomlValue& item : items) {
    if (std::ranges::count(known, item.key) > 0) continue;
    throw item.error(what + " has no key " + inQuotes(item.key) + ": " + suggestionFor(item.key, known));
  }
}

void cTomlValue::exclude(std::string_view one, const cNames& others) const {
  if (find(one) == nullptr) return;
  for (const std::string_view name : others) {
    const cTomlValue* const other = find(name);
    if (other != nullptr)
      throw other->error(inQuotes(name) + " does not go with " + inQuotes(one) + ": remove one");
  }
}

const cTomlValue* cTomlValue::find(std::string_view name) const {
  const auto found = std::ranges::find(items, name, &cTomlValue::key);
  return found != items.end() ? &*found : nullptr;
}

const cTomlValue& cTomlValue::require(std::string_view name, std::string_view example) const {
  if (const cTomlValue* const value = find(name)) return *value;
  throw error("this " + key + " lacks " + inQuotes(name) + ": add a line such as " +
              std::string{name}.append(" = ").append(example));
}

double cTomlValue::numberOr(std::string_view name, double usual, double least, double most) const {
  const cTomlValue* const value = find(name);
  return value != nullptr ? value->number(least, most) : usual;
}

cVectorD cTomlValue::vectorOr(std::string_view name, const cVectorD& usual) const {
  const cTomlValue* const value = find(name);
  return value != nullptr ? value->vector() : usual;
}

bool cTomlValue::truthOr(std::string_view name, bool usual) const {
  const cTomlValue* const value = find(name);
  return value != nullptr ? value->truth() : usual;
}

}  // namespace raywick
