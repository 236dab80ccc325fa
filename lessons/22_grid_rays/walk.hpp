// A small map, and the keys that walk through it.
#pragma once

#include <array>
#include <string_view>

#include "raywick/scene/grid_map.hpp"
#include "raywick/window/input.hpp"

inline constexpr const char* walkingHelp = "Arrows walk and turn";

/// A hall with a few blocks in it. Beyond the map everything is solid, so it needs no wall around it.
inline raywick::cGridMap hallMap() {
  constexpr std::array<std::string_view, 7> rows{
      "....#......",  //
      "...........",  //
      "...#.......",  //
      "..........#",  //
      ".#......#..",  //
      "........#..",  //
      "...........",
  };
  raywick::cGridMap map{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < rows[row].size(); ++column) {
      if (rows[row][column] != '#') continue;
      map.set(static_cast<int>(column), static_cast<int>(row), raywick::cGridMap::wall);
    }
  }
  return map;
}

/// Turns and moves `eye`. It tries each axis by itself, and so slides along a wall that it meets.
inline void walk(raywick::cGridEye& eye, const raywick::cGridMap& map, const raywick::cInput& input) {
  using raywick::cKey;
  constexpr float cellsPerSecond = 2.5F;
  constexpr float clearance = 0.2F;  // Also the longest step, so that a slow frame jumps over no wall.
  eye.heading += input.axis(cKey::left, cKey::right) * raywick::radians(120) * input.seconds;
  const float stride = input.axis(cKey::down, cKey::up) * std::min(cellsPerSecond * input.seconds, clearance);
  const auto isOpen = [&](float x, float z) {
    return !map.isSolid(static_cast<int>(std::floor(x)), static_cast<int>(std::floor(z)));
  };
  auto& [x, z] = eye.place;
  const float stepX = eye.forward().x * stride;
  const float stepZ = eye.forward().z * stride;
  if (isOpen(x + stepX + std::copysign(clearance, stepX), z)) x += stepX;
  if (isOpen(x, z + stepZ + std::copysign(clearance, stepZ))) z += stepZ;
}
