// Lesson 12: triangles, meshes and smooth normals.
#include <array>
#include <cmath>
#include <vector>

#include "05_camera/photograph.hpp"
#include "common/lesson.hpp"
#include "common/sketch.hpp"

using namespace raywick;

namespace {

struct cVertex {
  cVector place{};
  cColor color{};
  cVector normal{};
};

/// Each triangle is three indices into `vertices`, counterclockwise as seen from outside.
struct cModel {
  std::vector<cVertex> vertices{};
  std::vector<std::array<std::size_t, 3>> triangles{};
};

/// Where a ray meets a triangle, and how much of each corner is in that point.
struct cCrossing {
  float distance = infinity;
  cVector weights{};
};

cCrossing crossTriangle(const cRay& ray, const cVector& cornerA, const cVector& cornerB,
                        const cVector& cornerC) {
  const cVector a = cornerA - ray.start;
  const cVector b = cornerB - ray.start;
  const cVector c = cornerC - ray.start;
  // As seen along the ray: twice the area between it and the edge that is opposite each corner.
  const cVector areas{dot(ray.dir, cross(b, c)), dot(ray.dir, cross(c, a)), dot(ray.dir, cross(a, b))};
  const cVector weights = areas / (areas.x + areas.y + areas.z);
  const bool isInside = weights.x >= 0 && weights.y >= 0 && weights.z >= 0;
  if (!isInside) return {};

  const float distance = dot(a * weights.x + b * weights.y + c * weights.z, ray.dir);
  if (distance <= 0) return {};
  return {distance, weights};
}

/// Gives each vertex the mean normal of the triangles around it.
void findNormals(cModel& model) {
  std::vector<cVertex>& at = model.vertices;
  for (const auto& [a, b, c] : model.triangles) {
    // Its length is twice the area, so a large triangle counts for more.
    const cVector normal = cross(at[b].place - at[a].place, at[c].place - at[a].place);
    for (const std::size_t corner : {a, b, c}) at[corner].normal += normal;
  }
  for (cVertex& vertex : at) vertex.normal = normalize(vertex.normal);
}

/// A ring: a grid of squares, bent until both pairs of its sides meet.
cModel makeRing() {
  constexpr std::size_t around = 14;
  constexpr std::size_t across = 8;
  const auto indexOf = [](std::size_t i, std::size_t j) { return i % around * across + j % across; };
  const auto angleOf = [](std::size_t step, std::size_t steps) {
    return 2 * pi * float(step) / float(steps);
  };
  cModel ring;
  for (std::size_t i = 0; i < around; ++i) {
    for (std::size_t j = 0; j < across; ++j) {
      const cTransform bend =
          compose({cTransform::rotate('z', angleOf(j, across)), cTransform::translate({0.72F, 0, 0}),
                   cTransform::rotate('y', angleOf(i, around)), cTransform::rotate('x', radians(55))});
      ring.vertices.push_back({bend.point({0.36F, 0, 0}), {0.85F, 0.36F, 0.08F}});
      ring.triangles.push_back({indexOf(i, j), indexOf(i + 1, j), indexOf(i + 1, j + 1)});
      ring.triangles.push_back({indexOf(i, j), indexOf(i + 1, j + 1), indexOf(i, j + 1)});
    }
  }
  findNormals(ring);
  return ring;
}

/// The first thing that a ray meets.
struct cSpot {
  float distance = infinity;
  cVector normal{};
  cColor color{};
};

cSpot nearestSpot(const cRay& ray, const cModel& model, bool isSmooth) {
  cSpot nearest;
  for (const std::array<std::size_t, 3>& corners : model.triangles) {
    const cVertex& a = model.vertices[corners[0]];
    const cVertex& b = model.vertices[corners[1]];
    const cVertex& c = model.vertices[corners[2]];
    const auto [distance, weights] = crossTriangle(ray, a.place, b.place, c.place);
    if (distance >= nearest.distance) continue;

    const cVector flat = cross(b.place - a.place, c.place - a.place);
    const cVector smooth = a.normal * weights.x + b.normal * weights.y + c.normal * weights.z;
    const cColor color = a.color * weights.x + b.color * weights.y + c.color * weights.z;
    nearest = {distance, normalize(isSmooth ? smooth : flat), color};
  }
  return nearest;
}

/// The light of lesson 07, from one far lamp and without shadows.
cColor lightFrom(const cSpot& spot, const cRay& ray) {
  if (spot.distance == infinity) return {0.012F, 0.016F, 0.028F};
  const cVector toLamp = normalize(cVector{-0.6F, 0.7F, 0.8F});
  const cVector mirrored = ray.dir - spot.normal * (2 * dot(ray.dir, spot.normal));
  const float highlight = 0.5F * std::pow(maximum(dot(mirrored, toLamp), 0), 30.0F);
  return spot.color * (0.08F + maximum(dot(spot.normal, toLamp), 0)) + cColor::gray(highlight);
}

void drawModel(cImage& panel, const cModel& model, bool isSmooth, std::string_view title) {
  const cCamera2 camera = cCamera2::lookAt({0, 0, 10}, {0, 0, 0}, cVector::Y, radians(23), panel.aspect());
  photograph(panel, camera, 2,
             [&](const cRay& ray) { return lightFrom(nearestSpot(ray, model, isSmooth), ray); });
  drawText(panel, 12, 12, title, ink::white, 2);
}

void draw(cImage& picture) {
  const cModel triangle{{{{-1, -0.9F, 0}, {1, 0, 0}}, {{1, -0.9F, 0}, {0, 1, 0}}, {{0, 0.9F, 0}, {0, 0, 1}}},
                        {{0, 1, 2}}};
  const cModel ring = makeRing();
  drawPanels(picture, 3,
             {[&](cImage& panel) { drawModel(panel, triangle, false, "weights"); },
              [&](cImage& panel) { drawModel(panel, ring, false, "flat"); },
              [&](cImage& panel) { drawModel(panel, ring, true, "smooth"); }});
}

}  // namespace

int main(int argc, char** argv) { return showPicture(argc, argv, draw); }
