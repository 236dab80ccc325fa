/// @file
/// Ray tracing a scene into a picture.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "raywick/image/image.hpp"
#include "raywick/render/explanation.hpp"
#include "raywick/scene/scene.hpp"

namespace raywick {

inline constexpr int maxSamples = 65536;  ///< The most samples that one call takes for a pixel.
inline constexpr int maxBounces = 64;     ///< The most mirror and refracted rays that may follow each other.
inline constexpr int maxThreads = 1024;   ///< The most threads that may be asked for.

/// What a picture shows.
enum class cRenderMode : std::uint8_t {
  shaded,  ///< Light, shadows, highlights, mirrors and glass.
  /// The unit normal that faces the eye, in the scene's axes. Floats hold it as it is, and 8-bit pixels
  /// hold -1 to 1 as levels 0 to 255. Where there is nothing, both hold zero.
  normal,
  /// All the light, by following random paths: soft shadows, light that bounces, rough metal, glowing
  /// things, light from the sky and depth of field. It is noisy until it has many samples.
  path,
  /// Ambient occlusion: white where a surface is open all round, and darker the more it is hemmed in.
  /// Where there is no surface, the sky shows.
  ao,
};

/// Where a picture lies within a larger one.
struct cCrop {
  int wholeWidth = 0;    ///< The width of the larger picture, which the camera is made for.
  int wholeHeight = 0;   ///< Its height.
  cPixelPlace corner{};  ///< Its pixel that is the top left one of the part.

  /// Whether all fields are equal.
  bool operator==(const cCrop&) const = default;
};

/// How to trace a frame.
struct cFrameOptions {
  cRenderMode mode = cRenderMode::shaded;  ///< What the picture shows.
  int samples = 1;                         ///< Rays through each pixel. The first goes through its middle.
  /// 0 is eye and shadow rays only. With none, shading stops after 4, and a path goes on until chance ends
  /// it.
  std::optional<int> bounces{};
  float exposure = 0;           ///< How many times the light is doubled on its way into an 8-bit picture.
  cLens lens{};                 ///< The depth of field of paths and ambient occlusion.
  std::optional<cCrop> crop{};  ///< With one, the picture gets exactly that part of the whole.
  /// If set, it is told now and then which share of the frame is done, by one thread at a time.
  std::function<void(float)> progress{};
};

/// The options for a still picture of @p view: its lens and exposure, and enough samples for @p mode.
cFrameOptions stillOptions(const cView& view, cRenderMode mode = cRenderMode::shaded);

/// How many rays a frame took. A path that goes on from a matte surface counts among the #reflectRays.
struct cRayCounts {
  std::uint64_t eyeRays = 0;      ///< One for each sample of each pixel.
  std::uint64_t eyeHits = 0;      ///< The eye rays that met something.
  std::uint64_t shadowRays = 0;   ///< One for each light that a visible point faces.
  std::uint64_t reflectRays = 0;  ///< One for each hit on something that mirrors or is clear.
  std::uint64_t refractRays = 0;  ///< One for each hit on something clear, short of total reflection.

  /// Adds the counts of @p more.
  cRayCounts& operator+=(const cRayCounts& more);
};

/// Draws frame after frame of one scene, and keeps what the next frame can use again.
///
/// The same calls give the same pixels, however many threads it has. Call it from one thread at a time.
/// Its functions throw cError for an option that is out of range, or a camera that cannot see.
class cRenderer {
 public:
  /// A renderer for @p scene as it is now, on at most @p threads threads, or on all cores if that is 0.
  explicit cRenderer(const cScene& scene, int threads = 0);

  cRenderer(cRenderer&&) noexcept;             ///< Takes over another renderer.
  cRenderer& operator=(cRenderer&&) noexcept;  ///< Takes over another renderer. @return This one.
  ~cRenderer();                                ///< Frees its memory.

  /// Catches up with @p scene, as cTracer::update() does, and with its lights, materials and sky too.
  void update(const cScene& scene);

  /// Fills @p picture, at the size that it has, with what @p camera sees.
  cRayCounts render(const cCamera2& camera, cImage& picture, const cFrameOptions& options = {});

  /// Fills @p picture with the linear light that @p camera sees.
  cRayCounts render(const cCamera2& camera, cFloatImage& picture, const cFrameOptions& options = {});

  /// Fills @p picture with the distance along the ray through each pixel's middle, or infinity on a miss.
  cRayCounts render(const cCamera2& camera, cDepthImage& picture, const std::optional<cCrop>& crop = {});

  /// As render(), but adds to the samples of the refine() calls before it, so a still view gets smoother.
  /// However the samples are shared out among the calls, the picture is the one that render() makes.
  /// It starts over after update(), or when anything differs but the samples and the exposure.
  cRayCounts refine(const cCamera2& camera, cImage& picture, const cFrameOptions& options = {});

  /// As the other refine(), for linear light.
  cRayCounts refine(const cCamera2& camera, cFloatImage& picture, const cFrameOptions& options = {});

  /// How many samples each pixel had after the last refine(), or 0 after update() or restart().
  int samplesSoFar() const;

  /// Makes the next refine() start over.
  void restart();

  /// Renders @p pixel of a picture of @p width × @p height, and takes note of all that goes into it.
  /// @throws cError also if there is no such pixel, or the mode is cRenderMode::normal.
  cExplanation explain(const cCamera2& camera, int width, int height, cPixelPlace pixel,
                       const cFrameOptions& options = {});

  /// How many threads it works on.
  int threads() const;

 private:
  struct cState;
  std::unique_ptr<cState> state;
};

/// How to make a still picture.
struct cRenderOptions {
  int width = 0;                           ///< 0 is the cView::width of the scene's view.
  int height = 0;                          ///< 0 is the cView::height of the scene's view.
  std::optional<cCamera2> camera{};        ///< With none, the camera of viewOf().
  cRenderMode mode = cRenderMode::shaded;  ///< What the picture shows.
  std::optional<int> samples{};            ///< With none, those of stillOptions().
  std::optional<int> bounces{};            ///< As cFrameOptions::bounces.
  int threads = 0;                         ///< 0 is all cores.
};

/// A picture of @p scene, with the lens and exposure of its view. For more than one, a cRenderer is faster.
cImage render(const cScene& scene, const cRenderOptions& options = {});

/// The name of the instruction set that the renderer runs on here, such as "AVX2".
std::string simdName();

}  // namespace raywick
