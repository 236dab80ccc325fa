#include "io/cub_grid.hpp"

#include <algorithm>
#include <array>

namespace raywick {
namespace {

constexpr std::size_t none = std::string_view::npos;

/// The letters of a start, in the order of cCompass.
constexpr std::string_view starts = "nesw";

constexpr std::size_t longestSide = maxGridSide;

std::string tooMany(const std::string& what) {
  return "the map has more than " + std::to_string(maxGridSide) + " " + what;
}

}  // namespace

void cCubGrid::addRow() {
  if (reader.atLineEnd()) {
    // Blank lines at the end are no rows, so they are never too many.
    if (!rows.empty() && rows.size() < longestSide) rows.push_back({reader.lineNumber(), ""});
    return;
  }
  if (rows.size() == longestSide) throw reader.error(tooMany("rows"));
  std::string_view text = reader.wholeLine();
  text = text.substr(0, text.find_last_not_of(" \t") + 1);
  // Tabs that indent all rows alike leave no doubt. Any other might stand for one cell or for several.
  const std::size_t tabs = text.find_first_not_of('\t');
  if (rows.empty()) leadingTabs = tabs;
  if (tabs != leadingTabs || text.find('\t', tabs) != none) {
    throw reader.error("tabs leave it unclear which column a cell is in: lay the map out with spaces");
  }
  if (text.size() - tabs > longestSide) throw reader.error(tooMany("columns"));
  if (const std::size_t at = text.find_first_not_of(" 012NSEWnsew", tabs); at != none) {
    throw reader.error(inQuotes(text.substr(at, 1)) + " in column " + std::to_string(at + 1) +
                       " is no cell of a map: those are 0, 1, 2, N, S, E, W and a space");
  }
  rows.push_back({reader.lineNumber(), lowercase(text.substr(tabs))});
}

/// The oldest files have a space after each cell. No other map can look like that and have its floor walled
/// in.
void cCubGrid::closeUpSpacedRows() {
  const std::size_t firstCell = rows.front().letters.find_first_not_of(' ') % 2;
  for (const cRow& row : rows) {
    for (std::size_t at = 1 - firstCell; at < row.letters.size(); at += 2) {
      if (row.letters[at] != ' ') return;
    }
  }
  for (cRow& row : rows) {
    std::string cells;
    for (std::size_t at = firstCell; at < row.letters.size(); at += 2) cells += row.letters[at];
    row.letters = cells;
  }
  lettersPerCell = 2;
  margin += firstCell;
}

char cCubGrid::letterAt(int column, int row) const {
  if (row < 0 || row >= std::ssize(rows) || column < 0) return ' ';
  const std::string& letters = rows[static_cast<std::size_t>(row)].letters;
  return column < std::ssize(letters) ? letters[static_cast<std::size_t>(column)] : ' ';
}

/// Where a cell is in its line, as an editor counts.
std::string cCubGrid::placeOf(int column) const {
  return "column " + std::to_string(margin + static_cast<std::size_t>(column) * lettersPerCell + 1);
}

void cCubGrid::checkWalledIn(int column, int row) const {
  struct cNeighbor {
    int east, south;
    const char* name;
  };
  static constexpr std::array<cNeighbor, 4> neighbors{
      {{0, -1, "above it"}, {-1, 0, "to its left"}, {1, 0, "to its right"}, {0, 1, "below it"}}};
  for (const auto& [east, south, name] : neighbors) {
    if (letterAt(column + east, row + south) != ' ') continue;
    throw reader.errorOn(rows[static_cast<std::size_t>(row)].line,
                         "the wall is open: the floor in " + placeOf(column) + " has nothing " + name);
  }
}

void cCubGrid::finish(cMapFile& file) {
  while (!rows.empty() && rows.back().letters.empty()) rows.pop_back();
  if (rows.empty()) throw reader.error("the file ends without a map");
  margin = leadingTabs;
  closeUpSpacedRows();
  std::size_t columns = 0;
  for (const cRow& row : rows) columns = std::max(columns, row.letters.size());
  file.map = cGridMap{static_cast<int>(columns), static_cast<int>(rows.size()), cGridMap::outside};

  std::size_t startLine = 0;
  for (int row = 0; row < file.map.rows(); ++row) {
    const auto& [line, letters] = rows[static_cast<std::size_t>(row)];
    for (int column = 0; column < std::ssize(letters); ++column) {
      const char letter = letterAt(column, row);
      if (letter == ' ') continue;
      file.map.set(column, row, letter == '1' ? cGridMap::wall : cGridMap::open);
      if (letter == '1') continue;
      checkWalledIn(column, row);
      const cGridPoint middle{static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F};
      if (letter == '2') file.sprites.push_back(middle);
      if (letter == '0' || letter == '2') continue;
      if (startLine != 0) {
        throw reader.errorOn(line, "there is a second start in " + placeOf(column) +
                                       ": the first is on line " + std::to_string(startLine));
      }
      startLine = line;
      file.start = {.place = middle, .heading = static_cast<float>(starts.find(letter)) * radians(90)};
    }
  }
  if (startLine == 0) {
    throw reader.errorOn(rows.front().line,
                         "the map that begins here has no start: mark one cell N, S, E or W");
  }
}

}  // namespace raywick
