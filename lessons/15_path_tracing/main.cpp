// Lesson 15: all the light in a room, found by chance.
#include <algorithm>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <stdexcept>

#include "common/lesson.hpp"
#include "common/sketch.hpp"
#include "raywick/game/dice.hpp"
#include "raywick/render/renderer.hpp"

using namespace raywick;

namespace {

// The lamp is a square just under the middle of the ceiling.
constexpr float lampSide = 1;
constexpr float lampHeight = 1.9995F;
constexpr cColor lampGlow{7, 6.2F, 5};

cScene makeRoom() {
  cScene room;
  const cMaterial white = cMaterial::matte(cColor::gray(0.7F));
  room.add(cBox{{-1.6F, -0.1F, -1}, {1.6F, 0, 1}}, white);
  room.add(cBox{{-1.6F, 2, -1}, {1.6F, 2.1F, 1}}, white);
  room.add(cBox{{-1.6F, 0, -1.1F}, {1.6F, 2, -1}}, white);
  room.add(cBox{{-1.7F, 0, -1}, {-1.6F, 2, 1}}, cMaterial::matte({0.7F, 0.1F, 0.07F}));
  room.add(cBox{{1.6F, 0, -1}, {1.7F, 2, 1}}, cMaterial::matte({0.1F, 0.35F, 0.7F}));
  room.add(cSphere{{0, 0.45F, -0.1F}, 0.45F}, white);
  for (const float side : {-1.0F, 1.0F}) {
    room.add(cBox{{-0.25F, -0.05F, -0.25F}, {0.25F, 1, 0.25F}}, white,
             compose({cTransform::rotate('y', 0.4F * side), cTransform::translate({side, 0, -0.3F})}));
    const float half = side * lampSide / 2;
    room.add(cTriangle{{-half, lampHeight, -half}, {half, lampHeight, -half}, {half, lampHeight, half}},
             cMaterial::glowing(lampGlow));
  }
  room.sky = cSky::plain({});
  return room;
}

/// A random number from 0 up to 1. A float has room for 24 bits.
float chance(cDice& dice) { return float(dice.next() >> 40) / (1 << 24); }

/// A direction that is as likely as its cosine with `normal`: a point on a disk, lifted onto a dome.
cVector scatter(const cVector& normal, cDice& dice) {
  const float radiusSquared = chance(dice);
  const float angle = 2 * pi * chance(dice);
  const auto [across, along] = perpendiculars(normal);
  const cVector onDisk = (across * std::cos(angle) + along * std::sin(angle)) * std::sqrt(radiusSquared);
  return onDisk + normal * std::sqrt(1 - radiusSquared);
}

class cPathTracer {
 public:
  explicit cPathTracer(const cScene& scene) : materials(scene.materials), tracer(scene) {}

  /// One guess at the light that comes back along `ray`.
  cColor guess(cRay ray, bool aims, cDice& dice) const {
    cColor light;
    cColor weight = cColor::gray(1);
    for (int bounce = 0;; ++bounce) {
      const std::optional<cHit> hit = tracer.nearest(ray);
      if (!hit) return light;
      const cMaterial& material = materials[hit->material];
      const cVector normal = facing(ray.dir, hit->normal);
      // If the last hit aimed at the lamp, it has counted this glow already.
      if (bounce == 0 || !aims) light += weight * material.glow;
      weight = weight * material.color;
      if (aims) light += weight * fromLamp(*hit, normal, dice);

      const float survival = minimum(brightest(weight), 1);
      if (chance(dice) >= survival) return light;
      weight = weight * (1 / survival);
      ray = hit->spawnRay(scatter(normal, dice));
    }
  }

 private:
  /// One guess at what white chalk at `hit` would show by the lamp's direct light.
  cColor fromLamp(const cHit& hit, const cVector& normal, cDice& dice) const {
    const cVector onLamp{(chance(dice) - 0.5F) * lampSide, lampHeight, (chance(dice) - 0.5F) * lampSide};
    const float distance = length(onLamp - hit.position);
    const cRay toLamp = hit.spawnRay(onLamp - hit.position);
    const float cosineHere = dot(toLamp.dir, normal);
    const float cosineThere = toLamp.dir.y;
    // Stopping short keeps the lamp from blocking its own light.
    if (cosineHere <= 0 || cosineThere <= 0 || tracer.occluded(toLamp, 0.999F * distance)) return {};
    const float solidAngle = lampSide * lampSide * cosineThere / (distance * distance);
    return lampGlow * (solidAngle * cosineHere / pi);
  }

