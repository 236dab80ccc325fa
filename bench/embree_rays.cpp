#include "embree_rays.hpp"

#include <algorithm>
#include <array>

namespace raywick::bench {
namespace {

/// Embree gets this many rays in a stream: as many as its manual recommends, and they stay in the cache.
constexpr std::size_t streamSize = 256;

/// What one turn has to do.
struct cJob {
  std::shared_ptr<const cEmbreeScene> embree;
  std::span<const cRay> rays;
  float reach;
  bool wantsAny;
  std::span<float> distances;
};

RTCIntersectContext newContext() {
  RTCIntersectContext context;
  rtcInitIntersectContext(&context);
  return context;
}

RTCRayHit unanswered(const cRay& ray, float reach) {
  RTCRayHit found{embreeRay(ray, reach), {}};
  found.hit.geomID = RTC_INVALID_GEOMETRY_ID;
  return found;
}

void traceSingly(const cJob& job) {
  RTCIntersectContext context = newContext();
  for (std::size_t index = 0; index < job.rays.size(); ++index) {
    RTCRayHit found = unanswered(job.rays[index], job.reach);
    if (job.wantsAny) {
      rtcOccluded1(job.embree->handle(), &context, &found.ray);
    } else {
      rtcIntersect1(job.embree->handle(), &context, &found);
    }
    job.distances[index] = found.ray.tfar;
  }
}

void traceStreams(const cJob& job) {
  RTCIntersectContext context = newContext();
  std::array<RTCRayHit, streamSize> stream;
  for (std::size_t first = 0; first < job.rays.size(); first += streamSize) {
    for (std::size_t index = 0; index < streamSize; ++index)
      stream[index] = unanswered(job.rays[first + index], job.reach);
    if (job.wantsAny) {
      rtcOccluded1M(job.embree->handle(), &context, &stream[0].ray, streamSize, sizeof(RTCRayHit));
    } else {
      rtcIntersect1M(job.embree->handle(), &context, stream.data(), streamSize, sizeof(RTCRayHit));
    }
    for (std::size_t index = 0; index < streamSize; ++index)
      job.distances[first + index] = stream[index].ray.tfar;
  }
}

template <std::size_t Width, class Packet, auto Intersect, auto Occluded>
void tracePackets(const cJob& job) {
  RTCIntersectContext context = newContext();
  alignas(64) std::array<int, Width> valid;
  valid.fill(-1);
  Packet packet{};
  auto& rays = packet.ray;
  std::ranges::fill(rays.mask, ~0U);
  for (std::size_t first = 0; first < job.rays.size(); first += Width) {
    for (std::size_t lane = 0; lane < Width; ++lane) {
      const cRay& ray = job.rays[first + lane];
      rays.org_x[lane] = ray.start.x, rays.org_y[lane] = ray.start.y, rays.org_z[lane] = ray.start.z;
      rays.dir_x[lane] = ray.dir.x, rays.dir_y[lane] = ray.dir.y, rays.dir_z[lane] = ray.dir.z;
    }
    std::ranges::fill(rays.tfar, job.reach);
    std::ranges::fill(packet.hit.geomID, RTC_INVALID_GEOMETRY_ID);
    if (job.wantsAny) {
      Occluded(valid.data(), job.embree->handle(), &context, &rays);
    } else {
      Intersect(valid.data(), job.embree->handle(), &context, &packet);
    }
    std::ranges::copy(rays.tfar, &job.distances[first]);
  }
}

}  // namespace

std::vector<cRunner> scatteredEmbrees(const cStage& stage, const cScatteredJob& asked) {
  std::vector<cRunner> runners;
  const auto enter = [&](const std::string& name, const std::shared_ptr<const cEmbreeScene>& embree,
                         void (*trace)(const cJob&)) {
    const cJob job{embree, asked.rays, asked.reach, asked.wantsAny, asked.distances};
    runners.push_back({name, [job, trace] { withoutDenormals([&] { trace(job); }); }});
  };
  constexpr auto trace8 = tracePackets<8, RTCRayHit8, rtcIntersect8, rtcOccluded8>;
  constexpr auto trace16 = tracePackets<16, RTCRayHit16, rtcIntersect16, rtcOccluded16>;
  for (const cKernel& kernel : kernelsHere()) {
    const std::string width = std::to_string(kernel.width);
    const auto embree = std::make_shared<const cEmbreeScene>(stage, settingsFor(kernel), cSphereCallbacks{});
    enter("single rays, " + width + "-wide", embree, traceSingly);
    enter("streams, " + width + "-wide", embree, traceStreams);
    if (kernel.width < 8) continue;
    enter("packets of " + width, embree, kernel.width == 16 ? trace16 : trace8);
    if (stage.geometry.spheres.empty()) continue;
    enter("own spheres, packets of " + width,
          std::make_shared<const cEmbreeScene>(stage, settingsFor(kernel), kernel.callbacks),
          kernel.width == 16 ? trace16 : trace8);
  }
  return runners;
}

}  // namespace raywick::bench
