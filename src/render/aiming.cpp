// The three kinds of light that a path can aim at.
#include "render/frame.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/aiming.cpp"
#include <hwy/foreach_target.h>

#include "render/aiming-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {
namespace {

cInts picked(const cAliasTable& table, const cInts& bits) {
  const cIndices each{bits};
  return lanesOf<cInts>([&](int lane) HWY_ATTR { return table.pick(each[lane]); });
}

/// How far the cap of the sky that `ball` covers, seen from `point`, drops from its tip. It is 0 from inside.
cLanes capOf(const tSphere<cLanes>& ball, const tVector<cLanes>& point) {
  const tVector<cLanes> toCenter = ball.center - point;
  const cLanes sineSquared = ball.radius * ball.radius / dot(toCenter, toCenter);
  // That is 1 - cosine, written so that a small ball does not round to nothing.
  return select(sineSquared < 1, sineSquared / (sqrt(maximum(cLanes{1} - sineSquared, 0)) + 1), 0);
}

/// The density of a ray from `start` that meets the primitive `id` after `distance`, if that glows.
cLanes densityOf(const cFrameJob& frame, const cInts& id, const tRay<cLanes>& ray, const cLanes& distance,
                 const cLightPacket& glow) {
  const cPrimitives& primitives = frame.world.primitives();
  // Each is picked as often as its brightness times its area. Taking the root keeps any scale within floats.
  const cLanes perUnit = sqrt(brightest(glow)) * (1 / std::sqrt(frame.paths->glowTable.total()));
  const tAnchor<cLanes> anchor = fetch(primitives.anchors.data(), id);
  const cLanes cap = capOf({anchor.vector, anchor.size}, ray.start);
  const cLanes ofSphere = select(cap > 0, perUnit * anchor.size * (perUnit * anchor.size) * 2 / cap, 0);
  const cLanes ofTriangle = perUnit * distance * (perUnit * distance) / abs(dot(anchor.vector, ray.dir));
  return select(id < primitives.firstTriangle(), ofSphere,
                select(id < primitives.firstCone(), ofTriangle, 0));
}

}  // namespace

RAYWICK_KERNEL cAim aimAtLamp(const cFrameJob& frame, const cSurfacePacket& from, const cThrower& thrower) {
  const cPathScene& scene = *frame.paths;
  cAim aim{{}, 0, {}, infinity, picked(scene.lampTable, thrower(cChoice::lamp).first)};
  forEachDistinct(aim.number, from.hits, [&](std::uint32_t number, const cMask& lanes) HWY_ATTR {
    const cLight& lamp = scene.lamps[number];
    const tRayToLight<cLanes> way = rayToLight(from.point, lamp);
    aim.dir = select(lanes, way.ray.dir, aim.dir);
    if (lamp.castsShadows) aim.reach = select(lanes, way.reach, aim.reach);
    // A lamp's color is what white chalk shows, and chalk spreads what it gets over pi.
    const cColor light =
        lamp.color * (pi * static_cast<float>(scene.lampTable.total()) / brightest(lamp.color));
    aim.light = select(lanes, light.as<cLanes>(), aim.light);
  });
  return aim;
}

