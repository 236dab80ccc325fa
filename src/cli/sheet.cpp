#include "cli/sheet.hpp"

#include <array>
#include <utility>

#include "raywick/base/error.hpp"
#include "raywick/base/words.hpp"

namespace raywick::cli {
namespace {

constexpr std::array<std::pair<std::string_view, cPaper>, 10> namedPapers{{{"A0", {1189, 841}},
                                                                           {"A1", {841, 594}},
                                                                           {"A2", {594, 420}},
                                                                           {"A3", {420, 297}},
                                                                           {"A4", {297, 210}},
                                                                           {"A5", {210, 148}},
                                                                           {"A6", {148, 105}},
                                                                           {"letter", {279.4, 215.9}},
                                                                           {"legal", {355.6, 215.9}},
                                                                           {"tabloid", {431.8, 279.4}}}};

/// In millimeters: from a little more than two margins to the width of the largest plotters.
bool isSide(std::optional<double> side) { return side && *side >= 25 && *side <= 2000; }

}  // namespace

cSheet toSheet(std::string_view text) {
  for (const auto& [name, paper] : namedPapers) {
    if (equalIgnoringCase(text, name)) return {paper, true};
  }
  if (const std::size_t times = text.find_first_of("xX"); times != std::string_view::npos) {
    const std::optional<double> width = toNumber(trimmed(text.substr(0, times)));
    const std::optional<double> height = toNumber(trimmed(text.substr(times + 1)));
    if (isSide(width) && isSide(height)) return {{*width, *height}};
  }
  throw cError(
      "expected A0 to A6, letter, legal, tabloid, or two sides of 25 to 2000 millimeters as in 210x297, "
      "but found " +
      inQuotes(text));
}

}  // namespace raywick::cli
