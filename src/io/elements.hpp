/// @file
/// The periodic table, as far as drawing needs it.
#pragma once

#include <cstdint>
#include <string_view>

namespace raywick {

/// How the atoms of one chemical element are drawn.
struct cElement {
  std::string_view symbol;  ///< Such as "Fe".
  float radius;             ///< Its van der Waals radius, in angstroms.
  std::uint32_t color;      ///< Its customary color, in sRGB as 0xRRGGBB.
};

/// For an atom that is none of the elements: as large as carbon, and in a pink that none of them has.
inline constexpr cElement unknownElement{"?", 1.70F, 0xFF1493};

/// The element with @p symbol in any letter case, or null. D and T, its heavy isotopes, are hydrogen.
const cElement* elementWithSymbol(std::string_view symbol);

/// The element with @p atomicNumber, or null.
const cElement* elementWithNumber(std::int64_t atomicNumber);

/// How far @p element reaches in a single bond, in angstroms.
double covalentRadiusOf(const cElement& element);

/// The first run of letters in an atom's @p name: "HB" for "2HB1".
std::string_view lettersOf(std::string_view name);

/// The element of life (H, C, N, O, P or S) whose symbol @p letters begin with, or null. Their atoms are
/// named by adding letters to the symbol, as in CA for an alpha carbon or OW for water's oxygen.
const cElement* organicElementOf(std::string_view letters);

}  // namespace raywick
