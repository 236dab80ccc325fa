/// @file
/// Why a pixel has its color: every ray that went into it, with its numbers.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "raywick/trace/tracer.hpp"

namespace raywick {

/// Where a ray came from.
enum class cRayKind : std::uint8_t {
  eye,        ///< The camera.
  mirror,     ///< A reflection, sharp or blurred.
  refracted,  ///< Through a clear surface.
  scattered,  ///< A matte surface, in path tracing.
};

/// What a shadow ray was aimed at.
enum class cLightKind : std::uint8_t {
  lamp,  ///< One of the lights of lightsOf().
  glow,  ///< A point on something that glows, in path tracing.
  sky,   ///< The sky, in path tracing and ambient occlusion.
};

/// Whether light from a direction gets to a surface.
enum class cVisibility : std::uint8_t {
  lit,        ///< It does.
  facesAway,  ///< The surface sends none of it toward the eye, so no shadow ray was cast.
  blocked,    ///< Something is in the way.
};

/// What one light adds at one hit.
struct cLightTerm {
  cLightKind kind = cLightKind::lamp;         ///< What the light is.
  std::size_t number = 0;                     ///< Which lamp it is, or which object glows.
  cVector dir{};                              ///< The unit vector toward it.
  cVisibility visibility = cVisibility::lit;  ///< Whether it arrives.
  std::optional<cHit> blocker{};              ///< The first thing in its way.
  cColor matte{};                             ///< The light that is scattered evenly.
  cColor highlight{};                         ///< The light that glints.
};

/// One ray, and the light that comes back along it from its own hit.
struct cExplainedRay {
  cRayKind kind = cRayKind::eye;     ///< Where it came from.
  std::size_t parent = 0;            ///< The place in cExplainedSample::rays of the ray that it bounced from.
  cRay ray{};                        ///< Its start and direction.
  cColor weight = cColor::gray(1);   ///< How much of its light reaches the eye.
  std::optional<cHit> hit{};         ///< What it met.
  cColor surface{};                  ///< The matte color there, with texture and vertex colors.
  cColor sky{};                      ///< What it sees if it met nothing.
  cColor glow{};                     ///< What the surface gives off.
  cColor ambient{};                  ///< The ambient light, times #surface.
  std::vector<cLightTerm> lights{};  ///< What each light adds.

  /// The sum of all its terms, before #weight.
  cColor light() const;
};

/// One sample of a pixel.
struct cExplainedSample {
  std::vector<cExplainedRay> rays{};  ///< The eye ray first, and each other after its parent.
  cColor color{};                     ///< The sum of each ray's light times its weight.
};

/// What cRenderer::explain() has seen the renderer do.
struct cExplanation {
  cPixelPlace place{};                      ///< Which pixel it is.
  std::vector<cExplainedSample> samples{};  ///< The first goes through the pixel's middle.
  cColor color{};                           ///< Their average: the pixel of a cFloatImage.
  cPixel pixel = 0;                         ///< The pixel of a cImage.
};

/// @p explanation as lines of text: the rays of its first @p trees samples, and the colors of a few more.
/// Places are given with @p origin added, which is cScene::origin for the file's own coordinates.
std::string toText(const cExplanation& explanation, const cVectorD& origin = {}, std::size_t trees = 1);

}  // namespace raywick
