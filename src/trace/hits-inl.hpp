// Telling all about what a ray has met: the cHit that a user gets.
#if defined(RAYWICK_TRACE_HITS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_TRACE_HITS_INL
#undef RAYWICK_TRACE_HITS_INL
#else
#define RAYWICK_TRACE_HITS_INL
#endif

#include "raywick/trace/tracer.hpp"
#include "trace/spots-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

/// The floats of a cHit, in its order.
template <class T>
struct tHitPlace {
  T distance;
  tVector<T> position;
  tVector<T> normal;
  tVector<T> faceNormal;
  tVector<T> dir;
  tUv<T> uv;
  T margin;
};

static_assert(sizeof(tHitPlace<float>) == offsetof(cHit, object) &&
              offsetof(tHitPlace<float>, uv) == offsetof(cHit, uv));

/// Describes the places where `rays` have met the primitives `ids`, after `distances`.
template <class Lanes, class Ints>
inline tHitPlace<Lanes> placesOf(const cPrimitives& primitives, const tRay<Lanes>& rays,
                                 const Lanes& distances, const Ints& ids, const Ints& copies) {
  const tVector<Lanes> points = rays.at(distances);
  const tSpots<Lanes> spots{primitives, ids, copies, points};
  const auto [faceNormal, margin] = spots.face(magnitude(rays.start) + distances);
  return {
      distances,  points,   primitives.cornerNormals.empty() ? faceNormal : spots.smoothNormal(faceNormal),
      faceNormal, rays.dir, spots.uv(ids > cNearest::nothing),
      margin};
}

/// Fills in whose surface `hit` is on.
inline void name(const cPrimitives& primitives, cId id, std::uint32_t copy, cHit& hit) {
  hit.object = copy == cNearest::nothing ? primitives.sources[id].object : copy;
  hit.primitive = primitives.sources[id].primitive;
  hit.material = primitives.materialOf(id, copy);
}

/// All about one hit, if `nearest` is one.
std::optional<cHit> describe(const cPrimitives& primitives, const cRay& ray, const cNearest& nearest);

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