RAYWICK_KERNEL cAim aimAtGlow(const cFrameJob& frame, const cSurfacePacket& from, const cThrower& thrower) {
  const cPathScene& scene = *frame.paths;
  const cPrimitives& primitives = frame.world.primitives();
  const cIndices which{picked(scene.glowTable, thrower(cChoice::glower).first)};
  const auto id = lanesOf<cInts>([&](int lane) HWY_ATTR { return scene.glowing[which[lane]]; });
  const cThrow place = thrower(cChoice::onGlower);
  const cLanes first = fractionOf(place.first);
  const cLanes second = fractionOf(place.second);

  tRay<cLanes> ray = tRay<cLanes>::alongUnit(from.point, {});
  cLanes distance = infinity;
  const auto take = [&](const cMask& lanes, const auto& shape, const tVector<cLanes>& toward) HWY_ATTR {
    ray.dir = select(lanes, normalize(toward), ray.dir);
    distance = select(lanes, shape.intersect(ray), distance);
  };
  forKind(id, 0, primitives.spheres.size(), [&](const cMask& lanes, const cInts& index) HWY_ATTR {
    const tSphere<cLanes> ball = fetch(primitives.spheres.data(), index);
    take(lanes, ball,
         turnedTo(normalize(ball.center - ray.start))
             .direction(onSphere(first, second * capOf(ball, ray.start))));
  });
  forKind(id, primitives.firstTriangle(), primitives.triangles.size(),
          [&](const cMask& lanes, const cInts& index) HWY_ATTR {
            const tTriangle<cLanes> triangle = fetch(primitives.triangles.data(), index);
            const auto& [a, b, c] = triangle;
            // A triangle widens away from its first corner, and the root makes up for that.
            take(lanes, triangle, mulAdd(mulAdd(c - b, second, b - a), sqrt(first), a - ray.start));
          });

  const cIndices ids{id};
  const tPathFinish<cLanes> material = fetchEach<tPathFinish>(
      [&](int lane) HWY_ATTR { return &scene.finishes[primitives.materials[ids[lane]]]; });
  const cLanes density = densityOf(frame, id, ray, distance, material.glow);
  const cMask seesBack =
      without(dot(fetch(primitives.anchors.data(), id).vector, ray.dir) > 0, id < primitives.firstTriangle());
  const cLightPacket glow = glowOf(material, seesBack);
  // Stopping just short keeps a panel from being shaded by itself, or by the ceiling that it is flush with.
  return {ray.dir, maximum(distance * (1 - 1e-4F) - from.margin * 2, 0),
          glow * select(distance < infinity && density > 0, cLanes{1} / density, 0), density, id};
}

RAYWICK_KERNEL cLanes glowDensity(const cFrameJob& frame, const tVector<cLanes>& start,
                                  const cRayPacket& packet, const cLightPacket& glow) {
  const cLanes density = densityOf(frame, maximum(packet.id, 0), tRay<cLanes>::alongUnit(start, packet.dir),
                                   packet.distance, glow);
  return frame.world.primitives().copies.empty()
             ? density
             : select(packet.copy > cNearest::nothing, cLanes{0}, density);
}

RAYWICK_KERNEL cAim aimAtSky(const cFrameJob& frame, const cSurfacePacket& from, const cThrower& thrower) {
  const cSkyCells& cells = *frame.paths->skyCells;
  const cIndices cell{picked(cells.table, thrower(cChoice::skyCell).first)};
  const auto columns = static_cast<std::uint32_t>(cells.columns);
  const auto rowOf = [&](int lane) HWY_ATTR { return static_cast<std::uint32_t>(cell[lane]) / columns; };
  const auto left =
      lanesOf<cLanes>([&](int lane) HWY_ATTR { return static_cast<std::uint32_t>(cell[lane]) % columns; });
  const auto top = lanesOf<cLanes>([&](int lane) HWY_ATTR { return cells.rises[rowOf(lane)]; });
  const auto bottom = lanesOf<cLanes>([&](int lane) HWY_ATTR { return cells.rises[rowOf(lane) + 1]; });
  const auto density = lanesOf<cLanes>([&](int lane) HWY_ATTR { return cells.densities[cell[lane]]; });

  const cThrow place = thrower(cChoice::inSkyCell);
  const tVector<cLanes> local = onSphere((left + fractionOf(place.first)) / columns,
                                         mulAdd(top - bottom, fractionOf(place.second), cLanes{1} - top));
  // The middle of the circle lies along its x, and that of the panorama along its y.
  const tVector<cLanes> dir = frame.lighting.skyAxes.as<cLanes>().direction({local.y, local.x, local.z});
  return {dir, infinity, panoramaAlong(frame.lighting, dir, from.hits) * (cLanes{1} / density), density, 0};
}

RAYWICK_KERNEL cLanes skyDensity(const cFrameJob& frame, const tVector<cLanes>& dir) {
  const cSkyCells& cells = *frame.paths->skyCells;
  const auto cellAt = [](const cLanes& share, std::size_t count)
                          HWY_ATTR { return select(share > 0, minimum(floor(share * count), count - 1), 0); };
  const tUv<cLanes> uv = placeInSky(frame.lighting, dir);
  const cIndices cell{
      rounded(mulAdd(cellAt(cLanes{1} - uv.v, cells.rows), cells.columns, cellAt(uv.u, cells.columns)))};
  return lanesOf<cLanes>([&](int lane) HWY_ATTR { return cells.densities[cell[lane]]; });
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
