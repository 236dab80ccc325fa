// Lesson 13: boxes within boxes, so that a ray need not try every shape.
#include <algorithm>
#include <cmath>
#include <iostream>
#include <span>
#include <stdexcept>
#include <vector>

#include "05_camera/photograph.hpp"
#include "common/lesson.hpp"
#include "common/sketch.hpp"
#include "raywick/math/sphere.hpp"

using namespace raywick;

namespace {

/// How far `ray` goes until it is in `box`: 0 if it starts there, and infinity if it never is.
float distanceInto(const cBox& box, const cRay& ray) {
  float enter = 0;
  float leave = infinity;
  for (int axis = 0; axis < 3; ++axis) {
    const float toMin = (box.min[axis] - ray.start[axis]) / ray.dir[axis];
    const float toMax = (box.max[axis] - ray.start[axis]) / ray.dir[axis];
    enter = std::max(enter, std::min(toMin, toMax));
    leave = std::min(leave, std::max(toMin, toMax));
  }
  return enter <= leave ? enter : infinity;
}

/// A box around either two smaller nodes or one ball.
struct cNode {
  cBox box{};
  std::vector<cNode> children{};
  cSphere ball{};
};

void sortAlong(int axis, std::span<cSphere> balls) {
  std::ranges::stable_sort(balls, {}, [axis](const cSphere& ball) { return ball.center[axis]; });
}

/// A way to part a node's balls. It puts them in an order, and says how many go to the first child.
using cCutter = std::size_t (*)(std::span<cSphere> balls, const cBox& box);

std::size_t cutInHalves(std::span<cSphere> balls, const cBox& box) {
  const cVector size = box.size();
  sortAlong(size.x == magnitude(size) ? 0 : size.y == magnitude(size) ? 1 : 2, balls);
  return balls.size() / 2;
}

float areaOf(const cBox& box) {
  const cVector size = box.size();
  return 2 * (size.x * size.y + size.y * size.z + size.z * size.x);
}

std::size_t cutByArea(std::span<cSphere> balls, const cBox& /*box*/) {
  float bestCost = infinity;
  int bestAxis = 0;
  std::size_t bestCut = 1;
  for (int axis = 0; axis < 3; ++axis) {
    sortAlong(axis, balls);
    // One sweep from each end grows the boxes for all the cuts.
    std::vector<float> costOfRest(balls.size());
    cBox rest;
    for (std::size_t cut = balls.size() - 1; cut > 0; --cut) {
      rest.grow(balls[cut].bounds());
      costOfRest[cut] = areaOf(rest) * float(balls.size() - cut);
    }
    cBox first;
    for (std::size_t cut = 1; cut < balls.size(); ++cut) {
      first.grow(balls[cut - 1].bounds());
      const float cost = areaOf(first) * float(cut) + costOfRest[cut];
      if (cost < bestCost) {
        bestCost = cost;
        bestAxis = axis;
        bestCut = cut;
      }
    }
  }
  sortAlong(bestAxis, balls);
  return bestCut;
}

cNode build(std::span<cSphere> balls, cCutter chooseCut) {
  cNode node{.ball = balls.front()};
  for (const cSphere& ball : balls) node.box.grow(ball.bounds());
  if (balls.size() == 1) return node;
  const std::size_t cut = chooseCut(balls, node.box);
  node.children.push_back(build(balls.first(cut), chooseCut));
  node.children.push_back(build(balls.subspan(cut), chooseCut));
  return node;
}

/// The nearest ball that a ray has met so far, and how many boxes and balls it has tried.
struct cFind {
  float distance = infinity;
  cSphere ball{};
  int tests = 0;
};

void tryBall(const cSphere& ball, const cRay& ray, cFind& find) {
  const float distance = ball.intersect(ray);
  if (distance < find.distance) {
    find.distance = distance;
    find.ball = ball;
  }
  find.tests += 1;
}

void search(const cNode& node, const cRay& ray, cFind& find) {
  if (node.children.empty()) return tryBall(node.ball, ray, find);
  const float into[] = {distanceInto(node.children[0].box, ray), distanceInto(node.children[1].box, ray)};
  find.tests += 2;
  const std::size_t nearer = into[0] <= into[1] ? 0 : 1;
  for (const std::size_t child : {nearer, 1 - nearer}) {
    if (into[child] < find.distance) search(node.children[child], ray, find);
  }
}

cFind nearestIn(const cNode& root, const cRay& ray) {
  cFind find;
  search(root, ray, find);
  return find;
}

/// A string of beads along the y of `place`, and three smaller branches at its end.
void addBranch(std::vector<cSphere>& balls, const cTransform& place, int forks) {
  constexpr int beads = 8;
  for (int bead = 0; bead < beads; ++bead) {
    balls.push_back({place.point({0, float(bead) / beads, 0}), 0.09F * length(place.yAxis)});
  }
  for (int branch = 0; forks > 0 && branch < 3; ++branch) {
    const cTransform fork =
        compose({cTransform::scale(0.64F), cTransform::rotate('z', 0.55F),
                 cTransform::rotate('y', 0.5F + 2.1F * float(branch)), cTransform::translate(cVector::Y)});
    addBranch(balls, place * fork, forks - 1);
  }
}

/// A tree on a small planet.
std::vector<cSphere> makeBalls() {
  std::vector<cSphere> balls{{{0, -1.5F, 0}, 1.5F}};
  addBranch(balls, cTransform::identity(), 5);
  return balls;
}

cColor lightOf(const cFind& find, const cRay& ray) {
  if (find.distance == infinity) return {0.012F, 0.016F, 0.028F};
  const bool isWood = find.ball.radius > 0.02F && find.ball.radius < 1;
  const cColor color = isWood ? cColor{0.6F, 0.28F, 0.1F} : cColor{0.2F, 0.6F, 0.15F};
  const float lit = dot(find.ball.normalAt(ray.at(find.distance)), normalize(cVector{-0.6F, 0.7F, 0.8F}));
  return color * (0.08F + maximum(lit, 0));
}

/// From black through red and yellow to white, which is 120 tests or more.
cColor heatOf(const cFind& find) {
  const auto glow = [&](float from) { return std::pow(limited(float(find.tests) / 40 - from, 0, 1), 2.0F); };
  return {glow(0), glow(1), glow(2)};
}

cCamera2 cameraFor(float aspect) {
  return cCamera2::lookAt({0, 1.6F, 9}, {0, 0.9F, 0}, cVector::Y, radians(25), aspect);
}

/// Holds a tree to the plain loop over all balls, and prints what a ray costs.
void measure(std::string_view name, const cNode& root, std::span<const cSphere> balls) {
  cImage rays{60, 100};
  std::size_t tests = 0;
  photograph(rays, cameraFor(rays.aspect()), 1, [&](const cRay& ray) {
    cFind plain;
    for (const cSphere& ball : balls) tryBall(ball, ray, plain);
    const cFind find = nearestIn(root, ray);
    if (find.distance != plain.distance) throw std::runtime_error("the tree has lost a hit");
    tests += std::size_t(find.tests);
    return cColor{};
  });
  std::cout << name << tests / rays.pixels().size() << " tests a ray, and the same hits\n";
}

void draw(cImage& picture, const cNode& halves, const cNode& byArea) {
  const auto panel = [](std::string_view title, const auto& colorOf) {
    return [=](cImage& part) {
      photograph(part, cameraFor(part.aspect()), 2, colorOf);
      drawText(part, 12, 12, title, ink::white, 2);
    };
  };
  drawPanels(picture, 3,
             {panel("scene", [&](const cRay& ray) { return lightOf(nearestIn(byArea, ray), ray); }),
              panel("in halves", [&](const cRay& ray) { return heatOf(nearestIn(halves, ray)); }),
              panel("by area", [&](const cRay& ray) { return heatOf(nearestIn(byArea, ray)); })});
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<cSphere> balls = makeBalls();
  const cNode halves = build(balls, cutInHalves);
  const cNode byArea = build(balls, cutByArea);
  std::cout << "No tree:       " << balls.size() << " tests a ray\n";
  measure("Cut in halves: ", halves, balls);
  measure("Cut by area:   ", byArea, balls);

  return showPicture(argc, argv, [&](cImage& picture) { draw(picture, halves, byArea); });
}
