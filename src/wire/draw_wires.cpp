// A frame in three passes: find the runs of edges that may be in view, transform the vertices that those use,
// and draw them. Only an edge that crosses the rim of the view leaves the lanes, to be clipped in doubles.
#include <algorithm>

#include "base/parallel.hpp"
#include "wire/wire_frame.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "wire/draw_wires.cpp"
#include <hwy/foreach_target.h>

#include "image/line_painter-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {
namespace {

static_assert(edgesPerRun % laneCount == 0 && verticesPerBlock % laneCount == 0);
constexpr hn::CappedTag<float, 16> floats;

cInts outcodesOf(const tClipPoint<cLanes>& points, const tProjector<cLanes>& projector) {
  return rounded(outcodeNumber(points, projector.depths));
}

cLineEnds endsOf(const tSeenVertex<cLanes>& vertices) {
  return {vertices.x, vertices.y, bitsAsInts(vertices.color)};
}

/// A lanes' worth of edges.
struct cEdgeLanes {
  cLineEnds from, to;
  cMask seen;
};

/// Cuts the `crossing` lanes of `lines`, which are these `edges`, down to what is in view.
HWY_NOINLINE void clipLanes(const cWireFrame& frame, const cWire* edges, const cMask& crossing,
                            cEdgeLanes& lines) {
  std::uint32_t seen = bitsOf(lines.seen);
  forEachLane(crossing, [&](int lane) HWY_ATTR {
    if (const std::optional<cColoredLine> part = frame.visiblePartOf(edges[lane])) {
      lines.from.set(lane, part->from, part->fromColor);
      lines.to.set(lane, part->to, part->toColor);
    } else {
      seen &= ~(1U << lane);
    }
  });
  lines.seen = maskOfBits(seen);
}

/// The edges from number `first` on, as the picture shows them.
cEdgeLanes edgesInView(const cWireFrame& frame, const tSeenVertex<float>* vertices, std::size_t first) {
  const cWire* edges = &frame.runs.wires.edges[first];
  const auto from = fetchEach<tSeenVertex>([&](int lane) HWY_ATTR { return vertices + edges[lane].from; });
  const auto to = fetchEach<tSeenVertex>([&](int lane) HWY_ATTR { return vertices + edges[lane].to; });
  const cInts fromCode = bitsAsInts(from.outcode);
  const cInts toCode = bitsAsInts(to.outcode);
  const cMask maybeSeen = firstLanes(frame.runs.edgeCount - first) && equal(fromCode & toCode, 0);
  const cMask crossing = without(maybeSeen, equal(fromCode | toCode, 0));
  if (HWY_LIKELY(!any(crossing))) return {endsOf(from), endsOf(to), maybeSeen};
  cEdgeLanes lines{endsOf(from), endsOf(to), maybeSeen};
  clipLanes(frame, edges, crossing, lines);
  return lines;
}

}  // namespace

/// A box is out of sight if all its corners are outside of the same plane.
RAYWICK_KERNEL void listRunsInView(const cWireFrame& frame, std::vector<std::uint32_t>& runs) {
  const tProjector<cLanes> projector = frame.projector.as<float>().as<cLanes>();
  const std::vector<cBox>& boxes = frame.runs.boxes;
  runs.clear();
  for (std::size_t first = 0; first < boxes.size(); first += laneCount) {
    const tBox<cLanes> box = consecutive(&boxes[first], boxes.size() - first);
    cInts shared = -1;
    for (int corner = 0; corner < 8; ++corner) {
      shared = shared & outcodesOf(projector.toClip(box.corner(corner)), projector);
    }
    forEachLane(firstLanes(boxes.size() - first) && equal(shared, 0), [&](int lane) {
      runs.push_back(static_cast<std::uint32_t>(first) + static_cast<std::uint32_t>(lane));
    });
  }
}

