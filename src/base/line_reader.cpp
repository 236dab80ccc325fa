#include "base/line_reader.hpp"

#include <algorithm>
#include <utility>

#include "raywick/base/file.hpp"

namespace raywick {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// About a screenful. Any more would only push the first ones out of sight.
constexpr std::size_t mostWarnings = 20;

/// UTF-16 begins with a mark of its own, or else with a letter of which one byte is zero.
bool isUtf16(std::string_view text) {
  return text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") ||
         text.substr(0, 2).find('\0') != std::string_view::npos;
}

}  // namespace

cLineReader::cLineReader(std::filesystem::path path, std::optional<char> commentMark,
                         std::optional<char> continuationMark)
    : file(std::move(path)), bytes(readFile(file)) {
  if (isUtf16(bytes)) throw errorOn(1, "the file is UTF-16, or not text at all: save it as UTF-8");
  if (bytes.starts_with(byteOrderMark)) nextLineStart = byteOrderMark.size();
  if (commentMark) comment = cFinder{*commentMark};
  if (continuationMark) continuation = cFinder{*continuationMark};
}

std::size_t cLineReader::cFinder::next(std::string_view text, std::size_t from) {
  if (found <= from) found = std::min(text.find(mark, from), text.size());
  return found;
}

/// Moves #nextLineStart on by one line. @return Where the words of that line end.
inline std::size_t cLineReader::passLine() {
  const std::string_view text = bytes;
  const std::size_t start = nextLineStart;
  const std::size_t end = std::min(lineFeed.next(text, start), carriageReturn.next(text, start));
  nextLineStart = end + (bytes[end] == '\r' && bytes[end + 1] == '\n' ? 2 : 1);
  ++linesRead;
  return comment ? std::min(end, comment->next(text, start)) : end;
}

/// Blanks out each continuation mark and the line break after it. @return Where the joined line ends.
std::size_t cLineReader::joinContinuedLines(std::size_t start, std::size_t end) {
  while (true) {
    const std::string_view part = trimmed(std::string_view{bytes}.substr(start, end - start));
    if (!part.ends_with(continuation->mark)) return end;
    start = std::min(nextLineStart, bytes.size());
    std::fill(bytes.data() + (&part.back() - bytes.data()), bytes.data() + start, ' ');
    if (start == bytes.size()) return start;
    end = passLine();
  }
}

bool cLineReader::nextLine() {
  const std::size_t start = nextLineStart;
  isPastLastLine = start >= bytes.size();
  if (isPastLastLine) {
    skipRestOfLine();
    return false;
  }
  std::size_t end = passLine();
  thisLine = linesRead;
  if (continuation && continuation->next(bytes, start) < end) end = joinContinuedLines(start, end);
  lineEnd = bytes.data() + end;
  advanceTo(bytes.data() + start);
  return true;
}

double cLineReader::unusualNumber(std::string_view what) {
  if (double value = 0; takeWordUpTo(cursor + readLeadingNumber(restOfLine(), value))) return value;
  const std::optional<double> value = toNumber(peekWord());  // It may have a decimal comma.
  if (!value) throw expected(std::string{"a number for "}.append(what));
  word();
  return *value;
}

void cLineReader::refuseInteger(std::string_view what) const {
  throw expected(std::string{"a whole number for "}.append(what));
}

std::size_t cLineReader::count(std::string_view what, std::size_t bytesEach) {
  const std::int64_t value = integer(what);
  const std::string claim = std::string{what} + " is " + std::to_string(value);
  if (value < 0) throw error(claim + ", but cannot be negative");
  // One more for this line's end, and one since the last item needs no space after it.
  const std::size_t bytesLeft =
      restOfLine().size() + 2 + (bytes.size() - std::min(nextLineStart, bytes.size()));
  if (std::cmp_greater(value, bytesLeft / bytesEach)) {
    throw error(claim + ", but the file is too short to hold that many");
  }
  return static_cast<std::size_t>(value);
}

cError cLineReader::expected(std::string_view what) const {
  std::string cause = std::string{"expected "}.append(what);
  if (atLineEnd()) return error(cause + (isPastLastLine ? ", but the file ends" : ", but the line ends"));
  return error(cause + ", but found " + inQuotes(peekWord()));
}

void cLineReader::warnOn(std::size_t line, const std::string& cause) {
  if (noted.size() > mostWarnings || std::ranges::count(noted, cause, &cMessage::cause) > 0) return;
  noted.push_back({file, line, noted.size() < mostWarnings ? cause : "further warnings are left out"});
}

}  // namespace raywick
