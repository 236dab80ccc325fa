// Taking many rays down the tree at once, though they have nothing in common.
#if defined(RAYWICK_TRACE_CROWD_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_TRACE_CROWD_INL
#undef RAYWICK_TRACE_CROWD_INL
#else
#define RAYWICK_TRACE_CROWD_INL
#endif

#include "simd/queue-inl.hpp"
#include "trace/tree-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

/// Each thread needs its own.
class cCrowdTracer {
 public:
  /// How many rays are under way at once: enough to fill the lanes, and few enough for the fastest cache.
  static constexpr std::size_t crowdSize = 256;

  /// Finds what each of `rays` meets before its `distance`, as findAlone() would.
  void trace(cGoal goal, const cWorld& world, const cRays& rays);

 private:
  /// What the jobs of a ray need to know about it.
  template <class T>
  struct tTraveler {
    tProbe<T> probe;
    tVector<T> start;
    tVector<T> dir;
    T reach;  ///< The greatest distance that still counts. It is negative once the ray is done.
  };

  /// One ray and one child of a node, in each lane.
  struct cJobs {
    cInts child;
    cInts ticket;  ///< The ray's number. In `found` and `later`, above it is the distance to the child's box.
  };

  struct cHits {
    cInts ray;
    cInts id;
    cLanes distance;
  };

  /// Makes `rays` the packet at `index` of the crowd, and sends them to the nodes `roots` if they have any
  /// `reach`.
  void admit(std::size_t index, const tRay<cLanes>& rays, const cLanes& reach, const cInts& roots,
             bool hasTriangles);

  /// Does jobs until there are none.
  void run(cGoal goal, const cWorld& world);

  void openNodes(const cBvh& bvh);
  void recall();
  void sortFound(const cBvh& bvh);
  template <class Packs>
  RAYWICK_KERNEL void testPacks(const Packs& packs, bool isFar, tStack<cJobs>& jobs);
  void testSingles(const cPrimitives& primitives);
  void enterCopies(cGoal goal, const cWorld& world);
  cNearest hitOf(std::size_t ray) const { return {distanceOfHit[ray], idOfHit[ray]}; }
  void note(std::size_t ray, cGoal goal, const cNearest& hit);

  alignas(64) std::array<tTraveler<float>, crowdSize> travelers;
  std::array<cLean, crowdSize> leans;
  // The fields of each one's cNearest.
  alignas(64) std::array<float, crowdSize> distanceOfHit;
  std::array<cId, crowdSize> idOfHit;
  std::array<std::uint32_t, crowdSize> copyOfHit;

  std::array<tStack<cJobs>, 4> due;  ///< For each cChild::cKind.
  tStack<cJobs> found;
  tStack<cJobs> later;
  tStack<cJobs> copies;
  tStack<cHits> hits;
  std::unique_ptr<cCrowdTracer> inModels;  ///< For the rays that enter copies.
};

/// Finds what each of `rays` meets first, if those of a packet often go much the same way. `crowd` takes the
/// rest.
void traceNeighbors(const cWorld& world, const cRays& rays, cCrowdTracer& crowd);

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
