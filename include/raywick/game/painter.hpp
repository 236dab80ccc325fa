/// @file
/// Pictures of a game. They only read it, so no frame rate or window size can change how it goes.
#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "raywick/game/rules.hpp"
#include "raywick/scene/grid_look.hpp"

namespace raywick {

/// How a game is shown.
struct cPainterOptions {
  float fov = radians(50);  ///< The vertical field of view, in radians.
  /// The look of a drawn map. Without one, the levels take turns in the game's own.
  std::optional<cGridLook> look{};
  std::vector<cGridPoint> ornaments{};  ///< Where a drawn map has sprites. They are in nobody's way.
  cImage ornament{};                    ///< Their picture, if there are any.
};

/// Draws games. Keep it from frame to frame: it makes each picture when it is first needed, and holds it.
class cGamePainter {
 public:
  /// A painter that has made no pictures yet.
  explicit cGamePainter(cPainterOptions options = {});
  ~cGamePainter();

  /// Fills @p picture, whatever its size, with @p game as it was @p share of the way through its last tick.
  /// @throws cError as cRayCaster does.
  void draw(cImage& picture, const cGame& game, float share = 1);

 private:
  class cStudio;
  std::unique_ptr<cStudio> studio;
};

/// Writes @p headline across @p picture with @p detail under it, in the manner of the level screen.
void drawNotice(cImage& picture, std::string_view headline, std::string_view detail);

}  // namespace raywick
