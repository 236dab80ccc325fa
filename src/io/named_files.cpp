#include "io/named_files.hpp"

#include <algorithm>
#include <string>

#include "raywick/base/words.hpp"

namespace raywick {
namespace {

namespace fs = std::filesystem;

bool isThere(const fs::path& path) {
  std::error_code unknown;
  return fs::exists(path, unknown);
}

/// @p path, with each part that is missing respelled as Windows would find it.
fs::path inAnyCase(const fs::path& path) {
  fs::path found;
  for (const fs::path& part : path) {
    const fs::path folder = found.empty() ? "." : found;
    found /= part;
    if (isThere(found)) continue;
    std::error_code failed;
    for (fs::directory_iterator entry{folder, failed}; entry != fs::end(entry); entry.increment(failed)) {
      const fs::path name = entry->path().filename();
      if (equalIgnoringCase(name.string(), part.string())) found.replace_filename(name);
    }
    if (!isThere(found)) return path;
  }
  return found;
}

}  // namespace

fs::path namedBy(const fs::path& namer, std::string_view name) {
  std::string withSlashes{name};
  std::ranges::replace(withSlashes, '\\', '/');
  return namer.parent_path() / withSlashes;
}

fs::path findExported(const fs::path& namer, std::string_view name) {
  if (name.size() > 2 && name.starts_with('"') && name.ends_with('"')) name = name.substr(1, name.size() - 2);
  fs::path named = namedBy(namer, name);
  for (const fs::path& place : {named, namer.parent_path() / named.filename()}) {
    if (fs::path found = inAnyCase(place); isThere(found)) return found;
  }
  return named;
}

void noteInput(cSceneFile& file, const fs::path& path, const cLoadOptions& options) {
  file.inputs.push_back(path);
  if (options.onInput) options.onInput(path);
}

void takeNotesOf(const cSceneFile& part, cSceneFile& file) {
  file.warnings.insert(file.warnings.end(), part.warnings.begin(), part.warnings.end());
  file.inputs.insert(file.inputs.end(), part.inputs.begin(), part.inputs.end());
}

}  // namespace raywick
