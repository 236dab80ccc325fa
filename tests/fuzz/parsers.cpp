#include "parsers.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <fstream>

#include "promises.hpp"
#include "raywick/base/file.hpp"
#include "raywick/game/replay.hpp"
#include "raywick/image/image_file.hpp"
#include "raywick/io/load_scene.hpp"

namespace raywick {
namespace {

namespace fs = std::filesystem;

/// A name leaves its folder only by `..` or by a leading slash, and TOML can spell those with escapes.
bool mightLeaveFolder(std::string_view format, std::string_view text) {
  if (format != "cub" && format != "mtl" && format != "obj" && format != "toml" && format != "txt")
    return false;
  if (text.find("..") != std::string_view::npos) return true;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '/' && text[at] != '\\') continue;
    if (format == "toml" && text[at] == '\\') return true;
    const std::size_t next = std::min(text.find_first_not_of(" \t", at + 1), text.size() - 1);
    const bool continuesLine =
        format == "obj" && text[at] == '\\' && (text[next] == '\n' || text[next] == '\r');
    const auto before = static_cast<unsigned char>(at > 0 ? text[at - 1] : ' ');
    if (std::isalnum(before) == 0 && before != '/' && before != '.' && !continuesLine) return true;
  }
  return false;
}

fs::path put(const fs::path& path, std::string_view bytes) {
  fs::remove(path);  // Some file systems wait for the disk when a file is written over.
  std::ofstream{path, std::ios::binary} << bytes;
  return path;
}

}  // namespace

std::vector<fs::path> seedFiles(std::string_view format) {
  std::vector<fs::path> files;
  for (const char* place : {"docs/examples/data", "lessons/data", "tests/cases", "tests/fuzz/seeds"}) {
    for (const fs::directory_entry& entry : fs::directory_iterator{fs::path{RAYWICK_SOURCE_DIR} / place}) {
      const std::string extension = extensionOf(entry);
      const bool isWanted = format.empty() || format == (extension == "pfm" ? "ppm" : extension);
      if (isWanted && entry.is_regular_file()) files.push_back(entry);
    }
  }
  std::ranges::sort(files);
  return files;
}

cParser::cParser(std::string extension) : format(std::move(extension)) {
  std::string name = fs::temp_directory_path() / "raywick-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw cError(name, 0, "cannot make this folder");
  folder = name;
  for (const fs::path& seed : seedFiles()) fs::copy(seed, folder);
  // Materials are read only for a model that asks for them.
  std::string model = readFile(folder / "all.obj");
  put(folder / "painted.obj", model.replace(model.find("all.mtl"), 3, "input"));
}

cParser::~cParser() {
  std::error_code ignored;
  fs::remove_all(folder, ignored);
}

cParsed cParser::parse(std::string_view bytes) const {
  if (mightLeaveFolder(format, bytes)) return {};
  const fs::path path = put(folder / ("input." + format), bytes);
  try {
    return read(format == "mtl" ? folder / "painted.obj" : path, bytes);
  } catch (const cError& error) {
    checkRefusal(error);
    return {};
  }
}

cParsed cParser::read(const fs::path& path, std::string_view bytes) const {
  if (format == "ppm") {
    // Other kinds of picture go to stb_image, which is not ours.
    if (bytes.size() < 2 || bytes[0] != 'P' || std::string_view{"2356Ff"}.find(bytes[1]) == std::string::npos)
      return {};
    const cFloatImage picture = readFloatImage(path);
    promise(!picture.pixels().empty() && picture.pixels().size() < bytes.size(), "the file held each pixel");
    return {true};
  }
  if (format == "replay") {
    const cReplay replay = readReplay(path);
    promise(replay.ticks.size() <= maxReplayTicks, "a replay is within its limit");
    constexpr std::size_t quickToWrite = 10000;
    if (replay.ticks.size() > quickToWrite) return {true};
    keep([&] {
      promise(readReplay(put(path, replayText(replay))) == replay, "it is read as it was written");
    });
    return {true};
  }
  const auto checkInside = [&](const fs::path& input) {
    promise(input.string().starts_with(folder.string()), "only the scratch folder is read");
  };
  // The input picks the style, by something that any mutation is likely to change.
  const auto style =
      std::ranges::count(bytes, '0') % 2 == 0 ? cMoleculeStyle::sticks : cMoleculeStyle::spheres;
  cScene scene = loadScene(path, {.style = style, .onInput = checkInside});
  checkScene(scene);
  return {true, std::move(scene)};
}

}  // namespace raywick
