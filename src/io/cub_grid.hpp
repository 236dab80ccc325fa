/// @file
/// The rows of a `.cub` file's map.
#pragma once

#include <string>
#include <vector>

#include "base/line_reader.hpp"
#include "raywick/io/map_file.hpp"

namespace raywick {

/// Gathers the rows of a map as they are written, and then checks them as a whole.
class cCubGrid {
 public:
  /// Rows will come from @p source, which must keep its indents.
  explicit cCubGrid(const cLineReader& source) : reader(source) {}

  /// Whether there is no row yet.
  bool empty() const { return rows.empty(); }

  /// Takes the reader's line, which may be blank, as the next row. @throws cError if it cannot be one.
  void addRow();

  /// Sets the map, the start and the sprites of @p file.
  /// @throws cError if the floor is not walled in, or there is not exactly one start.
  void finish(cMapFile& file);

 private:
  struct cRow {
    std::size_t line;
    std::string letters;  ///< In lowercase.
  };

  void closeUpSpacedRows();
  char letterAt(int column, int row) const;
  void checkWalledIn(int column, int row) const;
  std::string placeOf(int column) const;

  const cLineReader& reader;
  std::vector<cRow> rows;
  std::size_t leadingTabs = 0;
  std::size_t margin = 0;  ///< How many letters of each line come before its first cell.
  std::size_t lettersPerCell = 1;
};

}  // namespace raywick
