#include "render/frame.hpp"

#include <cstring>
#include <mutex>

#include "base/parallel.hpp"
#include "trace/surface.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/frame.cpp"
#include <hwy/foreach_target.h>

#include "render/shading-inl.hpp"
#include "trace/eye-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {
namespace {

using cBlockLight = std::array<cLightPacket, packetsPerBlock>;

/// Where sample `index` passes through its pixel along one axis, from 0 to 1. Sample 0 is the middle.
/// With steps of 1/p across and 1/p² down, where p³ = p + 1, any number of samples covers the pixel evenly.
float placeOfSample(int index, double step) { return static_cast<float>(std::fmod(0.5 + index * step, 1)); }
constexpr double stepAcross = 0.7548776662466927;
constexpr double stepDown = stepAcross * stepAcross;

cInts pixelsOf(const tColor<cLanes>& levels) {
  return shiftedLeft<16>(rounded(levels.r)) + shiftedLeft<8>(rounded(levels.g)) + rounded(levels.b) +
         packPixel(0, 0, 0);
}

/// Paints blocks one after another, on one thread.
class cBlockPainter {
 public:
  explicit cBlockPainter(const cFrame& painted) : frame(painted), shader(painted, counts) {}

  void paint(std::size_t blockIndex) {
    const auto blocksPerRow = static_cast<std::size_t>((frame.eye.width + blockSide - 1) / blockSide);
    corner = {static_cast<int>(blockIndex % blocksPerRow) * blockSide,
              static_cast<int>(blockIndex / blocksPerRow) * blockSide};
    if (cDepthImage* const* depths = std::get_if<cDepthImage*>(&frame.picture)) {
      trace(0);
      writePackets(**depths,
                   [&](std::size_t index, float* to) HWY_ATTR { block.packets[index].distance.store(to); });
      return;
    }

    float* const kept = frame.sums.empty() ? nullptr : &frame.sums[blockIndex * (sizeof sum / sizeof(float))];
    if (frame.earlierSamples > 0) std::memcpy(static_cast<void*>(&sum), kept, sizeof sum);
    const int sampleCount = frame.earlierSamples + frame.options.samples;
    for (int sample = frame.earlierSamples; sample < sampleCount; ++sample) {
      trace(sample);
      cBlockLight& light = sample == 0 ? sum : latest;
      if (frame.options.mode == cRenderMode::normal) {
        showNormals(light);
      } else {
        shader.shadeBlock(block.packets, light);
      }
      for (std::size_t index = 0; sample > 0 && index < packetsPerBlock; ++index) sum[index] += latest[index];
    }
    if (kept != nullptr) std::memcpy(kept, static_cast<const void*>(&sum), sizeof sum);
    writeAverage(1.0F / static_cast<float>(sampleCount));
  }

  cRayCounts counts;

 private:
  void trace(int sample) {
    traceBlock(frame.eye, frame.world, corner, placeOfSample(sample, stepAcross),
               placeOfSample(sample, stepDown), block);
    for (const cRayPacket& packet : block.packets) counts.eyeHits += countOf(packet.hits());
  }

  RAYWICK_KERNEL void showNormals(cBlockLight& light) const {
    const tVector<cLanes> nothing =
        (std::holds_alternative<cImage*>(frame.picture) ? cVector{-1, -1, -1} : cVector::O).as<cLanes>();
    for (std::size_t index = 0; index < packetsPerBlock; ++index) {
      const cRayPacket& packet = block.packets[index];
      const tVector<cLanes> normal =
          select(packet.hits(), surfacesOf(frame.world.primitives(), packet, packet.hits()).normal, nothing);
      light[index] = {normal.x, normal.y, normal.z};
    }
  }

  RAYWICK_KERNEL void writeAverage(float perSample) const {
    if (cFloatImage* const* floats = std::get_if<cFloatImage*>(&frame.picture)) {
      writePackets(**floats, [&](std::size_t index, cColor* to) HWY_ATTR {
        const cLightPacket average = sum[index] * cLanes{perSample};
        for (int lane = 0; lane < laneCount; ++lane) to[lane] = laneOf(average, lane);
      });
      return;
    }
    const bool showsNormals = frame.options.mode == cRenderMode::normal;
    const auto levelOf = [&](const cLanes& total) HWY_ATTR {
      return showsNormals ? limited(mulAdd(total, perSample * 127.5F, 127.5F), 0, 255)
                          : srgbLevel(total * perSample);
    };
    writePackets(*std::get<cImage*>(frame.picture), [&](std::size_t index, cPixel* to) HWY_ATTR {
      pixelsOf({levelOf(sum[index].r), levelOf(sum[index].g), levelOf(sum[index].b)})
          .store(reinterpret_cast<std::int32_t*>(to));
    });
  }

