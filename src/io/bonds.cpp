/// @file
/// Space is cut into cells as wide as the longest bond, so an atom's partners are in its own cell or the 26
/// around it. With the atoms sorted by cell, those of three cells in a row are one stretch of the list, and
/// that stretch only ever moves on.

#include "io/bonds.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace raywick {
namespace {

/// How much longer than the sum of its atoms' covalent radii a bond may be, in angstroms.
constexpr double slack = 0.4;

/// Atoms that are closer than this are one atom that is listed twice. The shortest bond, in H₂, is 0.74.
constexpr double shortestBond = 0.4;

/// In atoms for each cubic angstrom. Diamond has 0.18, and the rest is room for chance in a small cell.
constexpr double mostDensity = 4;

/// A cell's layer, row and column, which sort in that order. They are whole numbers that no `int` need hold.
using cCellPlace = std::array<double, 3>;

/// The steps to the rows around a cell that come before it, and to its own. Later rows look back at it.
constexpr std::array<std::array<double, 2>, 5> earlierRows{{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 0}}};

struct cFiled {
  cCellPlace cell;
  std::uint32_t atom;
  float radius;  ///< Its covalent one.
};

std::vector<cFiled> sortedByCell(std::span<const cAtom> atoms, double cellSize) {
  std::vector<cFiled> filed(atoms.size());
  for (std::uint32_t index = 0; index < atoms.size(); ++index) {
    const cVectorD place = (atoms[index].center - atoms.front().center) / cellSize;
    filed[index] = {{std::floor(place.z), std::floor(place.y), std::floor(place.x)},
                    index,
                    static_cast<float>(covalentRadiusOf(*atoms[index].element))};
  }
  std::ranges::stable_sort(filed, {}, &cFiled::cell);
  return filed;
}

bool areBonded(const cAtom& a, const cAtom& b, double radii) {
  if (a.alternative != ' ' && b.alternative != ' ' && a.alternative != b.alternative) return false;
  const double apart = length(a.center - b.center);
  return apart < radii + slack && apart > shortestBond;
}

}  // namespace

std::vector<cMeshEdge> bondsOf(std::span<const cAtom> atoms, const cLineReader& reader) {
  double cellSize = 0;
  for (const cAtom& atom : atoms) cellSize = maximum(cellSize, 2 * covalentRadiusOf(*atom.element) + slack);
  const auto mostInCell = static_cast<std::size_t>(mostDensity * cellSize * cellSize * cellSize);
  const std::vector<cFiled> filed = sortedByCell(atoms, cellSize);

  std::vector<cMeshEdge> bonds;
  std::array<std::size_t, earlierRows.size()> starts{};
  for (std::size_t index = 0; index < filed.size(); ++index) {
    const auto& [cell, atom, radius] = filed[index];
    if (index >= mostInCell && filed[index - mostInCell].cell == cell) {
      throw reader.errorOn(
          0, "the atoms are too crowded to tell their bonds: their places must be in angstroms");
    }
    for (std::size_t row = 0; row < earlierRows.size(); ++row) {
      const cCellPlace first{cell[0] + earlierRows[row][0], cell[1] + earlierRows[row][1], cell[2] - 1};
      const cCellPlace last{first[0], first[1], cell[2] + 1};
      while (filed[starts[row]].cell < first) ++starts[row];
      for (std::size_t near = starts[row]; near < index && filed[near].cell <= last; ++near) {
        const cFiled& other = filed[near];
        if (areBonded(atoms[other.atom], atoms[atom], other.radius + radius))
          bonds.push_back({other.atom, atom});
      }
    }
  }
  return bonds;
}

}  // namespace raywick