  std::vector<cMaterial> materials;
  cTracer tracer;
};

/// Adds `more` guesses to each pixel of `mean`, which has had `done`. Columns from `firstAimed` on aim.
void refine(cFloatImage& mean, int done, int more, const cPathTracer& paths, const cCamera2& camera,
            int firstAimed) {
  for (int y = 0; y < mean.height(); ++y) {
    for (int x = 0; x < mean.width(); ++x) {
      for (int sample = done; sample < done + more; ++sample) {
        cDice dice = cDice{std::uint64_t(y * mean.width() + x)}.branch(std::uint64_t(sample));
        const float u = (float(x) + chance(dice)) / float(mean.width());
        const float v = (float(y) + chance(dice)) / float(mean.height());
        const cColor light = paths.guess(camera.rayThrough(u, v), x >= firstAimed, dice);
        mean.at(x, y) = mix(mean.at(x, y), light, 1 / float(sample + 1));
      }
    }
  }
}

/// How far the channels of `picture` are from those of `truth`, on average, in percent of its brightness.
float errorOf(const cFloatImage& picture, const cFloatImage& truth) {
  float error = 0;
  float total = 0;
  for (std::size_t index = 0; index < truth.pixels().size(); ++index) {
    const cColor& is = picture.pixels()[index];
    const cColor& ought = truth.pixels()[index];
    error += abs(is.r - ought.r) + abs(is.g - ought.g) + abs(is.b - ought.b);
    total += ought.r + ought.g + ought.b;
  }
  return 100 * error / total;
}

/// The library's picture at 12 × 6 pixels. It works in blocks, so it is quicker to shrink a larger one.
cFloatImage tinyPictureBy(cRenderer& library, const cCamera2& camera) {
  constexpr int shrink = 32;
  cFloatImage tiny{12, 6};
  cFloatImage large{tiny.width() * shrink, tiny.height() * shrink};
  library.render(camera, large, {.mode = cRenderMode::path, .samples = 32});
  for (int y = 0; y < large.height(); ++y) {
    for (int x = 0; x < large.width(); ++x) {
      tiny.at(x / shrink, y / shrink) += large.at(x, y) * (1.0F / (shrink * shrink));
    }
  }
  return tiny;
}

/// Shows that both ways close in on the library's picture, in a tiny view of the floor and the walls.
void compare(const cPathTracer& paths, cRenderer& library) {
  const cCamera2 camera = cCamera2::lookAt({0, 1.2F, 2.5F}, {0, 0.5F, 0}, cVector::Y, radians(40), 2);
  const cFloatImage truth = tinyPictureBy(library, camera);
  cFloatImage byLuck{truth.width(), truth.height()};
  cFloatImage aimed = byLuck;
  std::cout << "samples  by luck    aimed\n" << std::fixed << std::setprecision(0);
  for (int done = 0, samples = 16; samples <= 4096; done = samples, samples *= 4) {
    refine(byLuck, done, samples - done, paths, camera, truth.width());
    refine(aimed, done, samples - done, paths, camera, 0);
    std::cout << std::setw(7) << samples << std::setw(8) << errorOf(byLuck, truth) << '%' << std::setw(8)
              << errorOf(aimed, truth) << "%\n";
  }
  // Both limits are about twice the noise that is left.
  if (errorOf(byLuck, truth) > 14 || errorOf(aimed, truth) > 2) {
    throw std::runtime_error("these paths do not lead to the library's picture");
  }
}

}  // namespace

int main(int argc, char** argv) {
  const cScene room = makeRoom();
  const cPathTracer paths{room};
  cRenderer library{room};
  bool usesLibrary = false;
  cFloatImage mean;
  int samples = 0;
  return showFrames(argc, argv, [&](const cInput& input, cFrame& frame) {
    cImage& picture = frame.picture;
    const cCamera2 camera =
        cCamera2::lookAt({0, 1, 4.6F}, {0, 1, 0}, cVector::Y, radians(28), picture.aspect());
    // The first frame may be all that a file gets, so it takes more care.
    const bool isFirst = mean.pixels().empty();
    if (isFirst) compare(paths, library);
    if (input.wasPressed(cKey::l)) usesLibrary = !usesLibrary;
    if (input.wasPressed(cKey::l) || mean.width() != picture.width() || mean.height() != picture.height()) {
      mean = cFloatImage{picture.width(), picture.height()};
      library.restart();
      samples = 0;
    }

    const int more = isFirst ? 12 : 1;
    if (usesLibrary) {
      library.refine(camera, mean, {.mode = cRenderMode::path, .samples = more});
    } else {
      refine(mean, samples, more, paths, camera, picture.width() / 2);
    }
    samples += more;
    std::ranges::transform(mean.pixels(), picture.pixels().begin(), toPixel);
    frame.status =
        std::to_string(samples) +
        (usesLibrary ? " samples by the library" : " samples: by luck on the left, aimed on the right");
    frame.help = "L: this program or the library";
    return cNextFrame::soon;
  });
}
