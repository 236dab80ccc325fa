// What the primitives are like at some spots on them, when each lane may be on another.
// `Lanes` is cLanes for a packet, and a single lane for one ray.
#if defined(RAYWICK_TRACE_SPOTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_TRACE_SPOTS_INL
#undef RAYWICK_TRACE_SPOTS_INL
#else
#define RAYWICK_TRACE_SPOTS_INL
#endif

#include <optional>

#include "trace/packet-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

/// A point on a primitive in each lane.
template <class Lanes>
class tSpots {
 public:
  using Ints = tIntsOf<typename Lanes::Kind>;
  using Mask = tMask<Lanes>;

  /// The face's unit normal on its front side, and how far from it a computed hit may lie.
  struct cFace {
    tVector<Lanes> normal;
    Lanes margin;
  };

  /// `ids` and `copies` are as in cNearest. What this says about a lane with no primitive means nothing.
  tSpots(const cPrimitives& primitives, const Ints& ids, const Ints& copies, const tVector<Lanes>& points)
      : all(primitives), givenId(ids), id(maximum(ids, 0)), copy(copies), point(points) {
    if (all.copies.empty()) return;
    const Mask isCopy = copy > cNearest::nothing;
    const tTransform<Lanes> ofCopy = fetch(all.toLocal.data(), select(isCopy, copy, all.objectOfModel(0)));
    point = toModel.emplace(ofCopy).point(points);
  }

  /// `travel` is the magnitude() of the ray's start, plus its length.
  cFace face(const Lanes& travel) const {
    const tAnchor<Lanes> anchors = fetch(all.anchors.data(), id);
    tVector<Lanes> normal = anchors.vector;
    if (!all.spheres.empty()) {
      normal = select(anchors.size > 0, tSphere<Lanes>{anchors.vector, anchors.size}.normalAt(point), normal);
    }
    withKind(all.cones, all.firstCone(), [&](const Mask& isKind, const Ints& index) HWY_ATTR {
      normal = select(isKind, fetch(all.cones.data(), index).normalAt(point), normal);
    });
    withKind(all.stretched, all.firstStretched(), [&](const Mask& isKind, const Ints& index) HWY_ATTR {
      normal = select(isKind, fetch(all.stretched.data(), index).normalAt(point), normal);
    });
    if (!toModel) return {normal, roundingOf(travel + magnitudeOf(anchors))};

    // A copy's ray was rounded on its way to the model, and what is lost there grows on the way back.
    const cIndices copies{copy};
    const Lanes growth = lanesOf<Lanes>([&](int lane) HWY_ATTR {
      return copies[lane] < all.objects.size() ? stretchOf(all.objects[copies[lane]].transform) : 1;
    });
    const Lanes inModel = travel * stretchOf(*toModel) + magnitude(toModel->offset) + magnitudeOf(anchors);
    return {inWorld(normal), roundingOf(inModel) * growth};
  }

  /// The normal to shade with: blended from the corners if the mesh has normals, and otherwise `faceNormal`.
  /// It is on the same side as `faceNormal`.
  tVector<Lanes> smoothNormal(const tVector<Lanes>& faceNormal) const {
    const tVector<Lanes> blend = blended<tPackedNormals>(all.cornerNormals, tVector<Lanes>{});
    const tVector<Lanes> smooth = toModel ? inWorld(normalize(blend)) : normalize(blend);
    // Zero normals mean a flat face.
    const Lanes agreement = dot(smooth, faceNormal);
    return select(agreement > 0, smooth, select(agreement < 0, -smooth, faceNormal));
  }

  /// What the vertices' colors make of a material's.
  tColor<Lanes> tint() const { return blended<tCornerColors>(all.cornerColors, tColor<Lanes>::gray(1)); }

