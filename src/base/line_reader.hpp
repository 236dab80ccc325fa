/// @file
/// The one way that text formats are read: line by line, and word by word within a line.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/numbers.hpp"
#include "base/text_blocks.hpp"
#include "raywick/base/error.hpp"
#include "raywick/base/words.hpp"

namespace raywick {

/// Walks through a text file, and knows which line to blame.
///
/// Lines may end in LF, CRLF or CR, and a UTF-8 byte-order mark may lead. Spaces and tabs part the words.
/// The views that it returns last until it goes to another line. Where a function takes `what`, that names
/// the value for an error message, as in "a sphere's radius".
class cLineReader {
 public:
  /// Opens the file at @p path, and stands before its first line. If there is a @p commentMark, each line
  /// is cut off where that appears. If there is a @p continuationMark, a line that ends in it goes on with
  /// the next. A line that begins with one of @p uncutKeywords, which must outlive the reader, is not cut
  /// off.
  /// @throws cError if the file cannot be read or is UTF-16.
  explicit cLineReader(std::filesystem::path path, std::optional<char> commentMark = {},
                       std::optional<char> continuationMark = {},
                       std::span<const std::string_view> uncutKeywords = {});

  cLineReader(const cLineReader&) = delete;
  cLineReader& operator=(const cLineReader&) = delete;

  /// Goes to the next line, even if it is blank. @return Whether there is one.
  bool nextLine() {
    if (!atLineEnd()) skipRestOfLine();
    const char* const start = cursor + 1 == blockEnd ? nextBlock() : cursor + 1;
    if (start == nullptr) return false;
    ++thisLine;
    lineStart = start;
    advanceTo(start);
    return true;
  }

  /// Goes to the next line that has a word. @return Whether there is one.
  bool nextFilledLine() {
    while (nextLine()) {
      if (!atLineEnd()) return true;
    }
    return false;
  }

  /// Goes to the next word, on this line or a later one. @return Whether there is one.
  bool seekWord() { return !atLineEnd() || nextFilledLine(); }

  /// Whether this line has no more words.
  bool atLineEnd() const { return *cursor == '\n'; }

  /// What has not been read of this line, from its next word on.
  std::string_view restOfLine() const {
    const std::string_view rest{cursor, blockEnd};
    return rest.substr(0, rest.find('\n'));
  }

  /// Makes wholeLine() exact, for a format without marks in which indents count. Call it before reading.
  void keepIndents() { blocks.keepIndents(); }

  /// All of this line, with its indent, and perhaps with blanks added at its end.
  std::string_view wholeLine() const { return {lineStart, cursor + restOfLine().size()}; }

  /// Where the next word starts, for the scanners of numbers.hpp.
  const char* position() const { return cursor; }

  /// Passes over what is left of this line.
  void skipRestOfLine() { cursor += restOfLine().size(); }

  /// The next word on this line, which stays unread. It is empty at the line's end.
  std::string_view peekWord() const {
    const char* end = cursor;
    while (*end != '\n' && !isBlank(*end)) ++end;
    return {cursor, end};
  }

  /// Reads the next word on this line. It is empty at the line's end.
  std::string_view word() {
    const std::string_view next = peekWord();
    advanceTo(cursor + next.size());
    return next;
  }

  /// Passes over the next word, if it ends just at @p end, a place in restOfLine(). That lets a number be
  /// read in one pass, without first looking for the end of its word. @return Whether it does.
  bool takeWordUpTo(const char* end) {
    if (end == cursor) return false;
    if (*end == ' ' && end[1] > ' ') {
      cursor = end + 1;  // One space is by far the most usual.
    } else if (*end == '\n' || isBlank(*end)) {
      advanceTo(end);
    } else {
      return false;
    }
    return true;
  }

  /// Reads the next word on this line as toNumber() does. @throws cError if it is not a number.
  RAYWICK_INLINE double number(std::string_view what) {
    double value = 0;
    return takeWordUpTo(scanShortDecimal(cursor, value)) ? value : unusualNumber(what);
  }

  /// Reads the next word on this line as a whole number. @throws cError if it is not one.
  std::int64_t integer(std::string_view what);

  /// Reads how many items follow, each of at least @p bytesEach bytes with the spaces after its words.
  /// @throws cError if the file is too short for that many, so the count is safe to reserve memory for.
  std::size_t count(std::string_view what, std::size_t bytesEach);

  /// The file that it reads.
  const std::filesystem::path& path() const { return file; }

  /// How many bytes the file has.
  std::size_t size() const { return blocks.fileSize(); }

  /// The number of this line, counted from 1. For a continued line, it is that of its first part.
  std::size_t lineNumber() const { return thisLine; }

  /// An error on this line, to throw.
  cError error(const std::string& cause) const { return errorOn(thisLine, cause); }

  /// An error on @p line, or in the file as a whole if that is 0, to throw.
  cError errorOn(std::size_t line, const std::string& cause) const { return {file, line, cause}; }

  /// The error that the next word is not @p what, to throw.
  cError expected(std::string_view what) const;

  /// Notes a warning on this line, unless there is one with this cause already, or a screenful of others.
  void warn(const std::string& cause) { warnOn(thisLine, cause); }

  /// As warn(), on @p line.
  void warnOn(std::size_t line, const std::string& cause);

  /// The warnings so far.
  const std::vector<cMessage>& warnings() const { return noted; }

 private:
  void advanceTo(const char* place) {
    while (isBlank(*place)) ++place;
    cursor = place;
  }

  [[gnu::cold]] const char* nextBlock();
  double unusualNumber(std::string_view what);

  std::filesystem::path file;
  cTextBlocks blocks;
  const char* cursor = "\n";          ///< At the next word, or at the LF that ends this line.
  const char* blockEnd = cursor + 1;  ///< Just past the LF of the last line that is at hand.
  const char* lineStart = cursor;
  std::size_t thisLine = 0;
  bool isPastLastLine = false;
  std::vector<cMessage> noted;
};

}  // namespace raywick
