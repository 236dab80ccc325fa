// What the rays of a packet have hit, when each may have hit something else.
#if defined(RAYWICK_TRACE_SURFACE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_TRACE_SURFACE_INL
#undef RAYWICK_TRACE_SURFACE_INL
#else
#define RAYWICK_TRACE_SURFACE_INL
#endif

#include "trace/packet-inl.hpp"
#include "trace/surface.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

/// A cHit in each lane, but with normals on the side that the ray came from.
struct cSurfacePacket {
  tVector<cLanes> position;
  tVector<cLanes> faceNormal;
  tVector<cLanes> normal;
  cLanes margin;
  cMask isBack;  ///< Whether that is the surface's back side: for glass, the inside.
};

/// facetAt() for the lanes in `hits`.
inline tFacet<cLanes> facetsAt(const cPrimitives& all, const cInts& ids, const cMask& hits,
                               const tVector<cLanes>& points) {
  tFacet<cLanes> facets;
  const auto take = [&](const cMask& lanes, const tFacet<cLanes>& from) HWY_ATTR {
    facets = {select(lanes, from.normal, facets.normal), select(lanes, from.magnitude, facets.magnitude)};
  };
  // Spheres and triangles come in crowds, so all lanes fetch theirs at once. The rest take turns.
  const cMask onSpheres = hits && ids < all.firstTriangle();
  const cMask onTriangles = without(hits, onSpheres) && ids < all.firstCone();
  if (any(onSpheres)) {
    const tSphere<cLanes> spheres = cLookup{ids, onSpheres}.in(all.spheres.data());
    facets = {spheres.normalAt(points), magnitudeOf(spheres)};
  }
  if (any(onTriangles))
    take(onTriangles, cLookup{ids - all.firstTriangle(), onTriangles}.in(all.facets.data()));
  forEachDistinct(ids, without(hits, onSpheres || onTriangles),
                  [&](cId id, const cMask& lanes) HWY_ATTR { take(lanes, facetAt(all, id, points)); });
  return facets;
}

/// The surfaces that the lanes in `hits` have met. The other lanes get finite numbers of no meaning.
inline cSurfacePacket surfacesOf(const cPrimitives& all, const cRayPacket& packet, const cMask& hits) {
  const cLanes distance = select(hits, packet.distance, 0);
  const tVector<cLanes> position = packet.ray().at(distance);
  const tFacet<cLanes> facet = facetsAt(all, packet.id, hits, position);
  const cMask isBack = dot(facet.normal, packet.dir) > 0;
  const tVector<cLanes> faceNormal = select(isBack, -facet.normal, facet.normal);
  tVector<cLanes> normal = faceNormal;
  if (all.hasSmoothNormals) {
    const cMask onTriangles = hits && !(packet.id < all.firstTriangle()) && packet.id < all.firstCone();
    forEachDistinct(packet.id, onTriangles, [&](cId id, const cMask& lanes) HWY_ATTR {
      normal = select(lanes, smoothNormalAt(all, id, position, faceNormal), normal);
    });
  }
  return {position, faceNormal, normal, marginOf(packet.start, distance, facet.magnitude), isBack};
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
