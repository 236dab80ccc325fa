#include "render/frame.hpp"

#include <atomic>
#include <cstring>
#include <mutex>

#include "base/parallel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/frame.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>

#include "render/path-inl.hpp"
#include "render/shading-inl.hpp"
#include "trace/eye-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {
namespace {

using cTileLight = std::array<cLightPacket, packetsPerTile>;

/// Where sample `index` passes through its pixel along one axis, from 0 to 1. Sample 0 is the middle.
/// With steps of 1/p across and 1/p² down, where p³ = p + 1, any number of samples covers the pixel evenly.
float placeOfSample(int index, double step) {
  const double place = 0.5 + index * step;
  return static_cast<float>(place - std::floor(place));
}
constexpr double stepAcross = 0.7548776662466927;
constexpr double stepDown = stepAcross * stepAcross;

cInts pixelsOf(const tColor<cLanes>& levels) {
  return shiftedLeft<16>(rounded(levels.r)) + shiftedLeft<8>(rounded(levels.g)) + rounded(levels.b) +
         packPixel(0, 0, 0);
}

/// Has `make(index, pixels)` give the pixels of each packet of the tile at `corner`, and puts those that are
/// within `window` into `picture`, which shows that window.
template <class Pixel, class Make>
void writeTile(tImage<Pixel>& picture, const cPortion& window, cPixelPlace corner, const Make& make) {
  alignas(cLanes) std::array<Pixel, raysPerTile> byRay;
  for (std::size_t index = 0; index < packetsPerTile; ++index) make(index, &byRay[index * laneCount]);

  const cPortion part = window.within(corner, tileSide);
  if (part.right - part.left == tileSide && part.bottom - part.top == tileSide) {
    const auto width = static_cast<std::size_t>(picture.width());
    Pixel* const topLeft = &picture.at(corner.x - window.left, corner.y - window.top);
    HWY_UNROLL(16)
    for (std::size_t y = 0; y < tileSide; ++y) {
      for (std::size_t x = 0; x < tileSide; x += patchSide) {
        std::memcpy(topLeft + y * width + x, &byRay[rayIndexOf(x, y)], sizeof(Pixel) * patchSide);
      }
    }
    return;
  }
  for (int y = part.top; y < part.bottom; ++y) {
    for (int x = part.left; x < part.right; ++x) {
      picture.at(x - window.left, y - window.top) = byRay[rayOfPixel({x, y}) % raysPerTile];
    }
  }
}

/// Paints blocks one after another, on one thread.
class cBlockPainter {
 public:
  explicit cBlockPainter(const cFrameJob& painted)
      : frame(painted), witness(painted), shader(painted, counts, witness) {
    if (frame.options.mode == cRenderMode::path || frame.options.mode == cRenderMode::ao) {
      paths = std::make_unique<cPathTracer>(frame, counts, witness);
    }
  }

  void paint(std::size_t blockIndex) {
    blockCorner = frame.window.cornerOf(blockIndex);
    float* const kept =
        frame.sums.empty() ? nullptr : &frame.sums[blockIndex * (sizeof sums / sizeof(float))];
    if (frame.earlierSamples > 0) std::memcpy(static_cast<void*>(&sums), kept, sizeof sums);
    for (int sample = frame.earlierSamples; sample < sampleCount();
         sample += paths ? cPathTracer::samplesAtOnce : 1) {
      if (paths) {
        followPaths(sample, std::min(sample + cPathTracer::samplesAtOnce, sampleCount()));
      } else {
        traceEyeRays(sample);
        forEachTile([&](std::size_t tile, cPixelPlace corner) HWY_ATTR { paintTile(tile, corner, sample); });
      }
    }
    if (kept != nullptr) std::memcpy(kept, static_cast<const void*>(&sums), sizeof sums);
  }

  cRayCounts counts;

 private:
  int sampleCount() const { return frame.earlierSamples + frame.options.samples; }

