// Looking at the primitives of a cluster side by side, one in each lane.
#if defined(RAYWICK_TRACE_CLUSTER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_TRACE_CLUSTER_INL
#undef RAYWICK_TRACE_CLUSTER_INL
#else
#define RAYWICK_TRACE_CLUSTER_INL
#endif

#include "simd/lookup-inl.hpp"
#include "trace/footprint.hpp"
#include "trace/primitives.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

/// The first `count` of `shapes`, in a form that has a footprintOf().
template <template <class> class Shape>
inline Shape<cLanes> inLanes(const Shape<float>* shapes, std::size_t count) {
  return consecutive(shapes, count);
}

inline tBox<cLanes> inLanes(const cStretched* shapes, std::size_t count) {
  std::array<cBox, laneCount> boxes;
  for (std::size_t i = 0; i < count; ++i) boxes[i] = shapes[i].bounds();
  return consecutive(boxes.data(), count);
}

HWY_INLINE void prefetchShapes(const cPrimitives& primitives, const cCluster& cluster) {
  if (cluster.first < primitives.firstTriangle()) {
    prefetchRun(&primitives.spheres[cluster.first], cCluster::capacity);
  } else if (primitives.isTriangle(cluster.first)) {
    prefetchRun(&primitives.triangles[cluster.first - primitives.firstTriangle()], cCluster::capacity);
  }
}

/// Calls `work(firstId, shapes, count)` for each lanes' worth of the primitives in `cluster`.
template <class Work>
inline void forEachRow(const cPrimitives& primitives, const cCluster& cluster, const Work& work) {
  primitives.visitBounded(cluster.first, [&](const auto& firstShape) HWY_ATTR {
    for (cId done = 0; done < cluster.count; done += laneCount) {
      work(cluster.first + done, &firstShape + done, std::min<std::size_t>(laneCount, cluster.count - done));
    }
  });
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
