#include "image/netpbm.hpp"

#include <algorithm>
#include <bit>
#include <climits>

#include "image/picture_checks.hpp"
#include "raywick/base/words.hpp"

namespace raywick {
namespace {

namespace fs = std::filesystem;

/// Takes a word off @p bytes, with the comments before it and the one blank or line end that follows it.
std::string_view takeWord(std::string_view& bytes) {
  constexpr std::string_view blanks = " \t\r\n";
  const auto skip = [&](std::size_t count) { bytes.remove_prefix(std::min(count, bytes.size())); };
  for (skip(bytes.find_first_not_of(blanks)); bytes.starts_with('#'); skip(bytes.find_first_not_of(blanks))) {
    skip(bytes.find_first_of("\r\n"));
  }
  const std::string_view word = bytes.substr(0, bytes.find_first_of(blanks));
  skip(word.size() + 1);
  return word;
}

/// Takes a whole number of a header off @p bytes. Anything else counts as 0.
int takeCount(std::string_view& bytes) {
  return static_cast<int>(std::clamp<std::int64_t>(toInteger(takeWord(bytes)).value_or(0), 0, INT_MAX));
}

/// One byte more than the @p size of the values is the LF of a header whose lines end in CRLF.
void dropLineFeed(std::string_view& bytes, std::size_t size) {
  if (bytes.size() == size + 1 && bytes.data()[-1] == '\r' && bytes.front() == '\n') bytes.remove_prefix(1);
}

}  // namespace

bool isPnm(std::string_view bytes) {
  return bytes.starts_with("P2") || bytes.starts_with("P3") || bytes.starts_with("P5") ||
         bytes.starts_with("P6");
}

cImage decodePnm(const fs::path& path, std::string_view bytes) {
  const bool isText = bytes[1] == '2' || bytes[1] == '3';
  const bool isGray = bytes[1] == '2' || bytes[1] == '5';
  bytes.remove_prefix(2);
  const int width = takeCount(bytes);
  const int height = takeCount(bytes);
  const int white = takeCount(bytes);
  if (white < 1 || white > UINT16_MAX) {
    throw unreadable(path, "its header must have a width, a height and a highest level from 1 to 65535");
  }
  const std::size_t levelSize = white > UINT8_MAX && !isText ? 2 : 1;
  const std::size_t pixelSize = (isGray ? 1 : 3) * levelSize;
  checkSize(path, width, height, bytes.size() / pixelSize);

  cImage picture{width, height};
  dropLineFeed(bytes, picture.pixels().size() * pixelSize);
  const auto takeText = [&] {
    const std::string_view word = takeWord(bytes);
    if (const std::optional<std::int64_t> level = toInteger(word)) return *level;
    throw unreadable(path, word.empty() ? "it is cut short" : inQuotes(word) + " is not a whole number");
  };
  const auto takeBinary = [&] {
    std::int64_t level = 0;
    for (const char byte : bytes.substr(0, levelSize)) level = level * 256 + static_cast<unsigned char>(byte);
    bytes.remove_prefix(levelSize);
    return level;
  };
  const auto next = [&] {
    const auto level =
        static_cast<int>(std::clamp<std::int64_t>(isText ? takeText() : takeBinary(), 0, white));
    return (level * UINT8_MAX + white / 2) / white;
  };
  for (cPixel& pixel : picture.pixels()) {
    const int red = next();
    const int green = isGray ? red : next();
    pixel = packPixel(red, green, isGray ? red : next());
  }
  return picture;
}

cFloatImage decodePfm(const fs::path& path, std::string_view bytes) {
  const bool isGray = takeWord(bytes) == "Pf";
  const int width = takeCount(bytes);
  const int height = takeCount(bytes);
  const double scale = toNumber(takeWord(bytes)).value_or(0);  // Its sign gives the order of the bytes.
  if (scale == 0) throw unreadable(path, "its PFM header must have a width, a height and a scale");
  const std::size_t pixelSize = (isGray ? 1 : 3) * sizeof(float);
  checkSize(path, width, height, bytes.size() / pixelSize);

  cFloatImage picture{width, height};
  dropLineFeed(bytes, picture.pixels().size() * pixelSize);
  const auto next = [&] {
    std::uint32_t bits = 0;
    for (std::size_t at = 0; at < sizeof bits; ++at)
      bits = bits << 8U | static_cast<unsigned char>(bytes[scale < 0 ? 3 - at : at]);
    bytes.remove_prefix(sizeof bits);
    return std::bit_cast<float>(bits);
  };
  for (int y = height - 1; y >= 0; --y) {
    for (int x = 0; x < width; ++x)
      picture.at(x, y) = isGray ? cColor::gray(next()) : cColor{next(), next(), next()};
  }
  return picture;
}

}  // namespace raywick
