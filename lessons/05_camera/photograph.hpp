// The loop at the heart of every ray tracer. The lessons after this one use it too.
#pragma once

#include "raywick/image/image.hpp"
#include "raywick/math/camera.hpp"

/// Gives each pixel of `picture` the mean of what `colorOf(ray)` says for `grid` × `grid` rays through it.
template <class ColorOf>
void photograph(raywick::cImage& picture, raywick::cCamera2 camera, int grid, const ColorOf& colorOf) {
  // A place on the screen, from 0 to 1: the middle of one of the `grid` parts of one of `count` pixels.
  const auto onScreen = [grid](int pixel, int part, int count) {
    return (static_cast<float>(pixel * grid + part) + 0.5F) / static_cast<float>(count * grid);
  };
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) {
      raywick::cColor sum;
      for (int part = 0; part < grid * grid; ++part) {
        camera.setRay(onScreen(x, part % grid, picture.width()), onScreen(y, part / grid, picture.height()));
        sum += colorOf(camera.ray);
      }
      picture.at(x, y) = raywick::toPixel(sum * (1 / static_cast<float>(grid * grid)));
    }
  }
}
