/// @file
/// The height maps of 42's FdF project: rows of cells that are `height` or `height,color`.

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "io/extent.hpp"
#include "io/readers.hpp"

namespace raywick {
namespace {

constexpr std::size_t rgbDigits = 6;
constexpr std::size_t rgbaDigits = 8;
constexpr std::uint32_t largestRgb = 0xFFFFFF;

/// The color that all of @p digits spell in this @p base.
std::optional<cPixel> toRgb(std::string_view digits, int base) {
  std::uint32_t value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
  if (error != std::errc{} || end != digits.data() + digits.size()) return std::nullopt;
  if (base == 16 && digits.size() == rgbaDigits) return packPixel(0, 0, 0) | value >> 8;
  if (value > largestRgb || (base == 16 && digits.size() > rgbDigits)) return std::nullopt;
  return packPixel(0, 0, 0) | value;
}

/// Whether nobody would write a decimal number as @p digits: they have a letter, or a zero in front.
bool looksHex(std::string_view digits) {
  const bool isPadded = digits.size() > 1 && digits.front() == '0';
  return (isPadded || !toInteger(digits)) && toRgb(digits, 16);
}

class cFdfReader {
 public:
  explicit cFdfReader(const std::filesystem::path& path) : reader(path) {}

  cSceneFile read() {
    std::vector<double> row;
    while (reader.nextFilledLine()) {
      row.clear();
      while (!reader.atLineEnd()) row.push_back(readCell(map.heights.size() + row.size()));
      map.addRow(row);
      rowLines.push_back(reader.lineNumber());
    }
    if (map.heights.empty()) throw reader.errorOn(0, "there is nothing to draw: the map has no cells");
    finishColors();
    warnOfRaggedRows();

    cScene scene;
    scene.origin = extent.origin();
    scene.add(std::move(map), scene.origin.y);
    return {.scene = std::move(scene), .warnings = reader.warnings()};
  }

 private:
  /// A color without `0x`. Only the whole file tells whether it is decimal or hex.
  struct cBareColor {
    std::size_t point;
    std::string cell;
    std::size_t line;
  };

  static std::string_view colorOf(std::string_view cell) { return cell.substr(cell.find(',') + 1); }

  /// Reads the cell of this @p point. @return Its height.
  double readCell(std::size_t point) {
    const std::string_view cell = reader.word();
    const std::string_view heightText = cell.substr(0, cell.find(','));
    const std::optional<double> height = toNumber(heightText);
    if (!height) throw reader.error("the cell " + inQuotes(cell) + " must begin with a number, its height");
    // Columns and rows count from zero, so only the heights can be far away.
    extent.addModel({0, *height, 0});
    if (heightText.size() == cell.size()) return *height;

    const std::string_view color = colorOf(cell);
    if (color.starts_with("0x") || color.starts_with("0X")) {
      paint(point, toRgb(color.substr(2), 16), cell, reader.lineNumber());
    } else {
      bareColors.push_back({point, std::string{cell}, reader.lineNumber()});
    }
    return *height;
  }

  void paint(std::size_t point, std::optional<cPixel> color, std::string_view cell, std::size_t line) {
    if (!color) {
      throw reader.errorOn(line,
                           "the cell " + inQuotes(cell) +
                               " must have a color after its comma, such as 0xFF8000; spaces part the cells");
    }
    if (point >= map.colors.size()) map.colors.resize(point + 1, unpaintedVertex);
    map.colors[point] = *color;
  }

  /// A spreadsheet in much of the world saves 1.5 as "1,5", which is also a height and a nearly black color.
  void refuseDecimalCommas() const {
    const auto couldBeFraction = [](const cBareColor& bare) {
      return colorOf(bare.cell).size() <= rgbDigits && toInteger(colorOf(bare.cell)) && toNumber(bare.cell);
    };
    // With a color after `0x`, or any that is no fraction, the file's commas are known to bring colors.
    if (!map.colors.empty() || !std::ranges::all_of(bareColors, couldBeFraction)) return;
    constexpr std::array<std::string_view, 4> plainColors{"0", "255", "65280", "65535"};
    const bool areAllBlack =
        std::ranges::all_of(bareColors, [](const cBareColor& bare) { return colorOf(bare.cell) == "0"; });
    for (const auto& [point, cell, line] : bareColors) {
      if (!areAllBlack && std::ranges::count(plainColors, colorOf(cell)) > 0) continue;
      throw reader.errorOn(line, "the cell " + inQuotes(cell) +
                                     " may have a decimal comma or a color: write a height as in 1.5, and a "
                                     "color as in 1,0xFF8000");
    }
  }

  void finishColors() {
    refuseDecimalCommas();
    const bool areHex =
        std::ranges::any_of(bareColors, [](const cBareColor& bare) { return looksHex(colorOf(bare.cell)); });
    for (const auto& [point, cell, line] : bareColors) {
      paint(point, toRgb(colorOf(cell), areHex ? 16 : 10), cell, line);
    }
    if (!map.colors.empty()) map.colors.resize(map.heights.size(), unpaintedVertex);
  }

  /// Rows are measured against the median, so that an odd first row does not put the blame on all others.
  void warnOfRaggedRows() {
    std::vector<std::uint32_t> lengths(map.rows());
    for (std::size_t row = 0; row < map.rows(); ++row) lengths[row] = map.rowLength(row);
    const auto middle = lengths.begin() + std::ssize(lengths) / 2;
    std::ranges::nth_element(lengths, middle);
    for (std::size_t row = 0; row < map.rows(); ++row) {
      if (map.rowLength(row) == *middle) continue;
      reader.warnOn(rowLines[row], "row " + std::to_string(row + 1) + " has a length of " +
                                       std::to_string(map.rowLength(row)) + " where others have " +
                                       std::to_string(*middle) + "; the points that are there are joined");
    }
  }

  cLineReader reader;
  cExtent extent{reader};
  cHeightMap map;
  std::vector<std::size_t> rowLines;
  std::vector<cBareColor> bareColors;
};

}  // namespace

cSceneFile readFdf(const std::filesystem::path& path) { return cFdfReader{path}.read(); }

}  // namespace raywick