  /// Calls `work(tile, corner)` for the tiles of the block that reach into the window.
  template <class Work>
  void forEachTile(const Work& work) {
    for (std::size_t tile = 0; tile < tilesPerBlock; ++tile) {
      const cPixelPlace within = pixelOfRay(tile * raysPerTile);
      const cPixelPlace corner{blockCorner.x + within.x, blockCorner.y + within.y};
      if (!frame.window.within(corner, tileSide).empty()) work(tile, corner);
    }
  }

  void traceEyeRays(int sample) {
    const float across = placeOfSample(sample, stepAcross);
    const float down = placeOfSample(sample, stepDown);
    if (paths && frame.options.lens.aperture > 0) {
      aimBlock(frame.eye, blockCorner, across, down, block);
      paths->traceThroughLens(block, sample);
    } else {
      traceBlock(frame.eye, frame.world, blockCorner, across, down, block);
    }
    forEachTile([&](std::size_t /*tile*/, cPixelPlace corner) HWY_ATTR {
      const cPortion traced = cPortion{0, 0, frame.eye.width, frame.eye.height}.within(corner, tileSide);
      counts.eyeRays += static_cast<std::size_t>((traced.right - traced.left) * (traced.bottom - traced.top));
    });
  }

  void followPaths(int firstSample, int endSample) {
    paths->begin(blockCorner, firstSample);
    for (int sample = firstSample; sample < endSample; ++sample) {
      traceEyeRays(sample);
      forEachTile([&](std::size_t tile, cPixelPlace /*corner*/)
                      HWY_ATTR { paths->start(block.tile(tile), tile, sample); });
    }
    paths->finish();
    for (int sample = firstSample; sample < endSample; ++sample) {
      forEachTile([&](std::size_t tile, cPixelPlace corner) HWY_ATTR {
        paths->takeLight(tile, sample, light);
        addSample(tile, corner, sample);
      });
    }
  }

  void paintTile(std::size_t tile, cPixelPlace corner, int sample) {
    const cRays rays = block.tile(tile);
    if (cDepthImage* const* depths = std::get_if<cDepthImage*>(&frame.picture)) {
      for (const cRayPacket& packet : rays.packets) counts.eyeHits += countOf(packet.hits());
      writeTile(**depths, frame.window, corner,
                [&](std::size_t index, float* to) HWY_ATTR { rays.packets[index].distance.store(to); });
      return;
    }
    if (sample + 1 == sampleCount()) prefetch(corner);
    if (frame.options.mode == cRenderMode::normal) {
      showNormals(rays);
    } else {
      shader.shadeTile(rays, sample, light);
    }
    addSample(tile, corner, sample);
  }

  /// Adds `light` to the samples of a tile, and writes its pixels after the last.
  void addSample(std::size_t tile, cPixelPlace corner, int sample) {
    const bool isLast = sample + 1 == sampleCount();
    if (witness) witness.sample(sample).color = witness.lightIn(light);
    for (std::size_t index = 0; sample > 0 && index < packetsPerTile; ++index)
      light[index] += sums[tile][index];
    if (!isLast || !frame.sums.empty()) sums[tile] = light;
    if (isLast) writeAverage(corner);
  }

  /// A tile's rows lie far apart, so the processor would not think of fetching them before they are written.
  HWY_INLINE void prefetch(cPixelPlace corner) const {
    cImage* const* pixels = std::get_if<cImage*>(&frame.picture);
    if (pixels == nullptr) return;
    const cPortion part = frame.window.within(corner, tileSide);
    for (int y = part.top; y < part.bottom; ++y) {
      hwy::Prefetch(&(*pixels)->at(part.right - 1 - frame.window.left, y - frame.window.top));
    }
  }

  void showNormals(const cRays& rays) {
    const cPrimitives& primitives = frame.world.primitives();
    const tVector<cLanes> nothing =
        (std::holds_alternative<cImage*>(frame.picture) ? cVector{-1, -1, -1} : cVector::O).as<cLanes>();
    std::array<cSurfacePacket, packetsPerTile> surfaces{};
    counts.eyeHits += findSurfaces(primitives, rays, surfaces).hitCount;
    for (std::size_t index = 0; index < packetsPerTile; ++index) {
      const cRayPacket& packet = rays.packets[index];
      const tVector<cLanes> normal =
          select(packet.hits(), smoothNormalsOf(primitives, packet, surfaces[index]), nothing);
      light[index] = {normal.x, normal.y, normal.z};
    }
  }

