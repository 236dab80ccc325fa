// Lesson 21: a warehouse robot's senses, made of ray queries.
#include <algorithm>
#include <array>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <vector>

#include "common/lesson.hpp"
#include "common/sketch.hpp"
#include "raywick/trace/tracer.hpp"

using namespace raywick;

namespace {

// All lengths are in meters.
constexpr float sensorHeight = 0.5F;
constexpr float lidarReach = 9;
constexpr std::size_t beamCount = 720;
constexpr cVector radioBase{10, sensorHeight, -5};
constexpr std::array<cVector, 4> beacons{
    {{-10.5F, 1, -5.5F}, {-10.5F, 1, 5.5F}, {1, 1, -5.5F}, {10.5F, 1, 1}}};

/// The cart is the first object. There is no floor, which would be the closest thing to any robot.
cScene makeWarehouse() {
  cScene scene;
  scene.add(cBox{{-0.8F, 0, -0.45F}, {0.8F, 1.2F, 0.45F}}, cMaterial::matte({0.5F, 0.2F, 0.03F}));
  const cMaterial concrete = cMaterial::matte(cColor::gray(0.2F));
  for (const float side : {-1.0F, 1.0F}) {
    scene.add(cBox{{-11.3F, 0, -0.15F}, {11.3F, 3, 0.15F}}, concrete,
              cTransform::translate({0, 0, 6.15F * side}));
    scene.add(cBox{{-0.15F, 0, -6}, {0.15F, 3, 6}}, concrete, cTransform::translate({11.15F * side, 0, 0}));
    scene.add(cSphere{}, concrete,
              compose({cTransform::scale({1.6F, 1, 0.7F}),
                       cTransform::translate({-7, sensorHeight, 2.2F * side})}));
  }
  scene.add(cBox{{-0.4F, 0, -1.3F}, {0.4F, 2, 1.3F}}, cMaterial::matte({0.05F, 0.12F, 0.3F}),
            cTransform::translate({-3, 0, -3}));
  for (int place = 1; place < 10; ++place) {
    cObject rack = scene.objects.back();  // This copies a pointer to the geometry.
    rack.transform.offset = {-3 + 2.6F * float(place % 5), 0, place < 5 ? -3.0F : 3.0F};
    scene.objects.push_back(rack);
  }
  return scene;
}

/// What the robot knows of its surroundings.
struct cSenses {
  std::vector<cRay> beams{};
  std::vector<cHit> echoes{};
  std::vector<cVector> beaconsInSight{};
  std::vector<cHit> radioCrossings{};
  float metersOfSolid = 0;
  std::optional<cHit> closest{};
};

void scan(const cTracer& tracer, const cVector& robot, cSenses& senses) {
  for (std::size_t beam = 0; beam < beamCount; ++beam) {
    const float angle = 2 * pi * (float(beam) + 0.5F) / beamCount;
    senses.beams.emplace_back(robot, cVector{std::cos(angle), 0, std::sin(angle)});
  }
  senses.echoes = tracer.nearest(senses.beams, lidarReach);
}

void lookForBeacons(const cTracer& tracer, const cVector& robot, cSenses& senses) {
  for (const cVector& beacon : beacons) {
    const cRay sight{robot, beacon - robot};
    if (!tracer.occluded(sight, length(beacon - robot))) senses.beaconsInSight.push_back(beacon);
  }
}

void callBase(const cTracer& tracer, const cVector& robot, cSenses& senses) {
  senses.radioCrossings = tracer.allHits(cRay{robot, radioBase - robot}, length(radioBase - robot));
  for (const cHit& hit : senses.radioCrossings) {
    const bool isLeaving = dot(hit.dir, hit.faceNormal) > 0;
    senses.metersOfSolid += isLeaving ? hit.distance : -hit.distance;
  }
}

cSenses sense(const cTracer& tracer, const cVector& robot) {
  cSenses senses;
  scan(tracer, robot, senses);
  lookForBeacons(tracer, robot, senses);
  callBase(tracer, robot, senses);
  senses.closest = tracer.closestPoint(robot);
  return senses;
}

std::string reportOf(const cSenses& senses) {
  const auto echoes = std::ranges::count_if(senses.echoes, [](const cHit& hit) { return bool(hit); });
  std::ostringstream text;
  text << std::fixed << std::setprecision(2) << "Lidar:   " << echoes << " of " << beamCount
       << " beams return\n"
       << "Beacons: " << senses.beaconsInSight.size() << " of " << beacons.size() << " in sight\n"
       << "Radio:   " << senses.radioCrossings.size() << " surfaces, " << senses.metersOfSolid
       << " m of solid\n"
       << "Closest: " << senses.closest.value_or(cHit{}).distance << " m";
  return text.str();
}

/// Gives each pixel the color of what is under it.
void drawPlan(cImage& picture, const cCamera2& camera, const cScene& scene, const cTracer& tracer) {
  std::vector<cPixelPlace> row(std::size_t(picture.width()));
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) row[std::size_t(x)] = {x, y};
    int x = 0;
    for (const cHit& hit : tracer.pick(camera, picture.width(), picture.height(), row)) {
      picture.at(x++, y) = toPixel(hit ? scene.materials[hit.material].color : cColor{0.008F, 0.01F, 0.018F});
    }
  }
}

