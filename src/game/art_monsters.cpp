// The monster is a horned imp with one great eye, which is shut for as long as nobody looks at it.
#include <cmath>
#include <vector>

#include "base/parallel.hpp"
#include "game/art.hpp"

namespace raywick {
namespace {

constexpr int monsterSide = 256;

struct cBreed {
  cPixel skin, belly, iris;
  float hornSpread;  ///< How far out the tips of its horns are.
};

constexpr std::array<cBreed, breedCount> breeds{{{0xC83C2C, 0xF0A868, 0xFFD020, 0.13F},
                                                 {0x58A038, 0xD0DC80, 0xFF5020, 0.3F},
                                                 {0x8850C8, 0xE0A0D0, 0x50FFB0, 0.21F}}};

/// All but the first go from 0 to 1.
struct cPosture {
  float stride = 0;  ///< From -1, with the left foot up, to 1, with the right.
  float arms = 0.2F;
  float mouth = 0.4F;
  float eye = 1;
  float fire = 0;
  float fall = 0;
};

class cSculptor {
 public:
  cSculptor(const cBreed& kind, const cPosture& posture) : breed(kind), pose(posture) {}

  cImage picture() {
    if (pose.fall > 0.5F) addPuddle();
    relief.ball(body({0, 0.36F, 0}), squashed({0.165F, 0.18F, 0.13F}), skin);
    relief.ball(body({0, 0.32F, 0.06F}), squashed({0.115F, 0.12F, 0.1F}), {rgb(breed.belly), 0.1F, 0, 0.02F});
    for (const float side : {-1.0F, 1.0F}) {
      addLeg(side);
      addArm(side);
      addHornAndEar(side);
    }
    relief.ball(head({0, 0, 0}), {0.185F, 0.165F, 0.14F}, skin);
    addMouth();
    addEye();
    if (pose.fire > 0) addFlame(relief, head({0, -0.11F, 0.25F}), 0.3F * pose.fire, rgb(0xFF7018));
    if (pose.fall > 0 && pose.fall < 1) addSplash();
    return withShadow(relief.lit());
  }

 private:
  /// Where a point of the upright body is in this posture: it sways as it walks, and sags as it dies.
  cVector body(const cVector& point) const {
    const float bounce = 0.018F * abs(pose.stride);
    return {point.x * (1 + 0.2F * pose.fall) - 0.05F * pose.stride * point.y,
            (point.y + bounce) * (1 - 0.78F * pose.fall), point.z};
  }

  cVector squashed(const cVector& radii) const {
    return {radii.x * (1 + 0.5F * pose.fall), radii.y * (1 - 0.55F * pose.fall), radii.z};
  }

  /// The head keeps its shape, and rolls to one side.
  cVector head(const cVector& point) const {
    const float roll = 0.55F * pose.fall - 0.07F * pose.stride;
    const cVector neck = body({0.07F * pose.fall, 0.57F + 0.04F * pose.eye, 0.1F});
    return neck + cVector{point.x * std::cos(roll) + point.y * std::sin(roll),
                          point.y * std::cos(roll) - point.x * std::sin(roll) + 0.03F * pose.fall, point.z};
  }

  void addLeg(float side) {
    const float lift = 0.075F * maximum(side * pose.stride, 0);
    const cVector knee = body({side * 0.165F, 0.16F + lift, 0.06F});
    const cVector foot{side * (0.13F + 0.17F * pose.fall), 0.05F + lift, 0.05F};
    relief.limb(body({side * 0.09F, 0.25F, 0}), 0.07F, knee, 0.052F, skin);
    relief.limb(knee, 0.045F, foot, 0.032F, skin);
    relief.ball(foot + cVector{side * 0.01F, -0.005F, 0.02F}, {0.062F, 0.032F, 0.05F}, skin);
    for (const float toe : {-0.035F, 0.0F, 0.035F}) {
      const cVector root = foot + cVector{side * 0.01F + toe, -0.01F, 0.06F};
      relief.limb(root, 0.014F, root + cVector{toe / 3, -0.03F, 0.02F}, 0.003F, bone);
    }
  }

