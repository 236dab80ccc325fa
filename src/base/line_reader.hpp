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
#include "raywick/base/error.hpp"
#include "raywick/base/words.hpp"

namespace raywick {

/// Walks through a text file, and knows which line to blame.
///
/// Lines may end in LF, CRLF or CR, and a UTF-8 byte-order mark may lead. Spaces and tabs part the words.
/// The views that it returns last as long as it does. Where a function takes `what`, that names the value
/// for an error message, as in "a sphere's radius".
class cLineReader {
 public:
  /// Reads the file at @p path, and stands before its first line. If there is a @p commentMark, each line
  /// is cut off where that appears. If there is a @p continuationMark, a line that ends in it goes on with
  /// the next. @throws cError if the file cannot be read or is UTF-16.
  explicit cLineReader(std::filesystem::path path, std::optional<char> commentMark = {},
                       std::optional<char> continuationMark = {});

  cLineReader(const cLineReader&) = delete;
  cLineReader& operator=(const cLineReader&) = delete;

  /// Goes to the next line, even if it is blank. @return Whether there is one.
  bool nextLine();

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
  bool atLineEnd() const { return cursor == lineEnd; }

  /// What has not been read of this line, from its next word on. The letter after it is there to be
  /// looked at, and is no part of a number.
  std::string_view restOfLine() const { return {cursor, lineEnd}; }

  /// Passes over what is left of this line.
  void skipRestOfLine() { cursor = lineEnd; }

  /// The next word on this line, which stays unread. It is empty at the line's end.
  std::string_view peekWord() const {
    const char* end = cursor;
    while (end != lineEnd && !isBlank(*end)) ++end;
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
    if (end == cursor || (!isBlank(*end) && end != lineEnd)) return false;
    advanceTo(end);
    return true;
  }

  /// Reads the next word on this line as toNumber() does. @throws cError if it is not a number.
  double number(std::string_view what) {
    double value = 0;
    return takeWordUpTo(scanShortDecimal(cursor, value)) ? value : unusualNumber(what);
  }

  /// Reads the next word on this line as a whole number. @throws cError if it is not one.
  std::int64_t integer(std::string_view what) {
    std::int64_t value = 0;
    if (!takeWordUpTo(cursor + readLeadingNumber(restOfLine(), value))) refuseInteger(what);
    return value;
  }

  /// Reads how many items follow, each of at least @p bytesEach bytes with the spaces after its words.
  /// @throws cError if the file is too short for that many, so the count is safe to reserve memory for.
  std::size_t count(std::string_view what, std::size_t bytesEach);

  /// How many bytes the file has.
  std::size_t size() const { return bytes.size(); }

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
  /// Finds one mark again and again. Remembering where it is next means that the file is searched once, at
  /// the speed of `memchr`, even if the mark is nowhere in it.
  struct cFinder {
    char mark = 0;
    std::size_t found = 0;

    std::size_t next(std::string_view text, std::size_t from);
  };

  void advanceTo(const char* place) {
    while (isBlank(*place)) ++place;
    cursor = place;
  }

  std::size_t passLine();
  std::size_t joinContinuedLines(std::size_t start, std::size_t end);
  double unusualNumber(std::string_view what);
  [[noreturn]] void refuseInteger(std::string_view what) const;

  std::filesystem::path file;
  std::string bytes;
  const char* cursor = bytes.data();  ///< At the next word, or at #lineEnd.
  const char* lineEnd =
      cursor;  ///< At a line break, a comment mark or the zero after the file: never a blank.
  std::size_t nextLineStart = 0;
  std::size_t linesRead = 0;
  std::size_t thisLine = 0;
  bool isPastLastLine = false;
  cFinder lineFeed{'\n'};
  cFinder carriageReturn{'\r'};
  std::optional<cFinder> comment;
  std::optional<cFinder> continuation;
  std::vector<cMessage> noted;
};

}  // namespace raywick
