// A rocket over a runway. The lesson's preview and examples/microcontroller both draw it with this file.
#pragma once

#include "19_tiny_display/display.hpp"
#include "raywick/math.hpp"

inline constexpr std::size_t runwayRungs = 5;

/// Builds a ladder that lies on the ground and starts behind the eye.
template <class Model>
void buildRunway(Model& runway) {
  for (std::size_t rung = 0; rung < runwayRungs; ++rung) {
    const float z = 8 - 4 * static_cast<float>(rung);
    runway.addPoint({-4, 0, z});
    runway.addPoint({4, 0, z});
    runway.addEdge(2 * rung, 2 * rung + 1);
    if (rung == 0) continue;
    runway.addEdge(2 * rung - 2, 2 * rung);
    runway.addEdge(2 * rung - 1, 2 * rung + 1);
  }
}

/// Calls `drawLine(x0, y0, x1, y1)` for each line of the picture, `seconds` into the flight.
template <class Model, class DrawLine>
void drawFlight(Model& rocket, Model& runway, float seconds, const DrawLine& drawLine) {
  using namespace raywick;
  constexpr float aspect = float{cDisplay::width} / cDisplay::height;
  const cCamera2 camera = cCamera2::lookAt({0, 3, 6}, {0, 2.4F, 0}, cVector::Y, radians(40), aspect);

  rocket.setTurn(1.5F * seconds + 0.75F, 0.5F * seconds - 0.45F, 0.2F);
  rocket.setScale(1.15F);
  rocket.setOffset({0, 3.45F, 0});
  rocket.project(camera, cDisplay::width, cDisplay::height);
  rocket.draw(drawLine);

  runway.setOffset({0, 0, std::fmod(3 * seconds, 4.0F)});
  runway.project(camera, cDisplay::width, cDisplay::height);
  runway.draw(drawLine);
}
