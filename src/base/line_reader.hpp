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
  /// is cut off where that appears. @throws cError if the file cannot be read or is UTF-16.
  explicit cLineReader(std::filesystem::path path, std::optional<char> commentMark = {});

  cLineReader(const cLineReader&) = delete;
  cLineReader& operator=(const cLineReader&) = delete;

  /// Goes to the next line, even if it is blank. @return Whether there is one.
  bool nextLine();

  /// Goes to the next line that has a word. @return Whether there is one.
  bool nextFilledLine();

  /// Goes to the next word, on this line or a later one. @return Whether there is one.
  bool seekWord() { return !atLineEnd() || nextFilledLine(); }

  /// Whether this line has no more words.
  bool atLineEnd() const { return unread.empty(); }

  /// What has not been read of this line, from its next word on.
  std::string_view restOfLine() const { return unread; }

  /// Passes over what is left of this line.
  void skipRestOfLine() { unread = {}; }

  /// The next word on this line, which stays unread. It is empty at the line's end.
  std::string_view peekWord() const {
    std::size_t size = 0;
    while (size < unread.size() && !isBlank(unread[size])) ++size;
    return unread.substr(0, size);
  }

  /// Reads the next word on this line. It is empty at the line's end.
  std::string_view word() {
    const std::string_view next = peekWord();
    advance(next.size());
    return next;
  }

  /// Reads the next word on this line as toNumber() does. @throws cError if it is not a number.
  double number(std::string_view what) {
    double value = 0;
    return tryToRead(value) ? value : unusualNumber(what);
  }

  /// Reads the next word on this line as a whole number. @throws cError if it is not one.
  std::int64_t integer(std::string_view what) {
    std::int64_t value = 0;
    if (!tryToRead(value)) refuseInteger(what);
    return value;
  }

  /// Reads how many items follow, each of at least @p bytesEach bytes with the spaces after its words.
  /// @throws cError if the file is too short for that many, so the count is safe to reserve memory for.
  std::size_t count(std::string_view what, std::size_t bytesEach);

  /// The number of this line, counted from 1.
  std::size_t lineNumber() const { return linesRead; }

  /// An error on this line, to throw.
  cError error(const std::string& cause) const { return errorOn(linesRead, cause); }

  /// An error on @p line, or in the file as a whole if that is 0, to throw.
  cError errorOn(std::size_t line, const std::string& cause) const { return {file, line, cause}; }

  /// The error that the next word is not @p what, to throw.
  cError expected(std::string_view what) const;

  /// Notes a warning on this line, unless there is one with this cause already, or a screenful of others.
  void warn(const std::string& cause) { warnOn(linesRead, cause); }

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

  void advance(std::size_t letters) {
    while (letters < unread.size() && isBlank(unread[letters])) ++letters;
    unread.remove_prefix(letters);
  }

  /// Reads a number in one pass, without first looking for the end of its word.
  template <class Number>
  bool tryToRead(Number& value) {
    const std::size_t size = readLeadingNumber(unread, value);
    if (size == 0 || (size < unread.size() && !isBlank(unread[size]))) return false;
    advance(size);
    return true;
  }

  double unusualNumber(std::string_view what);
  [[noreturn]] void refuseInteger(std::string_view what) const;

  std::filesystem::path file;
  std::string bytes;
  std::string_view unread;
  std::size_t nextLineStart = 0;
  std::size_t linesRead = 0;
  bool isPastLastLine = false;
  cFinder lineFeed{'\n'};
  cFinder carriageReturn{'\r'};
  std::optional<cFinder> comment;
  std::vector<cMessage> noted;
};

}  // namespace raywick