RAYWICK_KERNEL void projectBlocks(const cWireFrame& frame, std::span<const std::uint32_t> blocks,
                                  tSeenVertex<float>* seen) {
  const tProjector<cLanes> projector = frame.projector.as<float>().as<cLanes>();
  const cVector* vertices = frame.runs.wires.vertices.data();
  const auto* colors = reinterpret_cast<const std::int32_t*>(frame.colors.data());
  for (const std::size_t block : blocks) {
    for (std::size_t first = block * verticesPerBlock; first < (block + 1) * verticesPerBlock;
         first += laneCount) {
      tVector<cLanes> vertex;
      hn::LoadInterleaved3(floats, &vertices[first].x, vertex.x.raw, vertex.y.raw, vertex.z.raw);
      const tClipPoint<cLanes> point = projector.toClip(vertex);
      const tPicturePoint<cLanes> place = projector.placeOf(point);
      hn::StoreInterleaved4(place.x.raw, place.y.raw, bitsAsFloats(cInts::load(colors + first)).raw,
                            bitsAsFloats(outcodesOf(point, projector)).raw, floats, &seen[first].x);
    }
  }
}

RAYWICK_KERNEL void drawRuns(const cWireFrame& frame, const cWireBuffers& buffers, const cCanvas& canvas) {
  const tSeenVertex<float>* vertices = buffers.vertices.data();
  paintLines(canvas, [&](auto& painter) HWY_ATTR {
    for (const std::size_t run : buffers.runsInView) {
      const std::size_t end = std::min((run + 1) * edgesPerRun, frame.runs.edgeCount);
      for (std::size_t first = run * edgesPerRun; first < end; first += laneCount) {
        const cEdgeLanes lines = edgesInView(frame, vertices, first);
        painter.draw(lines.from, lines.to, lines.seen);
      }
    }
  });
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace raywick {
namespace {

/// Less work than these is done sooner than another thread could wake.
constexpr std::size_t blocksPerThread = 512;
constexpr std::size_t runsPerThread = 32;

/// Each thread that draws must look at every edge, so more than this many gain nothing.
constexpr std::size_t mostBands = 8;

/// Copies a first piece over the rest, which is as fast as stores from lanes and needs none.
void fillPixels(std::span<cPixel> pixels, cPixel color) {
  constexpr std::size_t pieceLength = 4096;  // Half of the nearest cache.
  std::fill_n(pixels.begin(), std::min(pieceLength, pixels.size()), color);
  for (std::size_t done = pieceLength; done < pixels.size(); done += pieceLength) {
    std::copy_n(pixels.begin(), std::min(pieceLength, pixels.size() - done), &pixels[done]);
  }
}

void listBlocksInView(const cWireRuns& runs, cWireBuffers& buffers) {
  std::vector<std::uint8_t> isUsed(runs.wires.vertices.size() / verticesPerBlock);
  for (const std::uint32_t run : buffers.runsInView) {
    for (const std::uint32_t block : runs.blocksOf(run)) isUsed[block] = 1;
  }
  buffers.blocksInView.clear();
  for (std::uint32_t block = 0; block < isUsed.size(); ++block) {
    if (isUsed[block] != 0) buffers.blocksInView.push_back(block);
  }
}

}  // namespace

HWY_EXPORT(listRunsInView);
HWY_EXPORT(projectBlocks);
HWY_EXPORT(drawRuns);

void drawWires(const cWireFrame& frame, cWireBuffers& buffers, cImage& picture, int threads) {
  HWY_DYNAMIC_DISPATCH(listRunsInView)(frame, buffers.runsInView);
  listBlocksInView(frame.runs, buffers);

  buffers.vertices.resize(frame.runs.wires.vertices.size());
  parallelForRuns(buffers.blocksInView.size(), blocksPerThread, [&](std::size_t begin, std::size_t end) {
    const auto blocks = std::span{buffers.blocksInView}.subspan(begin, end - begin);
    HWY_DYNAMIC_DISPATCH(projectBlocks)(frame, blocks, buffers.vertices.data());
  });

  // Each thread owns a band of rows, and so draws its pixels in the order in which one thread would.
  const auto rows = static_cast<std::size_t>(picture.height());
  const auto width = static_cast<std::size_t>(picture.width());
  const std::size_t bands =
      std::min({static_cast<std::size_t>(threads), mostBands, buffers.runsInView.size() / runsPerThread + 1});
  parallelForRuns(rows, (rows + bands - 1) / bands, [&](std::size_t begin, std::size_t end) {
    fillPixels(picture.pixels().subspan(begin * width, (end - begin) * width), frame.background);
    const cCanvas canvas{picture, static_cast<int>(begin), static_cast<int>(end), frame.lines,
                         boldnessOn(frame.background)};
    HWY_DYNAMIC_DISPATCH(drawRuns)(frame, buffers, canvas);
  });
}

}  // namespace raywick
#endif
