/// @file
/// Reading and writing whole files.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace raywick {

/// All bytes of the file at @p path.
/// @throws cError if it cannot be read or is not a regular file: a device or a pipe might never end.
std::string readFile(const std::filesystem::path& path);

/// Makes @p bytes the contents of the file at @p path, whole or not at all: if anything goes wrong, a file
/// that was there stays as it was. A file keeps its permissions, and a symbolic link is written through.
/// @throws cError with the cause.
void writeFile(const std::filesystem::path& path, std::string_view bytes);

/// Finds out before long work whether writeFile() could begin to write @p path, and changes nothing.
/// @throws cError with the cause, if it could not.
void checkWritable(const std::filesystem::path& path);

/// The extension of @p path in lowercase and without its dot, such as "png".
std::string extensionOf(const std::filesystem::path& path);

}  // namespace raywick