  /// Texture coordinates in the `wanted` lanes. They are the object's own, so a texture turns with it.
  tUv<Lanes> uv(const Mask& wanted) const {
    tUv<Lanes> result;
    const auto take = [&](const Mask& lanes, const tUv<Lanes>& uvs) HWY_ATTR {
      result = {select(lanes, uvs.u, result.u), select(lanes, uvs.v, result.v)};
    };
    withKind(all.triangles, all.firstTriangle(), [&](const Mask& isKind, const Ints& index) HWY_ATTR {
      const tVector<Lanes> weights = weightsOn(index);
      if (all.cornerUvs.empty()) return take(isKind, {weights.y, weights.z});
      const auto [a, b, c] = fetch<tCornerUvs>(all.cornerUvs.data(), index);
      take(isKind, {dot(weights, {a.u, b.u, c.u}), dot(weights, {a.v, b.v, c.v})});
    });
    const Mask isSphere = wanted && id < all.firstTriangle();
    if (any(isSphere)) {
      tVector<Lanes> outward = point - fetch(all.anchors.data(), id).vector;
      if (all.hasTransforms) {
        const cIndices ids{id};
        outward = fetchEach<tTransform, Lanes>([&](int lane) HWY_ATTR {
                    return &all.toLocal[all.sources[ids[lane]].object];
                  }).direction(outward);
      }
      take(isSphere, tSphere<Lanes>{}.uvAt(outward));
    }
    forEachDistinct(id, without(wanted, id < all.firstCone()), [&](cId other, const Mask& lanes) HWY_ATTR {
      const tVector<Lanes> local = all.toLocal[all.sources[other].object].template as<Lanes>().point(point);
      const cSingleShape shape = all.localShapeOf(other);
      if (const auto* sphere = std::get_if<cSphere>(&shape)) take(lanes, sphere->as<Lanes>().uvAt(local));
      if (const auto* cone = std::get_if<cCone>(&shape)) take(lanes, cone->as<Lanes>().uvAt(local));
      if (const auto* plane = std::get_if<cPlane>(&shape)) take(lanes, plane->as<Lanes>().uvAt(local));
    });
    return result;
  }

 private:
  template <class Shapes, class Work>
  void withKind(const Shapes& shapes, cId first, const Work& work) const {
    forKind(givenId, first, shapes.size(), work);
  }

  /// A model's normal, in the world. Normals go by the transpose of the inverse.
  tVector<Lanes> inWorld(const tVector<Lanes>& normal) const {
    return normalize(
        tTransform<Lanes>::fromRows(toModel->xAxis, toModel->yAxis, toModel->zAxis).direction(normal));
  }

  /// How much of each corner of triangle `index` is in the spot.
  tVector<Lanes> weightsOn(const Ints& index) const {
    const tVector<Lanes> weights =
        fetch(all.triangles.data(), index).weightsAt(point, fetch(all.anchors.data(), id).vector);
    // On a sliver they may be far out of range, or NaN, for which no comparison holds.
    const auto sane = [](const Lanes& weight) HWY_ATTR { return select(weight > 0, minimum(weight, 1), 0); };
    const Lanes ofB = sane(weights.y);
    const Lanes ofC = minimum(sane(weights.z), Lanes{1} - ofB);
    return {Lanes{1} - ofB - ofC, ofB, ofC};
  }

  static tCornerColors<Lanes> unpacked(const tCornerColors<Lanes>& colors) { return colors; }

  /// They come out far longer than 1, but what is blended from them is normalized anyway.
  static tCornerNormals<Lanes> unpacked(const tPackedNormals<Lanes>& normals) {
    const auto number = [&](std::size_t index) HWY_ATTR {
      const auto pair = bitsAsInts(normals.pairs[index / 2]).raw;
      return Lanes{hn::ConvertTo(typename Lanes::Kind{},
                                 hn::ShiftRight<16>(index % 2 == 0 ? pair : hn::ShiftLeft<16>(pair)))};
    };
    return {{number(0), number(1), number(2)},
            {number(3), number(4), number(5)},
            {number(6), number(7), number(8)}};
  }

  template <template <class> class Corners, class Value>
  Value blended(const tRoom<Corners<float>>& table, Value result) const {
    withKind(table, all.firstTriangle(), [&](const Mask& isKind, const Ints& index) HWY_ATTR {
      const tVector<Lanes> weights = weightsOn(index);
      const auto [a, b, c] = unpacked(fetch<Corners>(table.data(), index));
      result = select(isKind, a * weights.x + b * weights.y + c * weights.z, result);
    });
    return result;
  }

  const cPrimitives& all;
  Ints givenId;
  Ints id;  ///< The same, but 0 for none.
  Ints copy;
  tVector<Lanes> point;                      ///< Where the primitive is: for a copy, in its model.
  std::optional<tTransform<Lanes>> toModel;  ///< Only in a scene with copies.
};

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
