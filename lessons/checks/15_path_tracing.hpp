// The check of lesson 15's exercise.
#pragma once

#include "checks/checker.hpp"

float guessInFurnace(float glow, float color, float chance, const std::vector<float>& throws);

namespace raywick::checks {

inline float answer15(const cMade& made, float glow, float color, float chance,
                      const std::vector<float>& throws) {
  const auto lives = [&](float thrown) { return (thrown < chance) != made("a reversed roulette"); };
  auto bounces = std::ranges::find_if_not(throws, lives) - throws.begin();
  if (made("a path that comes back to life")) bounces = std::ranges::count_if(throws, lives);
  const auto hits = std::min(bounces + (made("a lost last hit") ? 0 : 1), std::ssize(throws));
  const float strength = made("weak survivors") ? 1 : made("the chance upside down") ? chance : 1 / chance;
  // Each hit gives the same share of what the one before it gave, so the guess is a geometric series.
  const float share = color * strength;
  const float light = glow * (1 - std::pow(share, static_cast<float>(hits))) / (1 - share);
  return made("a tinted glow") ? light * color : light;
}

inline auto lesson15() {
  tExercise exercise{guessInFurnace, "guessInFurnace", {"glow", "color", "chance", "throws"}};
  exercise.firstStep =
      "Keep the light so far, and a weight that starts at 1. At each hit, add the weighted glow, and then "
      "play the roulette.";
  exercise.inputs = {
      {"A path that ends at its first hit", {2, 0.5F, 0.8F, {0.9F}}},
      {"One bounce", {1, 0.6F, 0.8F, {0.3F, 0.9F}}},
      {"Three bounces", {0.5F, 0.9F, 0.6F, {0.1F, 0.5F, 0.2F, 0.7F}}},
      {"Throws that are left over", {1, 0.3F, 0.4F, {0.2F, 0.6F, 0.1F, 0.8F}}},
  };
  exercise.answer = answer15;
  exercise.mistakes = {
      {"weak survivors",
       "The room would be too dark. A path that lives must stand for those that did not: divide its weight "
       "by the chance."},
      {"the chance upside down", "Survivors get stronger, and not weaker. Divide by the chance."},
      {"a reversed roulette", "The path lives on if the throw is below the chance."},
      {"a lost last hit", "The glow of a hit counts before the roulette decides about the next."},
      {"a tinted glow", "A wall's color filters the light that bounces off it, and not its own glow."},
      {"a path that comes back to life", "Once a path has lost, the rest of the throws do not count."},
  };
  return exercise;
}

}  // namespace raywick::checks