  void addArm(float side) {
    const float raised = pose.arms - 0.2F * side * pose.stride;
    const cVector shoulder = body({side * 0.17F, 0.47F, 0.01F});
    const cVector elbow = body({side * (0.27F + 0.04F * raised), 0.36F + 0.12F * raised, 0.03F});
    const cVector hand = body({side * (0.26F + 0.07F * raised), 0.22F + 0.42F * raised, 0.13F});
    relief.limb(shoulder, 0.066F, elbow, 0.04F, skin);
    relief.limb(elbow, 0.038F, hand, 0.05F, skin);
    for (const float finger : {-1.0F, 0.0F, 1.0F}) {
      const cVector way{0.55F * finger, raised > 0.55F ? 1.0F : -1.0F, 0.3F};
      relief.limb(hand + way * 0.02F, 0.022F, hand + way * 0.055F, 0.016F, skin);
      relief.limb(hand + way * 0.06F, 0.014F, hand + way * 0.105F - cVector::X * (0.02F * finger), 0.002F,
                  bone);
    }
  }

  void addHornAndEar(float side) {
    relief.limb(head({side * 0.16F, 0, 0}), 0.045F, head({side * 0.28F, 0.02F + 0.05F * pose.eye, 0}), 0.004F,
                skin);
    // A horn is a row of rings along a curve that bows outward.
    constexpr int rings = 14;
    const auto along = [&](float share) {
      const float x = std::lerp(0.1F, breed.hornSpread, share) + 0.24F * share * (1 - share);
      return head({side * x, 0.11F + 0.1F * share * (1 + share), 0.05F});
    };
    for (int ring = 0; ring < rings; ++ring) {
      const float share = static_cast<float>(ring) / rings;
      const float radius = 0.004F + 0.04F * (1 - share);
      relief.limb(along(share), radius, along(share + 1.0F / rings), radius - 0.004F,
                  {mix(rgb(0x584030), bone.color, share), 0.4F});
    }
  }

  void addMouth() {
    const float gape = 0.014F + 0.04F * pose.mouth;
    const float middle = -0.07F - gape / 2;
    relief.ball(head({0, middle - 0.012F, 0.07F}), {0.145F, gape + 0.04F, 0.07F}, skin);
    // The corners are turned up in a grin.
    for (const float side : {-1.0F, 1.0F}) {
      relief.limb(head({0, middle, 0.15F - gape}), gape, head({side * 0.125F, -0.05F, 0.125F}), 0.008F,
                  {mix(rgb(0x28060A), rgb(0xFF6010), pose.fire), 0, 1});
    }
    for (int tooth = -3; tooth <= 3; ++tooth) {
      const float x = 0.03F * static_cast<float>(tooth);
      const float toCorner = abs(x) / 0.125F;
      const float down = tooth % 2 == 0 ? 1 : -1;
      const float gum = std::lerp(middle + down * gape, -0.05F + down * 0.008F, toCorner);
      relief.limb(head({x, gum, 0.155F}), 0.012F, head({x, gum - down * 0.034F, 0.16F}), 0.002F, bone);
    }
  }

  void addEye() {
    if (pose.eye == 0) {
      relief.ball(head({0, 0.05F, 0.11F}), {0.085F, 0.07F, 0.065F}, skin);
      // Asleep, its lid is a curve, and dead, a cross.
      for (const float side : {-1.0F, 1.0F}) {
        if (pose.fall > 0) {
          relief.limb(head({side * 0.045F, 0.01F, 0.17F}), 0.009F, head({-side * 0.045F, 0.09F, 0.17F}),
                      0.009F, {});
        } else {
          relief.limb(head({0, 0.02F, 0.172F}), 0.007F, head({side * 0.072F, 0.042F, 0.155F}), 0.004F, {});
        }
      }
      return;
    }
    relief.ball(head({0, 0.045F, 0.11F}), {0.088F, 0.072F, 0.065F}, {rgb(0xFFF4E0), 0.6F, 0.35F});
    relief.ball(head({0, 0.042F, 0.16F}), {0.047F, 0.047F, 0.025F}, {rgb(breed.iris), 0.6F, 0.7F});
    relief.ball(head({0, 0.042F, 0.18F}), {0.012F + 0.05F * pose.fall, 0.036F, 0.01F}, {});
    relief.ball(head({-0.02F, 0.06F, 0.19F}), {0.008F, 0.008F, 0.008F}, {cColor::gray(1), 0, 1});
    for (const float side : {-1.0F, 1.0F}) {
      relief.limb(head({0, 0.092F + 0.1F * pose.fall, 0.175F}), 0.014F, head({side * 0.095F, 0.14F, 0.13F}),
                  0.026F, {skin.color * 0.35F, 0.2F});
    }
  }

