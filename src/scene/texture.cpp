#include "raywick/scene/texture.hpp"

#include <utility>

#include "raywick/base/error.hpp"
#include "scene/blending.hpp"

namespace raywick {
namespace {

cColor blendAt(const cImage& picture, const cUv& uv) {
  const tBlend<float> blend{uv, picture.width(), picture.height()};
  std::array<cColor, 4> colors;
  for (std::size_t corner = 0; corner < colors.size(); ++corner) {
    colors[corner] =
        lightOf(picture.at(static_cast<int>(blend.columnOf(corner)), static_cast<int>(blend.rowOf(corner))));
  }
  return blend.of(colors);
}

}  // namespace

cTexture cTexture::image(cImage picture) {
  if (picture.pixels().empty()) throw cError("a texture needs a picture with at least one pixel");
  cTexture texture;
  texture.pixels = std::make_shared<const cImage>(std::move(picture));
  return texture;
}

cTexture cTexture::checker(const cColor& even, const cColor& odd, float squaresPerUnit) {
  cTexture texture;
  texture.squares = {even, odd, squaresPerUnit};
  return texture;
}

cColor cTexture::at(const cUv& uv) const { return pixels ? blendAt(*pixels, uv) : squares.at(uv); }

}  // namespace raywick
