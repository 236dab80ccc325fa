#include "base/line_reader.hpp"

#include <algorithm>
#include <utility>

namespace raywick {
namespace {

/// About a screenful. Any more would only push the first ones out of sight.
constexpr std::size_t mostWarnings = 20;

}  // namespace

cLineReader::cLineReader(std::filesystem::path path, std::optional<char> commentMark,
                         std::optional<char> continuationMark,
                         std::span<const std::string_view> uncutKeywords)
    : file(std::move(path)), blocks(file, commentMark, continuationMark, uncutKeywords) {}

/// @return Where the next block starts, or null at the end of the file.
const char* cLineReader::nextBlock() {
  const std::string_view block = blocks.next();
  isPastLastLine = block.empty();
  // Past the last line, the reader stands at the end of an empty one.
  const std::string_view atHand = isPastLastLine ? "\n" : block;
  cursor = lineStart = atHand.data();
  blockEnd = cursor + atHand.size();
  return isPastLastLine ? nullptr : cursor;
}

double cLineReader::unusualNumber(std::string_view what) {
  double value = 0;
  if (takeWordUpTo(cursor + readLeadingNumber({cursor, blockEnd}, value))) return value;
  const std::optional<double> withComma = toNumber(peekWord());
  if (!withComma) throw expected(std::string{"a number for "}.append(what));
  word();
  return *withComma;
}

std::int64_t cLineReader::integer(std::string_view what) {
  const std::optional<std::int64_t> value = toInteger(peekWord());
  if (!value) throw expected(std::string{"a whole number for "}.append(what));
  word();
  return *value;
}

std::size_t cLineReader::count(std::string_view what, std::size_t bytesEach) {
  const std::int64_t value = integer(what);
  const std::string claim = std::string{what} + " is " + std::to_string(value);
  if (value < 0) throw error(claim + ", but cannot be negative");
  // One more, since the last item needs no space after it.
  const std::size_t bytesLeft = static_cast<std::size_t>(blockEnd - cursor) + blocks.bytesLeft() + 1;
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
