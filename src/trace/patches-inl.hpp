// Sets of a block's patches as the bits of one number, so that a shape finds its patches without a loop.
#if defined(RAYWICK_TRACE_PATCHES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_TRACE_PATCHES_INL
#undef RAYWICK_TRACE_PATCHES_INL
#else
#define RAYWICK_TRACE_PATCHES_INL
#endif

#include "trace/packet-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

/// Some of a block's patches, one bit each.
using cPatches = std::uint64_t;
inline constexpr cPatches allPatches = ~cPatches{0};

/// Where a block's pixels are, looked up in both directions.
struct cBlockMap {
  // The pixels of the first packet, and how far from those each packet's are.
  std::array<float, laneCount> xOfLane{}, yOfLane{};
  std::array<float, packetsPerBlock> xOfPacket{}, yOfPacket{};
  // The patches that have a pixel in this column or row or after it, and those that have one in it or before.
  std::array<cPatches, blockSide> fromColumn{}, fromRow{}, upToColumn{}, upToRow{};

  constexpr cBlockMap() {
    for (std::size_t lane = 0; lane < laneCount; ++lane) {
      xOfLane[lane] = static_cast<float>(pixelOfRay(lane).x);
      yOfLane[lane] = static_cast<float>(pixelOfRay(lane).y);
    }
    for (std::size_t packet = 0; packet < packetsPerBlock; ++packet) {
      xOfPacket[packet] = static_cast<float>(pixelOfRay(packet * laneCount).x);
      yOfPacket[packet] = static_cast<float>(pixelOfRay(packet * laneCount).y);
    }
    for (std::size_t y = 0; y < blockSide; ++y) {
      for (std::size_t x = 0; x < blockSide; ++x) {
        const cPatches patch = cPatches{1} << rayIndexOf(x, y) / (patchSide * patchSide);
        for (std::size_t line = 0; line < blockSide; ++line) {
          fromColumn[line] |= line <= x ? patch : 0;
          fromRow[line] |= line <= y ? patch : 0;
          upToColumn[line] |= line >= x ? patch : 0;
          upToRow[line] |= line >= y ? patch : 0;
        }
      }
    }
  }
};

alignas(64) inline constexpr cBlockMap blockMap;

/// In each lane, a rectangle of a block's pixels, both ends included.
struct cPixelRanges {
  cInts left, top, right, bottom;

  cMask havePixels() const { return !(left > right || top > bottom); }

  /// The patches that the rectangle in `lane` touches. It must have pixels.
  cPatches patchesIn(int lane) const {
    const auto line = [lane](const cInts& lines) HWY_ATTR { return static_cast<std::size_t>(lines[lane]); };
    return blockMap.fromColumn[line(left)] & blockMap.upToColumn[line(right)] & blockMap.fromRow[line(top)] &
           blockMap.upToRow[line(bottom)];
  }
};

/// Calls `work(patch)` for each of `patches`.
template <class Work>
inline void forEachPatch(cPatches patches, const Work& work) {
  for (; patches != 0; patches &= patches - 1) work(static_cast<std::size_t>(std::countr_zero(patches)));
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
