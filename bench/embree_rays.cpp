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

RTCRayHit unanswered(const cRay& ray, float reach) {
  RTCRayHit found{embreeRay(ray, reach), {}};
  found.hit.geomID = RTC_INVALID_GEOMETRY_ID;
  return found;
}

void traceSingly(const cJob& job) {
  cEmbreeCalls calls{job.embree->handle()};
  for (std::size_t index = 0; index < job.rays.size(); ++index) {
    RTCRayHit found = unanswered(job.rays[index], job.reach);
    if (job.wantsAny) {
      calls.trace(found.ray);
    } else {
      calls.trace(found);
    }
    job.distances[index] = found.ray.tfar;
  }
}

void traceStreams(const cJob& job) {
  cEmbreeCalls calls{job.embree->handle()};
  std::array<RTCRayHit, streamSize> stream;
  for (std::size_t first = 0; first < job.rays.size(); first += streamSize) {
    for (std::size_t index = 0; index < streamSize; ++index)
      stream[index] = unanswered(job.rays[first + index], job.reach);
    if (job.wantsAny) {
      calls.traceStream<1>(&stream[0].ray, streamSize, sizeof(RTCRayHit));
    } else {
      calls.traceStream<1>(stream.data(), streamSize);
    }
    for (std::size_t index = 0; index < streamSize; ++index)
      job.distances[first + index] = stream[index].ray.tfar;
  }
}

template <std::size_t Width, class Packet>
void tracePackets(const cJob& job) {
  cEmbreeCalls calls{job.embree->handle()};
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
      calls.tracePacket<Width>(rays, valid.data());
    } else {
      calls.tracePacket<Width>(packet, valid.data());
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
  constexpr auto trace8 = tracePackets<8, RTCRayHit8>;
  constexpr auto trace16 = tracePackets<16, RTCRayHit16>;
  for (const cKernel& kernel : kernelsHere()) {
    const std::string width = std::to_string(kernel.width);
    const auto embree = std::make_shared<const cEmbreeScene>(stage, settingsFor(kernel), cSphereCallbacks{});
    enter("single rays, " + width + "-wide", embree, traceSingly);
    if (hasStreams) enter("streams, " + width + "-wide", embree, traceStreams);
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
