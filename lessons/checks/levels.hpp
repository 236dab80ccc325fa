// The mistakes in turning light into a screen's level, for each check whose result is one.
#pragma once

#include "checks/checker.hpp"

namespace raywick::checks {

/// A level may be rounded to a whole one.
inline constexpr float levelTolerance = 0.6F;

inline constexpr cMistake gammaAsAPower{
    "a gamma of 2.2", "Nearly. The power 1 / 2.2 is only a likeness of the sRGB curve: use srgbLevel()."};
inline constexpr cMistake levelScaledTwice{"a level times 255", "srgbLevel() already goes from 0 to 255."};
inline constexpr cMistake lightAsALevel{"light as a level",
                                        "The light is right. Now turn it into a level with srgbLevel()."};

inline float levelOfLight(const cMade& made, float light) {
  if (made("missing gamma")) return 255 * light;
  if (made(gammaAsAPower.name)) return 255 * std::pow(limited(light, 0, 1), 1 / 2.2F);
  if (made(levelScaledTwice.name)) return 255 * srgbLevel(light);
  return made(lightAsALevel.name) ? light : srgbLevel(light);
}

}  // namespace raywick::checks
