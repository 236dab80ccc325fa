/// @file
/// A text file as blocks of plain lines, whatever program saved it.
#pragma once

#include <algorithm>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/input_file.hpp"

namespace raywick {

/// Hands out a file in blocks of whole lines, each small enough to stay in the processor's cache.
///
/// It overwrites whatever is not words with blanks: the byte-order mark, comments, and the breaks within a
/// continued line. Every line then ends in one LF, so that whoever reads the words has just one letter to
/// look out for. Lines keep their numbers: a continued line is followed by a blank one for each break that it
/// lost.
class cTextBlocks {
 public:
  /// Blocks of the file at @p path. A comment runs from a @p commentMark to the line's end, and a line whose
  /// last letter is a @p continuationMark goes on with the next. Lines that begin with one of @p
  /// uncutKeywords have no comments. @throws cError if the file cannot be read or is UTF-16.
  cTextBlocks(const std::filesystem::path& path, std::optional<char> commentMark,
              std::optional<char> continuationMark, std::span<const std::string_view> uncutKeywords);

  /// The next block, which ends in LF and replaces the one before. It is empty at the end of the file.
  /// @throws cError if the file cannot be read.
  std::string_view next();

  /// From now on, the blank that is left of a CRLF ends its own line, where it cannot be taken for an indent.
  void keepIndents() { keepsIndents = true; }

  /// How many bytes the file has.
  std::size_t fileSize() const { return input.size(); }

  /// How many bytes of the file come after the latest block.
  std::size_t bytesLeft() const { return input.size() - std::min(input.size(), bytesHandedOut); }

 private:
  void readMore();
  void checkEncoding();
  std::size_t endOfWholeLines() const;

  std::filesystem::path file;
  cInputFile input;
  std::optional<char> comment;
  std::optional<char> continuation;
  std::span<const std::string_view> uncut;
  std::string buffer;
  std::size_t filled = 0;  ///< How much of #buffer holds text.
  /// Where the latest block ends in it. The start of an unfinished line follows.
  std::size_t blockEnd = 0;
  std::size_t bytesHandedOut = 0;
  bool isAllRead = false;
  bool keepsIndents = false;
};

}  // namespace raywick
