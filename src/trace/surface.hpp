// What a primitive is like at a point on it. `T` is float for one hit, and lanes for many on one primitive.
#pragma once

#include "trace/primitives.hpp"

namespace raywick {

/// The true unit normal on the front side.
template <class T>
RAYWICK_INLINE tVector<T> faceNormalAt(const cPrimitives& all, cId id, const tVector<T>& point) {
  if (all.isFlat(id)) return all.anchors[id].vector.template as<T>();
  return all.visitBounded(
      id, [&](const auto& shape) RAYWICK_INLINE_LAMBDA { return shape.template as<T>().normalAt(point); });
}

/// The magnitudeOf() the shape that has this anchor.
template <class T>
RAYWICK_INLINE T magnitudeOf(const tAnchor<T>& anchor) {
  return select(anchor.size > T(0), magnitudeOf(tSphere<T>{anchor.vector, anchor.size}), -anchor.size);
}

/// The normal to shade with: blended from the corners if the mesh has normals, and otherwise `faceNormal`.
/// It is on the same side as `faceNormal`.
template <class T>
RAYWICK_INLINE tVector<T> smoothNormalAt(const cPrimitives& all, cId id, const tVector<T>& point,
                                         const tVector<T>& faceNormal) {
  const cMesh* mesh = all.meshOf(id);
  if (mesh == nullptr || mesh->cornerNormals.empty()) return faceNormal;
  const cId triangle = id - all.firstTriangle();
  const auto [a, b, c] = all.meshCorners[triangle];
  const tVector<T> weights = all.triangles[triangle].template as<T>().weightsAt(point);
  const tVector<T> local = mesh->cornerNormals[a].template as<T>() * weights.x +
                           mesh->cornerNormals[b].template as<T>() * weights.y +
                           mesh->cornerNormals[c].template as<T>() * weights.z;
  const tVector<T> smooth = all.objects[all.sources[id].object].transform.template as<T>().normal(local);
  // Zero normals mean a flat face. A sliver's weights may be NaN, and then neither comparison holds.
  const T agreement = dot(smooth, faceNormal);
  return select(agreement > T(0), smooth, select(agreement < T(0), -smooth, faceNormal));
}

/// Texture coordinates. They are the object's own, so a texture turns with it.
template <class T>
RAYWICK_INLINE tUv<T> uvAt(const cPrimitives& all, cId id, const tVector<T>& point) {
  if (all.isTriangle(id)) {
    const cId triangle = id - all.firstTriangle();
    tUv<T> within = all.triangles[triangle].template as<T>().uvAt(point);
    const cMesh* mesh = all.meshOf(id);
    if (mesh == nullptr || mesh->cornerUvs.empty()) return within;
    const auto [a, b, c] = all.meshCorners[triangle];
    const auto blend = [&](float cUv::* part) RAYWICK_INLINE_LAMBDA {
      const float atA = mesh->cornerUvs[a].*part;
      return T(atA) + within.u * T(mesh->cornerUvs[b].*part - atA) +
             within.v * T(mesh->cornerUvs[c].*part - atA);
    };
    return {blend(&cUv::u), blend(&cUv::v)};
  }
  const tVector<T> local = all.toLocal[all.sources[id].object].template as<T>().point(point);
  const cSingleShape shape = all.localShapeOf(id);
  if (const auto* sphere = std::get_if<cSphere>(&shape)) return sphere->template as<T>().uvAt(local);
  if (const auto* cone = std::get_if<cCone>(&shape)) return cone->template as<T>().uvAt(local);
  return std::get<cPlane>(shape).template as<T>().uvAt(local);
}

}  // namespace raywick
