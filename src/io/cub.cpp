/// @file
/// The maps of the cub3D exercise: lines that name textures and colors, and then rows of cells.

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "io/cub_grid.hpp"
#include "io/named_files.hpp"
#include "raywick/base/file.hpp"
#include "raywick/image/image_file.hpp"

namespace raywick {
namespace {

namespace fs = std::filesystem;

struct cWallKey {
  std::string_view name;
  cPixel brickColor;  ///< Of its built-in picture. They differ, so that one can tell which way one looks.
};

/// In the order of cCompass.
constexpr std::array<cWallKey, 4> wallKeys{{{"NO", packPixel(178, 88, 64)},
                                            {"EA", packPixel(204, 172, 112)},
                                            {"SO", packPixel(122, 140, 168)},
                                            {"WE", packPixel(122, 156, 108)}}};

constexpr std::array<std::string_view, 8> keys{"NO", "EA", "SO", "WE", "F", "C", "R", "S"};

class cCubReader {
 public:
  explicit cCubReader(const fs::path& path) : reader(path) {
    reader.keepIndents();
    file.inputs.push_back(path);
    file.look.walls.resize(1);
    file.look.floor = {.color = packPixel(96, 96, 96), .dims = false};
    file.look.ceiling = {.color = packPixel(48, 48, 48), .dims = false};
  }

  cMapFile read() {
    while (reader.nextLine()) readLine();
    grid.finish(file);
    for (const std::string_view key : {"NO", "SO", "WE", "EA", "F", "C"}) {
      if (lineOfKey.contains(key)) continue;
      reader.warnOn(0, "there is no " + std::string{key} + " line, so a built-in look stands in");
    }
    for (std::size_t side = 0; side < wallKeys.size(); ++side) {
      cImage& picture = file.look.walls.front().sides[side];
      if (picture.pixels().empty()) picture = brickPicture(wallKeys[side].brickColor);
    }
    if (file.spritePicture.pixels().empty()) file.spritePicture = pillarPicture();
    file.warnings = reader.warnings();
    return std::move(file);
  }

 private:
  void readLine() {
    const std::string_view first = reader.peekWord();
    if (first.starts_with('#')) return;
    const auto* key = std::ranges::find_if(keys, [&](auto name) { return equalIgnoringCase(name, first); });
    // A row of the map could begin with the word S too.
    const bool looksLikeRow = reader.restOfLine().find_first_not_of("012NSEW \t") == std::string_view::npos;
    if (key != keys.end() && !(*key == "S" && looksLikeRow)) {
      readSetting(*key);
    } else if (!grid.empty() || looksLikeRow || first.starts_with('1')) {
      grid.addRow();
    } else {
      reader.warn("skipped a line that begins with " + inQuotes(first) +
                  ": known are NO, SO, WE, EA, F, C, R and S");
    }
  }

  void readSetting(std::string_view key) {
    if (const auto [first, isNew] = lineOfKey.try_emplace(key, reader.lineNumber()); !isNew) {
      throw reader.error(std::string{key} + " is given twice: first on line " +
                         std::to_string(first->second));
    }
    reader.word();
    if (reader.atLineEnd()) throw reader.expected("a value for " + std::string{key});
    if (key == "F" || key == "C") {
      readFlat(key == "F" ? file.look.floor : file.look.ceiling);
    } else if (key == "R") {
      readSize();
    } else if (key == "S") {
      file.spritePicture = readPicture();
    } else {
      const auto side = std::ranges::find(wallKeys, key, &cWallKey::name) - wallKeys.begin();
      file.look.walls.front().sides[static_cast<std::size_t>(side)] = readPicture();
    }
  }

  /// Reads `r,g,b`, with commas, spaces or both between them, or else the name of a picture.
  void readFlat(cFlatLook& flat) {
    const std::string_view whole = trimmed(reader.restOfLine());
    const bool namesFile = whole.find(',') == std::string_view::npos &&
                           whole.find('.') != std::string_view::npos && !toNumber(reader.peekWord());
    if (namesFile) {
      flat.picture = readPicture();
      return;
    }
    const auto notAColor = [&] {
      return reader.error("a color is three whole numbers from 0 to 255, as in 220,100,0, not " +
                          inQuotes(whole));
    };
    std::string_view rest = whole;
    std::array<int, 3> levels{};
    for (int& level : levels) {
      if (&level != levels.data() && rest.starts_with(',')) rest = trimmed(rest.substr(1));
      const std::string_view word = rest.substr(0, rest.find_first_of(", \t"));
      const std::optional<std::int64_t> value = toInteger(word);
      if (!value || *value < 0 || *value > 255) throw notAColor();
      level = static_cast<int>(*value);
      rest = trimmed(rest.substr(word.size()));
    }
    if (!rest.empty() && !rest.starts_with('#')) throw notAColor();
    flat.color = packPixel(levels[0], levels[1], levels[2]);
  }

  void readSize() {
    const std::int64_t width = reader.integer("the picture's width");
    const std::int64_t height = reader.integer("the picture's height");
    if (width < 1 || height < 1) throw reader.error("the picture's width and height must be at least 1");
    // The exercise takes too large a size to mean "fill the screen", so files ask for one on purpose.
    if (std::max(width, height) > maxImageSide || std::cmp_greater(width * height, maxImagePixels)) {
      reader.warn("the size is more than a picture can have, so the usual one stands in");
      return;
    }
    file.width = static_cast<int>(width);
    file.height = static_cast<int>(height);
  }

  /// The picture that the rest of the line names. If it cannot be read, one with no pixels, and a warning.
  cImage readPicture() {
    const fs::path path = findExported(reader.path(), trimmed(reader.restOfLine()));
    try {
      file.inputs.push_back(path);
      if (extensionOf(path) == "xpm") throw cError("XPM is not read, so convert it to PNG");
      return readImage(path);
    } catch (const cError& error) {
      reader.warn("a built-in look stands in for " + inQuotes(path.filename().string()) + ": " + error.cause);
      return {};
    }
  }

  cLineReader reader;
  cCubGrid grid{reader};
  std::map<std::string_view, std::size_t> lineOfKey;
  cMapFile file;
};

}  // namespace

cMapFile readMapFile(const fs::path& path) { return cCubReader{path}.read(); }

}  // namespace raywick