  void addPuddle() {
    relief.ball({0, 0.04F, -0.1F}, {0.46F * pose.fall, 0.038F, 0.01F}, {rgb(breed.iris) * 0.35F, 0.5F, 0.5F});
  }

  void addSplash() {
    for (int drop = 0; drop < 22; ++drop) {
      const float angle = 2 * pi * scatter(drop, 1);
      const float flown = (0.12F + 0.42F * pose.fall) * (0.4F + 0.6F * scatter(drop, 2));
      const cVector place{flown * std::cos(angle),
                          0.5F + flown * std::sin(angle) - 0.4F * pose.fall * pose.fall, 0.4F};
      const float radius = (0.008F + 0.02F * scatter(drop, 3)) * (1.1F - pose.fall);
      relief.ball(place, {radius, radius, radius}, {rgb(breed.iris), 0.5F, 0.7F});
    }
  }

  /// Without a dark patch under it, a sprite seems to float.
  static cImage withShadow(cImage picture) {
    constexpr int rows = monsterSide / 14;
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < monsterSide; ++column) {
        const cVector offset{2.8F * (static_cast<float>(column) / monsterSide - 0.5F),
                             2 * (static_cast<float>(row) + 0.5F) / rows - 1, 0};
        cPixel& pixel = picture.at(column, monsterSide - 1 - row);
        if (pixel == 0) pixel = static_cast<cPixel>(150 * ramp(length(offset), 1, 0.4F)) << 24;
      }
    }
    return picture;
  }

  cBreed breed;
  cPosture pose;
  cRelief relief{monsterSide};
  // A body fades, so that the living stand out.
  cPaint skin{mix(rgb(breed.skin), cColor::gray(0.07F), 0.75F * pose.fall), 0.22F, 0, 0.03F};
  cPaint bone{rgb(0xF4ECD0), 0.4F, 0.15F};
};

}  // namespace

cMonsterArt monsterArt(int breed) {
  cMonsterArt art;
  std::vector<std::pair<cImage*, cPosture>> frames{
      {&art.asleep, {.arms = 0, .mouth = 0, .eye = 0}},
      {&art.striking.front(), {.arms = 1, .mouth = 1, .fire = 1}},
      {&art.striking.back(), {.arms = 0.8F, .mouth = 0.8F, .fire = 0.45F}}};
  for (std::size_t index = 0; index < art.walking.size(); ++index) {
    const float angle = 2 * pi * (static_cast<float>(index) + 0.25F) / static_cast<float>(art.walking.size());
    frames.push_back(
        {&art.walking[index], {.stride = std::sin(angle), .mouth = 0.45F + 0.15F * std::cos(angle)}});
  }
  for (std::size_t index = 0; index < art.dying.size(); ++index) {
    const float fall =
        std::lerp(0.1F, 1.0F, static_cast<float>(index) / static_cast<float>(art.dying.size() - 1));
    frames.push_back(
        {&art.dying[index],
         {.arms = 1 - 0.7F * fall, .mouth = 1 - 0.7F * fall, .eye = fall < 0.4F ? 1.0F : 0, .fall = fall}});
  }
  parallelFor(frames.size(), [&](std::size_t index) {
    *frames[index].first =
        cSculptor{breeds.at(static_cast<std::size_t>(breed)), frames[index].second}.picture();
  });
  return art;
}

}  // namespace raywick
