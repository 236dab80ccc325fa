#include "cli/values.hpp"

#include <charconv>
#include <vector>

#include "raywick/base/file.hpp"
#include "raywick/image/image_file.hpp"

namespace raywick::cli {
namespace {

/// Past this, zooming or sliding shows nothing but the rounding of floats.
constexpr double largestFactor = 1e9;

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  while (true) {
    const std::size_t end = text.find_first_of(separators);
    parts.push_back(trimmed(text.substr(0, end)));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

}  // namespace

void refuse(const std::string& expected, std::string_view text) {
  throw cError("expected " + expected + ", but found " + inQuotes(text));
}

int toCount(std::string_view text, int lowest, int highest) {
  const std::optional<std::int64_t> value = toInteger(text);
  if (!value || *value < lowest || *value > highest) {
    refuse("a whole number from " + std::to_string(lowest) + " to " + std::to_string(highest), text);
  }
  return static_cast<int>(*value);
}

cSize toSize(std::string_view text) {
  const std::vector<std::string_view> sides = split(text, "xX");
  if (sides.size() != 2) refuse("a width and a height, as in 1280x720", text);
  const cSize size{toCount(sides[0], 1, maxImageSide), toCount(sides[1], 1, maxImageSide)};
  checkedPixelCount(size.width, size.height);
  return size;
}

cVectorD toVector(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, ",");
  const auto coordinate = [&](std::size_t axis) {
    const std::optional<double> value = parts.size() == 3 ? toNumber(parts[axis]) : std::nullopt;
    if (!value) refuse("three numbers with commas between them, as in 1,-2.5,3", text);
    return *value;
  };
  return {coordinate(0), coordinate(1), coordinate(2)};
}

cVector toDirection(std::string_view text) {
  const cVectorD direction = toVector(text);
  if (direction == cVectorD::O) refuse("a direction", text);
  return normalize(direction / magnitude(direction)).as<float>();
}

double toDegrees(std::string_view text) {
  const std::optional<double> value = toNumber(text);
  if (!value) refuse("a number of degrees", text);
  return *value;
}

float toFov(std::string_view text) {
  const auto angle = static_cast<float>(limited(toDegrees(text), 0, 180));
  if (angle == 0 || angle == 180) refuse("an angle between 0 and 180 degrees", text);
  return radians(angle);
}

float toCreaseAngle(std::string_view text) {
  const double angle = toDegrees(text);
  if (angle < 0 || angle > 180) refuse("an angle from 0 to 180 degrees", text);
  return minimum(radians(static_cast<float>(angle)), pi);
}

float toFactor(std::string_view text) {
  const std::optional<double> value = toNumber(text);
  if (!value || abs(*value) > largestFactor) refuse("a number from -1e9 to 1e9", text);
  return static_cast<float>(*value);
}

float toStretch(std::string_view text) {
  constexpr double mostStretch = 1e4;  // Much more, and a sphere is too thin a needle to hide lines with.
  const std::optional<double> value = toNumber(text);
  if (!value || abs(*value) > mostStretch) refuse("a number from -10000 to 10000", text);
  return static_cast<float>(*value);
}

float toPositive(std::string_view text) {
  const std::optional<double> value = toNumber(text);
  if (!value || *value < 1 / largestFactor || *value > largestFactor) {
    refuse("a number from 1e-9 to 1e9", text);
  }
  return static_cast<float>(*value);
}

cPan toPan(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, ",");
  if (parts.size() != 2) refuse("two numbers with a comma between them, as in 0.25,-0.1", text);
  return {toFactor(parts[0]), toFactor(parts[1])};
}

cVector toAngles(std::string_view text) {
  const cVectorD angles = toVector(text);
  const auto inRadians = [](double angle) { return radians(static_cast<float>(std::fmod(angle, 360))); };
  return {inRadians(angles.x), inRadians(angles.y), inRadians(angles.z)};
}

cPixel toScreenColor(std::string_view text) {
  if (equalIgnoringCase(text, "black")) return packPixel(0, 0, 0);
  if (equalIgnoringCase(text, "white")) return packPixel(255, 255, 255);
  if (const std::vector<std::string_view> levels = split(text, ","); levels.size() == 3) {
    return packPixel(toCount(levels[0], 0, 255), toCount(levels[1], 0, 255), toCount(levels[2], 0, 255));
  }
  const std::size_t prefix = text.starts_with('#') ? 1 : equalIgnoringCase(text.substr(0, 2), "0x") ? 2 : 0;
  const char* const end = text.data() + text.size();
  cPixel color = 0;
  if (text.size() != prefix + 6 || std::from_chars(&text[prefix], end, color, 16).ptr != end) {
    refuse("black, white, six hex digits as in 1a2b3c, or three levels as in 26,43,60", text);
  }
  return packPixel(0, 0, 0) | color;
}

std::filesystem::path toPath(std::string_view text) { return text; }

std::filesystem::path toDrawingPath(std::string_view text) {
  const std::string extension = extensionOf(text);
  if (extension != "png" && extension != "ppm" && extension != "svg") {
    refuse("a name that ends in .png, .ppm or .svg", text);
  }
  return text;
}

std::filesystem::path toPicturePath(std::string_view text) {
  checkImageExtension(text);
  return text;
}

std::filesystem::path toHeaderPath(std::string_view text) {
  const std::string extension = extensionOf(text);
  if (extension == "hpp" || extension == "h" || extension == "hh" || extension == "hxx") return text;
  throw cError(inQuotes(text) + " is not a header's name: it must end in .hpp, .h, .hh or .hxx");
}

std::uint64_t toSeed(std::string_view text) {
  const std::optional<std::int64_t> value = toInteger(text);
  if (!value || *value < 0) refuse("a whole number from 0 to 9223372036854775807", text);
  return static_cast<std::uint64_t>(*value);
}

cPixelPlace toPixelPlace(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, ",");
  if (parts.size() != 2) refuse("a column and a row, as in 640,360", text);
  return {toCount(parts[0], 0, maxImageSide - 1), toCount(parts[1], 0, maxImageSide - 1)};
}

cRegion toRegion(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, "+");
  if (parts.size() != 3) refuse("a size and its top left pixel, as in 320x180+640+0", text);
  return {toSize(parts[0]), {toCount(parts[1], 0, maxImageSide - 1), toCount(parts[2], 0, maxImageSide - 1)}};
}

cFrameRange toFrameRange(std::string_view text) {
  const std::vector<std::string_view> ends = split(text, "-");
  if (ends.size() > 2 || ends.front().empty() || ends.back().empty()) {
    refuse("a frame's number or a range, as in 7 or 0-29", text);
  }
  const cFrameRange range{toCount(ends.front(), 0, maxFrames - 1), toCount(ends.back(), 0, maxFrames - 1)};
  if (range.first > range.last) refuse("a range that does not run backward", text);
  return range;
}

float toStops(std::string_view text) {
  const std::optional<double> value = toNumber(text);
  if (!value || abs(*value) > maxExposure) refuse("a number from -64 to 64", text);
  return static_cast<float>(*value);
}

float toAperture(std::string_view text) {
  const std::optional<double> value = toNumber(text);
  if (!value || *value < 0 || *value > largestFactor) refuse("a width from 0 to 1e9", text);
  return static_cast<float>(*value);
}

}  // namespace raywick::cli