  RAYWICK_KERNEL void writeAverage(cPixelPlace corner) {
    const cLanes perSample = 1.0 / sampleCount();
    for (std::size_t index = 0; sampleCount() > 1 && index < packetsPerTile; ++index) {
      light[index] = light[index] * perSample;
    }
    if (witness) frame.explanation->color = witness.lightIn(light);
    if (cFloatImage* const* floats = std::get_if<cFloatImage*>(&frame.picture)) {
      writeTile(**floats, frame.window, corner, [&](std::size_t index, cColor* to) HWY_ATTR {
        for (int lane = 0; lane < laneCount; ++lane) to[lane] = laneOf(light[index], lane);
      });
      return;
    }
    const bool showsNormals = frame.options.mode == cRenderMode::normal;
    for (std::size_t index = 0; gain != 1 && !showsNormals && index < packetsPerTile; ++index) {
      light[index] = light[index] * gain;
    }
    const auto levelOf = [&](const cLanes& value) HWY_ATTR {
      return showsNormals ? limited(mulAdd(value, 127.5F, 127.5F), 0, 255) : srgbLevel(value);
    };
    writeTile(*std::get<cImage*>(frame.picture), frame.window, corner,
              [&](std::size_t index, cPixel* to) HWY_ATTR {
                pixelsOf({levelOf(light[index].r), levelOf(light[index].g), levelOf(light[index].b)})
                    .store(reinterpret_cast<std::int32_t*>(to));
              });
  }

  const cFrameJob& frame;
  const float gain = std::exp2(frame.options.exposure);
  cWitness witness;
  cShader shader;
  std::unique_ptr<cPathTracer> paths;  ///< If there is one, it takes the shader's place.
  cPixelPlace blockCorner{};
  cTileLight light;
  cBlock block;
  std::array<cTileLight, tilesPerBlock> sums;
};

}  // namespace

/// Paints the blocks that `nextBlock()` hands out, until it has none left.
cRayCounts paintBlocks(const cFrameJob& frame, const std::function<std::optional<std::size_t>()>& nextBlock) {
  const auto painter = std::make_unique<cBlockPainter>(frame);
  while (const std::optional<std::size_t> block = nextBlock()) painter->paint(*block);
  return painter->counts;
}

const char* targetName() { return hwy::TargetName(HWY_TARGET); }

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace raywick {
namespace {

/// A thread takes this many blocks in a row, so that it seldom writes to the same cache line as another.
constexpr std::size_t blocksPerRun = 4;

}  // namespace

HWY_EXPORT(paintBlocks);
HWY_EXPORT(targetName);

std::string simdName() { return HWY_DYNAMIC_DISPATCH(targetName)(); }

cRayCounts traceFrame(const cFrameJob& frame, int threadCount) {
  const std::size_t blockCount = frame.window.blockCount();
  std::atomic<std::size_t> blocksTaken = 0;
  std::mutex reporting;
  const auto report = [&] {
    if (!frame.options.progress) return;
    const std::scoped_lock lock{reporting};
    frame.options.progress(static_cast<float>(std::min(blocksTaken.load(), blockCount)) /
                           static_cast<float>(blockCount));
  };

  std::vector<cRayCounts> countsByThread(
      std::min(static_cast<std::size_t>(threadCount), (blockCount + blocksPerRun - 1) / blocksPerRun));
  parallelFor(countsByThread.size(), [&](std::size_t thread) {
    std::size_t next = 0;
    countsByThread[thread] = HWY_DYNAMIC_DISPATCH(paintBlocks)(frame, [&]() -> std::optional<std::size_t> {
      if (next % blocksPerRun == 0) {
        report();
        next = blocksTaken.fetch_add(blocksPerRun);
      }
      return next < blockCount ? std::optional{next++} : std::nullopt;
    });
  });
  report();

  cRayCounts total;
  for (const cRayCounts& counts : countsByThread) total += counts;
  return total;
}

}  // namespace raywick
#endif
