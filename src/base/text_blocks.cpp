#include "base/text_blocks.hpp"

#include <algorithm>

#include "raywick/base/error.hpp"
#include "raywick/base/words.hpp"

namespace raywick {
namespace {

constexpr std::size_t none = std::string_view::npos;
constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// Fits in any second-level cache, and is enough to make the cost of asking the system for it small.
constexpr std::size_t usualBlockSize = 128 * 1024;

std::string_view viewOf(std::span<char> block) { return {block.data(), block.size()}; }

/// @p block without the blanks that ending its last line early has left behind.
std::span<char> wholeLinesOf(std::span<char> block) { return block.first(viewOf(block).rfind('\n') + 1); }

/// Ends a line at @p newEnd, not at @p oldEnd. What lay between turns into blanks at the start of the next.
void endLineEarly(std::span<char> block, std::size_t newEnd, std::size_t oldEnd) {
  std::ranges::fill(block.subspan(newEnd + 1, oldEnd - newEnd), ' ');
  block[newEnd] = '\n';
}

void unifyLineEnds(std::span<char> block, bool keepsIndents) {
  const std::string_view text = viewOf(block);
  for (std::size_t at = text.find('\r'); at != none; at = text.find('\r', at)) {
    const bool isCrlf = text.substr(at).starts_with("\r\n");
    if (isCrlf && keepsIndents) {
      block[at] = ' ';
    } else {
      endLineEarly(block, at, isCrlf ? at + 1 : at);
    }
  }
}

/// Text that is copied from a web page has no-break spaces. Each takes two bytes, so the rest of its line
/// moves up, which keeps the columns.
void unifySpaces(std::span<char> block) {
  constexpr std::string_view noBreakSpace = "\xC2\xA0";
  const std::string_view text = viewOf(block);
  for (std::size_t at = text.find(noBreakSpace); at != none; at = text.find(noBreakSpace, at)) {
    std::size_t kept = at;
    while (text[at] != '\n') {
      const bool isSpace = text.substr(at).starts_with(noBreakSpace);
      block[kept++] = isSpace ? ' ' : text[at];
      at += isSpace ? noBreakSpace.size() : 1;
    }
    std::ranges::fill(block.subspan(kept, at - kept), ' ');
  }
}

void blankComments(std::span<char> block, char mark, std::span<const std::string_view> uncutKeywords) {
  const std::string_view text = viewOf(block);
  for (std::size_t at = text.find(mark); at != none; at = text.find(mark, at)) {
    const std::size_t start = text.rfind('\n', at) + 1;  // On the first line, `none` + 1 is 0.
    const std::string_view before = trimmed(text.substr(start, at - start));
    const std::size_t end = text.find('\n', at);
    if (std::ranges::none_of(uncutKeywords,
                             [&](std::string_view word) { return before.starts_with(word); })) {
      endLineEarly(block, at, end);
    }
    at = end;
  }
}

/// Joins the line that has a continuation mark at @p at to all that go on from it. @return Where they end.
std::size_t joinLines(std::span<char> block, std::size_t at, char mark) {
  const std::string_view text = viewOf(block);
  std::size_t kept = at;  // The words move up to here, and leave room after them for the lost breaks.
  std::size_t breaks = 0;
  for (bool goesOn = true; goesOn && at < text.size(); ++breaks) {
    const std::size_t end = text.find('\n', at);
    const std::string_view part = trimmed(text.substr(at, end - at));
    goesOn = part.ends_with(mark);
    for (const char letter : part) block[kept++] = letter;
    if (goesOn) block[kept - 1] = ' ';
    at = end + 1;
  }
  std::ranges::fill(block.subspan(kept, at - kept), ' ');
  std::ranges::fill(block.subspan(kept, breaks), '\n');
  return at;
}

void joinContinuedLines(std::span<char> block, char mark) {
  const std::string_view text = viewOf(block);
  for (std::size_t at = text.find(mark); at != none; at = text.find(mark, at)) {
    const bool isLast = text[text.find_first_not_of(" \t", at + 1)] == '\n';
    at = isLast ? joinLines(block, at, mark) : at + 1;
  }
}

}  // namespace

cTextBlocks::cTextBlocks(const std::filesystem::path& path, std::optional<char> commentMark,
                         std::optional<char> continuationMark,
                         std::span<const std::string_view> uncutKeywords)
    : file(path), input(path), comment(commentMark), continuation(continuationMark), uncut(uncutKeywords) {
  readMore();
  checkEncoding();
}

void cTextBlocks::checkEncoding() {
  const std::string_view text{buffer.data(), filled};
  // UTF-16 begins with a mark of its own, or else with a letter of which one byte is zero.
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") || text.substr(0, 2).find('\0') != none) {
    throw cError(file, 1, "the file is UTF-16, or not text at all: save it as UTF-8");
  }
  if (text.starts_with(byteOrderMark)) blockEnd = bytesHandedOut = byteOrderMark.size();
}

void cTextBlocks::readMore() {
  // Doubling keeps the time for a very long line in proportion to its length.
  const std::size_t wanted = std::max(std::min(usualBlockSize, input.size() + 1), filled);
  if (buffer.size() <= filled + wanted) buffer.resize(filled + wanted + 1);  // One more for a last LF.
  const std::size_t got = input.read(std::span{buffer}.subspan(filled, wanted));
  filled += got;
  isAllRead = got < wanted;
}

/// Where the last line in #buffer ends that surely does not go on, or 0 if there is none.
std::size_t cTextBlocks::endOfWholeLines() const {
  std::string_view text{buffer.data(), filled};
  if (text.ends_with('\r')) text.remove_suffix(1);  // Its LF may be yet to come.
  // With no break at all, `none` + 1 is 0.
  const auto afterLastBreak = [](std::string_view part) { return part.find_last_of("\r\n") + 1; };
  text = text.substr(0, afterLastBreak(text));
  while (continuation && !text.empty()) {
    const std::size_t start = afterLastBreak(text.substr(0, text.size() - (text.ends_with("\r\n") ? 2 : 1)));
    if (text.find(*continuation, start) == none) break;
    text = text.substr(0, start);
  }
  return text.size();
}

std::string_view cTextBlocks::next() {
  filled -= blockEnd;
  std::char_traits<char>::move(buffer.data(), buffer.data() + blockEnd, filled);
  blockEnd = endOfWholeLines();
  while (blockEnd == 0 && !isAllRead) {
    readMore();
    blockEnd = endOfWholeLines();
  }
  if (filled == 0) return {};
  if (blockEnd == 0) {
    if (buffer[filled - 1] != '\n') buffer[filled++] = '\n';
    blockEnd = filled;
  }
  bytesHandedOut += blockEnd;

  const std::span<char> block = std::span{buffer}.first(blockEnd);
  unifyLineEnds(block, keepsIndents);
  unifySpaces(block);
  if (comment) blankComments(block, *comment, uncut);
  if (continuation) joinContinuedLines(wholeLinesOf(block), *continuation);
  return viewOf(wholeLinesOf(block));
}

}  // namespace raywick
