/// @file
/// Pictures of a cGridMap from within, with one ray for each column of pixels.
#pragma once

#include <memory>
#include <span>

#include "raywick/raycast/grid_ray.hpp"
#include "raywick/scene/grid_look.hpp"

namespace raywick {

/// A picture that stands upright in a map and always faces the screen.
struct cSprite {
  /// What it shows, blended by each pixel's opacity: a pixel of 0 is clear. It is only read while drawing.
  const cImage* picture = nullptr;
  cGridPoint place{};  ///< Where its middle stands.
  float width = 1;     ///< In cells.
  float height = 1;    ///< In cells.
  float lift = 0;      ///< How far its lower edge is above the floor.
  bool dims = true;    ///< Whether it darkens with distance. A flame should not.
};

/// Draws grid maps in one look. Keep it from frame to frame: it holds the textures, laid out for speed.
class cRayCaster {
 public:
  /// A caster with a copy of @p look.
  /// @throws cError if a side of a wall has no pixels, or the lights are out of range.
  explicit cRayCaster(const cGridLook& look = {});

  ~cRayCaster();                                       ///< Frees its memory.
  cRayCaster(cRayCaster&& other) noexcept;             ///< Takes over from @p other.
  cRayCaster& operator=(cRayCaster&& other) noexcept;  ///< Takes over from @p other. @return This one.

  /// Fills @p picture, whatever its size, with @p map and @p sprites as @p eye sees them. The sprites may be
  /// in any order. It runs on the calling thread.
  /// @throws cError if @p eye is not finite, or its field of view is not from 0.01° to 179.99°.
  void draw(cImage& picture, const cGridMap& map, const cGridEye& eye, std::span<const cSprite> sprites = {});

  /// For each column of the last picture, how far its wall is, measured along the view.
  std::span<const float> depths() const;

 private:
  struct cState;
  std::unique_ptr<cState> state;
};

}  // namespace raywick
