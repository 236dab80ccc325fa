/// @file
/// The atoms go into a grid of cells as wide as the longest bond. An atom's partners are then in its own cell
/// or the 26 around it, however large the molecule is.

#include "io/bonds.hpp"

#include <cmath>
#include <unordered_map>

#include "io/weld.hpp"

namespace raywick {
namespace {

/// How much longer than the sum of its atoms' covalent radii a bond may be, in angstroms.
constexpr double slack = 0.4;

/// Atoms that are closer than this are one atom that is listed twice. The shortest bond, in H₂, is 0.74.
constexpr double shortestBond = 0.4;

/// In atoms for each cubic angstrom. Diamond has 0.18, and the rest is room for chance in a small cell.
constexpr double mostDensity = 4;

using cGrid = std::unordered_map<cVectorD, std::vector<std::uint32_t>, decltype(&hashOf)>;

bool areBonded(const cAtom& a, const cAtom& b) {
  if (a.alternative != ' ' && b.alternative != ' ' && a.alternative != b.alternative) return false;
  const double apart = length(a.center - b.center);
  return apart > shortestBond && apart < covalentRadiusOf(*a.element) + covalentRadiusOf(*b.element) + slack;
}

}  // namespace

std::vector<cMeshEdge> bondsOf(std::span<const cAtom> atoms, const cLineReader& reader) {
  double cellSize = 0;
  for (const cAtom& atom : atoms) cellSize = maximum(cellSize, 2 * covalentRadiusOf(*atom.element) + slack);
  const double mostInCell = mostDensity * cellSize * cellSize * cellSize;

  std::vector<cMeshEdge> bonds;
  cGrid grid{atoms.size(), hashOf};
  for (std::uint32_t index = 0; index < atoms.size(); ++index) {
    const cVectorD place = (atoms[index].center - atoms.front().center) / cellSize;
    const cVectorD cell{std::floor(place.x), std::floor(place.y), std::floor(place.z)};
    // Only the atoms before this one are in the grid yet, so each pair comes up once.
    for (int around = 0; around < 27; ++around) {
      const std::array<int, 3> step{around % 3 - 1, around / 3 % 3 - 1, around / 9 - 1};
      const auto neighbors = grid.find(cell + cVectorD(step[0], step[1], step[2]));
      if (neighbors == grid.end()) continue;
      for (const std::uint32_t other : neighbors->second) {
        if (areBonded(atoms[other], atoms[index])) bonds.push_back({other, index});
      }
    }
    std::vector<std::uint32_t>& members = grid[cell];
    members.push_back(index);
    if (static_cast<double>(members.size()) > mostInCell) {
      throw reader.errorOn(
          0, "the atoms are too crowded to tell their bonds: their places must be in angstroms");
    }
  }
  return bonds;
}

}  // namespace raywick
