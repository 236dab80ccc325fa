#include "raywick/base/file.hpp"

#include <cerrno>
#include <cstdio>
#include <random>
#include <system_error>
#include <utility>

#include "base/input_file.hpp"
#include "raywick/base/error.hpp"
#include "raywick/base/words.hpp"

namespace raywick {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void throwLastError() { throw std::system_error(errno, std::generic_category()); }

cOpenFile open(const fs::path& path, const char* mode) {
  cOpenFile file{std::fopen(path.string().c_str(), mode)};
  if (!file) throwLastError();
  return file;
}

/// Runs @p work, and words what the system refuses as "cannot VERB it".
template <class Work>
auto attempt(const std::string& verb, const fs::path& path, const Work& work) {
  try {
    const fs::file_status status = fs::status(path);
    if (fs::exists(status) && !fs::is_regular_file(status)) {
      const std::string kind = fs::is_directory(status) ? "a folder" : "not a regular file";
      throw cError(path, 0, "cannot " + verb + " it: it is " + kind);
    }
    return work();
  } catch (const std::system_error& error) {
    throw cError(path, 0, "cannot " + verb + " it: " + error.code().message());
  }
}

/// Where @p path leads, even if nothing is there yet. fs::status() has already refused a loop of links.
fs::path followLinks(fs::path path) {
  while (fs::is_symlink(path)) path = path.parent_path() / fs::read_symlink(path);
  return path;
}

/// A new file that takes the place of another only once it is complete. It is made in the same folder,
/// because renaming there is one step that happens or does not.
class cDraft {
 public:
  explicit cDraft(const fs::path& destination)
      : target(followLinks(destination)),
        path(target.parent_path() / (".raywick-" + std::to_string(std::random_device{}()) + ".tmp")) {
    // Renaming would get around a file's write protection, so ask for the right to write it.
    if (fs::exists(target)) open(target, "ab");
    file = open(path, "wbx");  // With "x", it never opens what someone else has put there.
  }

  cDraft(const cDraft&) = delete;
  cDraft& operator=(const cDraft&) = delete;

  ~cDraft() {
    std::error_code ignored;
    if (!isPublished) fs::remove(path, ignored);
  }

  void publish(std::string_view bytes) {
    // The permissions come first, so that a private file's new contents are never open to others.
    if (fs::exists(target)) fs::permissions(path, fs::status(target).permissions() & fs::perms::all);
    if (std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) throwLastError();
    // A full disk may show only now, as the last buffer is written.
    if (std::fclose(file.release()) != 0) throwLastError();
    fs::rename(path, target);
    isPublished = true;
  }

 private:
  fs::path target;
  fs::path path;
  cOpenFile file;
  bool isPublished = false;
};

}  // namespace

cInputFile::cInputFile(fs::path where) : path(std::move(where)) {
  attempt("read", path, [&] {
    file = open(path, "rb");
    byteCount = fs::file_size(path);
  });
}

std::size_t cInputFile::read(std::span<char> room) {
  const std::size_t got = std::fread(room.data(), 1, room.size(), file.get());
  if (std::ferror(file.get()) != 0) {
    throw cError(path, 0, "cannot read it: " + std::generic_category().message(errno));
  }
  return got;
}

std::string readFile(const fs::path& path) {
  cInputFile input{path};
  std::string bytes(input.size(), '\0');
  bytes.resize(input.read(bytes));
  return bytes;
}

void writeFile(const fs::path& path, std::string_view bytes) {
  attempt("write", path, [&] { cDraft{path}.publish(bytes); });
}

void checkWritable(const fs::path& path) {
  attempt("write", path, [&] { const cDraft trial{path}; });
}

std::string extensionOf(const fs::path& path) {
  const std::string extension = path.extension().string();
  return extension.empty() ? extension : lowercase(extension.substr(1));
}

}  // namespace raywick