void drawSenses(cImage& picture, const cCamera2& camera, const cVector& robot, const cSenses& senses) {
  const auto onPlan = [&](const cVector& place) {
    const auto seen = camera.project(place).value();
    return cPicturePoint{seen.u * float(picture.width()), seen.v * float(picture.height())};
  };
  for (std::size_t beam = 0; beam < beamCount; beam += 3) {
    const cVector end = senses.beams[beam].at(minimum(senses.echoes[beam].distance, lidarReach));
    drawLine(picture, onPlan(robot), onPlan(end), packPixel(84, 46, 52));
  }
  for (const cHit& echo : senses.echoes) {
    if (echo) drawDot(picture, onPlan(echo.position), 1.3F, ink::red);
  }
  for (const cVector& beacon : beacons) drawDot(picture, onPlan(beacon), 5, ink::green);
  for (const cVector& beacon : senses.beaconsInSight)
    drawLine(picture, onPlan(robot), onPlan(beacon), ink::green);
  drawLine(picture, onPlan(robot), onPlan(radioBase), ink::gold);
  drawDot(picture, onPlan(radioBase), 5, ink::gold);
  for (const cHit& hit : senses.radioCrossings) drawDot(picture, onPlan(hit.position), 3, ink::gold);
  if (senses.closest) drawStroke(picture, onPlan(robot), onPlan(senses.closest->position), ink::white, 2);
  drawDot(picture, onPlan(robot), 6, ink::white);
}

}  // namespace

int main(int argc, char** argv) {
  cScene scene = makeWarehouse();
  cTracer tracer{scene};
  cVector robot{0.8F, sensorHeight, 0.9F};
  float seconds = 0;
  bool hasPrinted = false;
  return showFrames(argc, argv, [&](const cInput& input, cFrame& frame) {
    cImage& picture = frame.picture;
    const cCamera2 camera =
        cCamera2::orthographic({0, 10, 0}, {0, 0, 0}, -cVector::Z, 13.2F, picture.aspect());

    seconds += input.seconds;
    scene.objects[0].transform = cTransform::translate({8 * std::sin(0.4F * seconds - 0.3F), 0, -0.6F});
    tracer.update(scene);

    const cPixelPlace pointer{input.pointer.x, input.pointer.y};
    if (input.isClicking && picture.contains(pointer.x, pointer.y) &&
        !tracer.pick(camera, picture.width(), picture.height(), pointer)) {
      const float u = (float(pointer.x) + 0.5F) / float(picture.width());
      const float v = (float(pointer.y) + 0.5F) / float(picture.height());
      robot = camera.rayThrough(u, v).start;
      robot.y = sensorHeight;
    }

    const cSenses senses = sense(tracer, robot);
    drawPlan(picture, camera, scene, tracer);
    drawSenses(picture, camera, robot, senses);
    frame.status = reportOf(senses);
    frame.help = "Click or drag: move the robot";
    if (!hasPrinted) std::cout << frame.status << '\n';
    hasPrinted = true;
    return cNextFrame::soon;
  });
}
