// The peer: ray tracers on Intel's Embree that draw the same pictures as raywick.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "embree_calls.hpp"
#include "raywick/image/image.hpp"
#include "raywick/math/optics.hpp"
#include "scenes.hpp"

namespace raywick::bench {

/// One way to draw a stage's frames. The stage must outlive it.
struct cContender {
  std::string name;
  std::function<void(const cCamera2&, cImage&)> draw;
};

/// The side of the squares of pixels that Embree's contenders work on. It must divide a picture's sides.
inline constexpr int tileSide = 16;

/// Which packets a contender may use. Only a processor with AVX-512 has the wide ones.
enum class cPacketWidth : std::uint8_t { upTo8, of16, any };

/// Streams and packets, with spheres as user geometry. Which is fastest depends on the scene and the
/// processor.
std::vector<cContender> tunedEmbrees(const cStage& stage, int threads, cPacketWidth width);

/// The same tracers with Embree's own spheres.
std::vector<cContender> builtInSphereEmbrees(const cStage& stage, int threads);

/// What most users write: a loop over the pixels that calls rtcIntersect1 and rtcOccluded1.
cContender singleRayEmbree(const cStage& stage, int threads);

/// The program's own tests for a packet of rays against one cEmbreeScene::cBall.
struct cSphereCallbacks {
  RTCIntersectFunctionN intersect = nullptr;
  RTCOccludedFunctionN occluded = nullptr;
};

/// A stage in Embree's best quality of BVH. The floor is left out: it is faster to test apart.
class cEmbreeScene {
 public:
  /// A sphere with its color, in half a cache line.
  struct alignas(32) cBall {
    cSphere sphere;
    cColor color;
  };

  /// Builds @p from on a device with @p settings. Without @p callbacks, the spheres are Embree's own.
  cEmbreeScene(const cStage& from, const std::string& settings, const cSphereCallbacks& callbacks);

  /// Builds it anew.
  void build(RTCBuildQuality quality);

  RTCScene handle() const { return scene.get(); }

  const cStage* stage;
  std::vector<cBall> balls;
  bool hasOwnSpheres;  ///< Whether the spheres go through the callbacks.

 private:
  RTCGeometry newTriangles() const;
  RTCGeometry newBuiltInSpheres() const;
  RTCGeometry newOwnSpheres(const cSphereCallbacks& callbacks);

  cSphereCallbacks sphereCallbacks;
  std::unique_ptr<RTCDeviceTy, decltype(&rtcReleaseDevice)> device;
  std::unique_ptr<RTCSceneTy, decltype(&rtcReleaseScene)> scene;
};

/// The choices that can make Embree faster on one scene and slower on another.
struct cTuning {
  const char* name;
  bool coherent;         ///< Whether Embree is told that neighboring rays go the same way.
  bool streams;          ///< One call for a whole tile, if Embree ::hasStreams, or one for each packet.
  bool shadowsFromLamp;  ///< Shadow rays run from the lamp, so that they share a start.
};

/// The tuned tracer, as compiled for one instruction set.
struct cKernel {
  int width;
  cSphereCallbacks callbacks;
  void (*drawTile)(const cEmbreeScene&, cTuning, const cCamera2&, cImage&, int left, int top);
};

/// The widest kernel that this processor runs and, if that is 16 wide, the 8-wide one too.
std::vector<cKernel> kernelsHere();

/// The settings of a device whose vectors are as wide as @p kernel. Only then do streams take the fast path.
std::string settingsFor(const cKernel& kernel);

/// Builds @p stage on one thread, at Embree's default quality, each time that it is called.
std::function<void()> embreeBuilder(const cStage& stage);

/// Runs @p work with denormal floats taken as zero, which Embree's manual asks for.
void withoutDenormals(const std::function<void()>& work);

inline RTCRay embreeRay(const cRay& ray, float reach) {
  return {ray.start.x, ray.start.y, ray.start.z, 0, ray.dir.x, ray.dir.y, ray.dir.z, 0, reach, ~0U, 0, 0};
}

/// Draws the tile whose top left pixel is (left, top).
using cTileDrawer = std::function<void(const cCamera2&, cImage&, int left, int top)>;

/// The contender that draws every tile with @p drawTile, on @p threads threads.
cContender tileByTile(const std::string& name, int threads, const cTileDrawer& drawTile);

/// How far off a surface its shadow rays start, as a share of its distance from the eye.
inline constexpr float shadowOffset = 4e-6F;

}  // namespace raywick::bench