  /// Has `make(index, pixels)` give the pixels of each packet, and puts those that are in `picture` there.
  template <class Pixel, class Make>
  void writePackets(tImage<Pixel>& picture, const Make& make) const {
    std::array<Pixel, std::size_t{blockSide} * blockSide> byPacket;
    for (std::size_t index = 0; index < packetsPerBlock; ++index) make(index, &byPacket[index * laneCount]);

    const auto columns = static_cast<std::size_t>(std::min(blockSide, picture.width() - corner.x));
    const auto rows = static_cast<std::size_t>(std::min(blockSide, picture.height() - corner.y));
    for (std::size_t y = 0; y < rows; ++y) {
      Pixel* const row = &picture.at(corner.x, corner.y + static_cast<int>(y));
      const auto piece = [&](std::size_t x) {
        return &byPacket[packetIndex(x / packetWidth, y / packetHeight) * laneCount +
                         y % packetHeight * packetWidth];
      };
      if (columns == blockSide) {
        HWY_UNROLL(8)
        for (std::size_t x = 0; x < blockSide; x += packetWidth)
          std::memcpy(row + x, piece(x), sizeof(Pixel) * packetWidth);
      } else {
        for (std::size_t x = 0; x < columns; ++x) row[x] = piece(x)[x % packetWidth];
      }
    }
  }

  const cFrame& frame;
  cPixelPlace corner;
  cShader shader;
  cBlock block;
  cBlockLight sum;
  cBlockLight latest;
};

}  // namespace

cRayCounts paintBlocks(const cFrame& frame, std::size_t begin, std::size_t end) {
  cBlockPainter painter{frame};
  for (std::size_t block = begin; block < end; ++block) painter.paint(block);
  return painter.counts;
}

const char* targetName() { return hwy::TargetName(HWY_TARGET); }

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace raywick {
namespace {

/// A thread takes about this many samples of blocks at a time: enough to make setting up cheap, and few
/// enough to share the work evenly.
constexpr int blockSamplesPerRun = 16;

std::size_t blockCountFor(int width, int height) {
  return static_cast<std::size_t>((width + blockSide - 1) / blockSide) *
         static_cast<std::size_t>((height + blockSide - 1) / blockSide);
}

}  // namespace

HWY_EXPORT(paintBlocks);
HWY_EXPORT(targetName);

std::string simdName() { return HWY_DYNAMIC_DISPATCH(targetName)(); }

std::size_t sumCountFor(int width, int height) {
  return blockCountFor(width, height) * blockSide * blockSide * 3;
}

cRayCounts traceFrame(const cFrame& frame) {
  const std::size_t blockCount = blockCountFor(frame.eye.width, frame.eye.height);
  cRayCounts total{.eyeRays = checkedPixelCount(frame.eye.width, frame.eye.height) *
                              static_cast<std::size_t>(frame.options.samples)};
  std::size_t blocksDone = 0;
  std::mutex tallying;
  const auto runLength = static_cast<std::size_t>(std::max(1, blockSamplesPerRun / frame.options.samples));
  parallelForRuns(blockCount, runLength, [&](std::size_t begin, std::size_t end) {
    const cRayCounts counts = HWY_DYNAMIC_DISPATCH(paintBlocks)(frame, begin, end);
    const std::scoped_lock lock{tallying};
    total.eyeHits += counts.eyeHits;
    total.shadowRays += counts.shadowRays;
    total.reflectRays += counts.reflectRays;
    total.refractRays += counts.refractRays;
    blocksDone += end - begin;
    if (frame.options.progress)
      frame.options.progress(static_cast<float>(blocksDone) / static_cast<float>(blockCount));
  });
  return total;
}

}  // namespace raywick
#endif
