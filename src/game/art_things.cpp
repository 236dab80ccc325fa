#include <cmath>

#include "game/art.hpp"

namespace raywick {
namespace {

constexpr int thingSide = 192;

cPaint brass() { return {rgb(0xD09C40), 0.9F}; }

/// Fills what is clear in `picture` with a star of light around `middle`, which is in a relief's coordinates.
void addFlash(cImage& picture, const cVector& middle, float radius) {
  const auto side = static_cast<float>(picture.width());
  for (int row = 0; row < picture.height(); ++row) {
    for (int column = 0; column < picture.width(); ++column) {
      const cVector offset =
          cVector{static_cast<float>(column) / side - 0.5F, 1 - static_cast<float>(row) / side, 0} - middle;
      if (picture.at(column, row) >> 24 == 0xFF || length(offset) > radius) continue;
      const float around = atan2(offset.y, offset.x);
      const float reach = 1 - 0.4F * abs(std::sin(4.5F * around)) - 0.25F * clouds(around / (2 * pi), 0, 9);
      const float heat = ramp(length(offset), radius * reach, 0);
      const cPixel color = toPixel({1, 0.15F + 1.2F * heat, 1.3F * heat * heat * heat});
      picture.at(column, row) = (color & 0xFFFFFFU) | static_cast<cPixel>(255 * ramp(heat, 0, 0.3F)) << 24;
    }
  }
}

void addGlove(cRelief& gun) {
  const cPaint leather{rgb(0x7A4C2C), 0.12F, 0, 0.012F};
  gun.limb({0.26F, -0.1F, 0.1F}, 0.15F, {0.1F, 0.12F, 0.05F}, 0.115F, leather);
  for (int finger = 0; finger < 4; ++finger) {
    const float y = 0.13F + 0.062F * static_cast<float>(finger);
    const float x = 0.06F * y - 0.19F + 0.01F * static_cast<float>(finger);
    gun.limb({x, y - 0.02F, 0.06F}, 0.04F, {x + 0.05F, y + 0.01F, 0.13F}, 0.031F, leather);
  }
  gun.limb({0.19F, 0.1F, 0.13F}, 0.058F, {0.16F, 0.23F, 0.15F}, 0.044F, leather);
  gun.limb({0.16F, 0.23F, 0.15F}, 0.044F, {0.115F, 0.3F, 0.15F}, 0.033F, leather);
}

}  // namespace

void addFlame(cRelief& relief, const cVector& base, float size, const cColor& color) {
  // Each layer is smaller, whiter and nearer than the last.
  constexpr int layers = 6;
  for (int layer = 0; layer < layers; ++layer) {
    const float inward = static_cast<float>(layer) / layers;
    const float scale = size * (1 - 0.8F * inward);
    const cVector root = base + cVector::Z * (0.3F * size * inward);
    const cPaint paint{color * (0.7F + 2 * inward) + cColor::gray(0.8F * inward * inward), 0, 1};
    for (const cVector& tip : {cVector{0.04F, 1, 0}, cVector{-0.22F, 0.6F, 0}, cVector{0.24F, 0.5F, 0}}) {
      relief.limb(root, 0.24F * scale, root + tip * scale, 0.01F * scale, paint);
    }
  }
}

cImage kitPicture() {
  cRelief kit{thingSide};
  const cPaint steel{rgb(0x70788A), 0.6F};
  const cPaint green{rgb(0x20D860), 0.2F, 0.6F};
  kit.limb({-0.15F, 0.7F, 0}, 0.03F, {0.15F, 0.7F, 0}, 0.03F, steel);
  kit.block({0, 0.31F, 0.02F}, {0.44F, 0.3F, 0.06F}, {rgb(0xF0F0E8), 0.1F, 0.15F});
  for (const float side : {-1.0F, 1.0F}) {
    kit.limb({side * 0.15F, 0.7F, 0}, 0.03F, {side * 0.18F, 0.58F, 0}, 0.03F, steel);
    kit.block({side * 0.31F, 0.31F, 0.08F}, {0.035F, 0.305F, 0.015F}, {rgb(0x6A4424)});
    kit.block({side * 0.31F, 0.42F, 0.1F}, {0.05F, 0.045F, 0.025F}, brass());
  }
  kit.block({0, 0.31F, 0.09F}, {0.19F, 0.065F, 0.015F}, green);
  kit.block({0, 0.31F, 0.09F}, {0.065F, 0.19F, 0.015F}, green);
  return kit.lit();
}

cImage lanternPicture() {
  cRelief lantern{thingSide};
  const cPaint iron{rgb(0x48444A), 0.5F};
  for (int link = 0; link < 5; ++link) {
    lantern.ball({0, 0.96F - 0.075F * static_cast<float>(link), 0},
                 {link % 2 == 0 ? 0.032F : 0.016F, 0.05F, 0.02F}, iron);
  }
  lantern.ball({0, 0.32F, 0}, {0.16F, 0.22F, 0.02F}, {rgb(0xF09830), 0, 1});
  addFlame(lantern, {0, 0.24F, 0.02F}, 0.3F, rgb(0xFFB040));
  for (const float x : {-1.0F, -0.45F, 0.45F, 1.0F}) {
    lantern.limb({0.17F * x, 0.5F, 0.14F}, 0.014F, {0.13F * x, 0.13F, 0.14F}, 0.014F, iron);
  }
  lantern.ball({0, 0.53F, 0.14F}, {0.21F, 0.07F, 0.08F}, brass());
  lantern.ball({0, 0.6F, 0.14F}, {0.08F, 0.05F, 0.06F}, brass());
  lantern.ball({0, 0.11F, 0.14F}, {0.16F, 0.045F, 0.06F}, brass());
  return lantern.lit();
}

cImage gunPicture(int side, bool isFiring) {
  cRelief gun{side};
  const cPaint steel{rgb(0x565E70), 0.7F};
  const cPaint charge{isFiring ? rgb(0xFFE8A0) : rgb(0x38D8FF), 0.3F, 0.85F};
  addGlove(gun);
  // Seen from behind and above, the barrels narrow as they rise toward the middle of the picture.
  for (const float barrel : {-1.0F, 1.0F}) {
    const cVector breech{barrel * 0.07F, 0.2F, 0.07F};
    const cVector muzzle{barrel * 0.031F, muzzleHeight - 0.07F, 0.02F};
    gun.limb(breech, 0.075F, muzzle, 0.034F, steel);
    for (const float share : {0.5F, 0.86F, 0.94F}) {
      const float radius = std::lerp(0.075F, 0.034F, share) * 1.14F;
      gun.ball(breech + (muzzle - breech) * share + cVector::Z * (0.4F * radius),
               {radius, 0.3F * radius, 0.8F * radius}, brass());
    }
  }
  gun.limb({0, 0.3F, 0.12F}, 0.02F, {0, muzzleHeight - 0.05F, 0.06F}, 0.009F, {rgb(0x30343C), 0.5F});
  gun.ball({0, muzzleHeight - 0.032F, 0.07F}, {0.009F, 0.017F, 0.01F}, {rgb(0xFF6030), 0.4F, 0.7F});
  gun.limb({0, -0.08F, 0.13F}, 0.115F, {0, 0.1F, 0.12F}, 0.1F, {rgb(0x6A2C14), 0.35F});
  gun.ball({0, 0.21F, 0.14F}, {0.135F, 0.125F, 0.11F}, steel);
  gun.ball({0, 0.215F, 0.225F}, {0.075F, 0.072F, 0.04F}, brass());
  gun.ball({0, 0.215F, 0.245F}, {0.05F, 0.048F, 0.04F}, charge);
  for (const float hand : {-1.0F, 1.0F}) {
    gun.limb({hand * 0.055F, 0.34F, 0.15F}, 0.012F, {hand * 0.048F, 0.41F, 0.13F}, 0.009F, charge);
    for (const float y : {0.16F, 0.26F})
      gun.ball({hand * 0.095F, y, 0.21F}, {0.012F, 0.012F, 0.012F}, brass());
  }
  cImage picture = gun.lit();
  if (isFiring) addFlash(picture, {0, muzzleHeight, 0}, 1 - muzzleHeight);
  return picture;
}

}  // namespace raywick
