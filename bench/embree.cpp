#include "embree.hpp"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <stdexcept>

#if defined(__x86_64__)
#include <pmmintrin.h>
#endif

namespace raywick::bench {
namespace {

template <class Item>
Item* newBuffer(RTCGeometry geometry, RTCBufferType type, RTCFormat format, std::size_t stride,
                std::size_t count) {
  return static_cast<Item*>(rtcSetNewGeometryBuffer(geometry, type, 0, format, stride, count));
}

cColor traceSingleRay(const cEmbreeScene& embree, const cRay& ray) {
  const cStage& stage = *embree.stage;
  cEmbreeCalls calls{embree.handle()};
  RTCRayHit found{embreeRay(ray, stage.floorDistance(ray)), {}};
  found.hit.geomID = RTC_INVALID_GEOMETRY_ID;
  calls.trace(found);
  if (found.ray.tfar == infinity) return skyColor;

  cVector normal = cVector::Y;
  cColor color = floorColor;
  if (found.hit.geomID != RTC_INVALID_GEOMETRY_ID) {
    normal = facing(ray.dir, normalize(cVector{found.hit.Ng_x, found.hit.Ng_y, found.hit.Ng_z}));
    color = embree.balls.empty() ? stage.palette[0] : embree.balls[found.hit.primID].color;
  }
  const cVector point = ray.at(found.ray.tfar) + normal * (shadowOffset * found.ray.tfar);
  cColor light = ambient;
  for (const cLight& lamp : stage.lamps) {
    const cRay toLamp{point, lamp.position - point};
    const float cosine = dot(normal, toLamp.dir);
    if (cosine <= 0) continue;
    RTCRay shadow = embreeRay(toLamp, length(lamp.position - point));
    calls.trace(shadow);
    if (shadow.tfar >= 0) light += lamp.color * cosine;
  }
  return color * light;
}

}  // namespace

void withoutDenormals(const std::function<void()>& work) {
#if defined(__x86_64__)
  const unsigned before = _mm_getcsr();
  _mm_setcsr(before | _MM_FLUSH_ZERO_ON | _MM_DENORMALS_ZERO_ON);
  work();
  _mm_setcsr(before);
#else
  work();
#endif
}

cEmbreeScene::cEmbreeScene(const cStage& from, const std::string& settings, const cSphereCallbacks& callbacks)
    : stage(&from),
      hasOwnSpheres(callbacks.intersect != nullptr && !from.geometry.spheres.empty()),
      sphereCallbacks(callbacks),
      device(rtcNewDevice(settings.c_str()), rtcReleaseDevice),
      scene(nullptr, rtcReleaseScene) {
  for (const auto& [sphere, material] : from.geometry.spheres) {
    balls.push_back({sphere, from.palette[material]});
  }
  build(RTC_BUILD_QUALITY_HIGH);
}

void cEmbreeScene::build(RTCBuildQuality quality) {
  scene.reset(rtcNewScene(device.get()));
  RTCGeometry geometry = hasOwnSpheres   ? newOwnSpheres(sphereCallbacks)
                         : balls.empty() ? newTriangles()
                                         : newBuiltInSpheres();
  rtcSetGeometryBuildQuality(geometry, quality);
  rtcCommitGeometry(geometry);
  rtcAttachGeometry(handle(), geometry);
  rtcReleaseGeometry(geometry);
  rtcSetSceneBuildQuality(handle(), quality);
  rtcCommitScene(handle());
  if (rtcGetDeviceError(device.get()) != RTC_ERROR_NONE)
    throw std::runtime_error("Embree could not build the scene");
}

std::function<void()> embreeBuilder(const cStage& stage) {
  const auto embree =
      std::make_shared<cEmbreeScene>(stage, "threads=1," + settingsFor(kernelsHere()[0]), cSphereCallbacks{});
  return [embree] { embree->build(RTC_BUILD_QUALITY_MEDIUM); };
}

RTCGeometry cEmbreeScene::newTriangles() const {
  const cMesh& mesh = stage->geometry.mesh;
  RTCGeometry geometry = rtcNewGeometry(device.get(), RTC_GEOMETRY_TYPE_TRIANGLE);
  std::ranges::copy(mesh.vertices, newBuffer<cVector>(geometry, RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3,
                                                      sizeof(cVector), mesh.vertices.size()));
  std::ranges::copy(mesh.corners, newBuffer<std::uint32_t>(geometry, RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT3,
                                                           3 * sizeof(std::uint32_t), mesh.faceCount()));
  return geometry;
}

RTCGeometry cEmbreeScene::newBuiltInSpheres() const {
  RTCGeometry geometry = rtcNewGeometry(device.get(), RTC_GEOMETRY_TYPE_SPHERE_POINT);
  rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT4, balls.data(), 0,
                             sizeof(cBall), balls.size());
  return geometry;
}

RTCGeometry cEmbreeScene::newOwnSpheres(const cSphereCallbacks& callbacks) {
  const auto bounds = [](const RTCBoundsFunctionArguments* call) {
    const cBox box = static_cast<const cBall*>(call->geometryUserPtr)[call->primID].sphere.bounds();
    *call->bounds_o = {box.min.x, box.min.y, box.min.z, 0, box.max.x, box.max.y, box.max.z, 0};
  };
  RTCGeometry geometry = rtcNewGeometry(device.get(), RTC_GEOMETRY_TYPE_USER);
  rtcSetGeometryUserPrimitiveCount(geometry, static_cast<unsigned>(balls.size()));
  rtcSetGeometryUserData(geometry, balls.data());
  rtcSetGeometryBoundsFunction(geometry, bounds, nullptr);
  rtcSetGeometryIntersectFunction(geometry, callbacks.intersect);
  rtcSetGeometryOccludedFunction(geometry, callbacks.occluded);
  return geometry;
}

cContender tileByTile(const std::string& name, int threads, const cTileDrawer& drawTile) {
  const auto arena = std::make_shared<tbb::task_arena>(threads);
  const auto draw = [arena, drawTile](const cCamera2& camera, cImage& picture) {
    const auto drawRow = [&](int row) {
      withoutDenormals([&] {
        for (int left = 0; left < picture.width(); left += tileSide) {
          drawTile(camera, picture, left, row * tileSide);
        }
      });
    };
    arena->execute([&] { tbb::parallel_for(0, picture.height() / tileSide, drawRow); });
  };
  return {name, draw};
}

cContender singleRayEmbree(const cStage& stage, int threads) {
  const auto embree = std::make_shared<const cEmbreeScene>(stage, "", cSphereCallbacks{});
  return tileByTile(
      "single rays", threads, [embree](const cCamera2& camera, cImage& picture, int left, int top) {
        for (int y = top; y < top + tileSide; ++y) {
          for (int x = left; x < left + tileSide; ++x) {
            const float u = (static_cast<float>(x) + 0.5F) / static_cast<float>(picture.width());
            const float v = (static_cast<float>(y) + 0.5F) / static_cast<float>(picture.height());
            picture.at(x, y) = toPixel(traceSingleRay(*embree, camera.rayThrough(u, v)));
          }
        }
      });
}

}  // namespace raywick::bench
