/// @file
/// Reading the value of an option. Each function throws cError, saying what it expected and what it found.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "cli/arguments.hpp"
#include "raywick/base/words.hpp"

namespace raywick::cli {

/// About an hour of film.
inline constexpr int maxFrames = 100000;

[[noreturn]] void refuse(const std::string& expected, std::string_view text);

int toCount(std::string_view text, int lowest, int highest);
std::uint64_t toSeed(std::string_view text);
cFrameRange toFrameRange(std::string_view text);

float toFactor(std::string_view text);    ///< From -1e9 to 1e9.
float toStretch(std::string_view text);   ///< From -10000 to 10000.
float toPositive(std::string_view text);  ///< From 1e-9 to 1e9.
float toStops(std::string_view text);
float toAperture(std::string_view text);

// Angles are typed in degrees. All but the first of these give radians.
double toDegrees(std::string_view text);
float toFov(std::string_view text);
float toCreaseAngle(std::string_view text);
cVector toAngles(std::string_view text);

cVectorD toVector(std::string_view text);
cVector toDirection(std::string_view text);

cSize toSize(std::string_view text);
cPixelPlace toPixelPlace(std::string_view text);
cRegion toRegion(std::string_view text);
cPan toPan(std::string_view text);
cPixel toScreenColor(std::string_view text);

std::filesystem::path toPath(std::string_view text);
std::filesystem::path toDrawingPath(std::string_view text);
std::filesystem::path toPicturePath(std::string_view text);
std::filesystem::path toHeaderPath(std::string_view text);

/// Reads one of @p names as the value of @p Choice that has the same place in its list.
template <class Choice, std::size_t Count>
auto oneOf(const std::array<std::string_view, Count>& names) {
  return [names](std::string_view text) {
    std::string list;
    for (std::size_t index = 0; index < Count; ++index) {
      if (equalIgnoringCase(text, names[index])) return static_cast<Choice>(index);
      list.append(index == 0 ? "" : index + 1 < Count ? ", " : " or ").append(names[index]);
    }
    refuse(list, text);
  };
}

}  // namespace raywick::cli
