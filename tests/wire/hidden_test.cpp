/// @file
/// Hidden lines and feature edges, against lengths worked out on paper and against the ray tracer.

#include <gmock/gmock.h>

#include <map>
#include <numbers>

#include "raywick/io/load_scene.hpp"
#include "raywick/scene/showcase.hpp"
#include "raywick/trace/tracer.hpp"
#include "raywick/wire/wire_renderer.hpp"
#include "support/scratch.hpp"

namespace raywick {
namespace {

constexpr int side = 1000;
constexpr double pixelsPerUnit = 100;
constexpr double tau = 2 * std::numbers::pi;
constexpr cWireOptions allEdges{.hidden = cHiddenLines::dash};
constexpr cWireOptions features{.hidden = cHiddenLines::dash, .edges = cEdges::feature};
constexpr cVector diagonal{1, 1, 1};

cShot parallelFrom(const cVector& way) {
  return {cCamera2::orthographic(way * 20, cVector::O, cVector::Y, side / pixelsPerUnit, 1)};
}

/// From the origin along -Z. At depth 5, a unit is 100 pixels.
const cShot ahead{cCamera2::lookAt(cVector::O, -cVector::Z, cVector::Y, pi / 2, 1)};

cScene sceneOf(std::initializer_list<cBox> boxes) {
  cScene scene;
  for (const cBox& box : boxes) scene.add(box);
  return scene;
}

/// The length of the visible strokes, or of the dashed ones, in units of 100 pixels.
double lengthOf(const cScene& scene, const cShot& shot, const cWireOptions& options, bool ofHidden = false) {
  cDrawing drawing = cWireRenderer{scene}.drawing(shot, side, side, options);
  std::erase_if(drawing.layers, [&](const cLayer& layer) { return layer.isHidden != ofHidden; });
  return drawing.drawnLength() / pixelsPerUnit;
}

/// Expects these visible lengths at any scale, and with scene and camera turned so that nothing is exact.
void expectLengths(const cScene& scene, const cVector& way, double ofAll, double ofFeatures) {
  const double shortening = way == diagonal ? std::sqrt(2.0 / 3) : 1;
  for (const float scale : {1.0F, 1e-5F, 1e5F}) {
    for (const float angle : {0.0F, 0.7F, 2.1F}) {
      SCOPED_TRACE(testing::Message() << "scale " << scale << ", angle " << angle);
      const cTransform move = cTransform::rotate({1, 2, 3}, angle) * cTransform::scale(scale);
      cShot shot = parallelFrom(way);
      shot.camera.transform(move);
      EXPECT_NEAR(lengthOf(posed(scene, move), shot, allEdges) / shortening, ofAll, 1e-4);
      EXPECT_NEAR(lengthOf(posed(scene, move), shot, features) / shortening, ofFeatures, 1e-4);
    }
  }
}

TEST(HiddenLines, OfACubeAreThreeOfTwelveAndNoneFromTheFront) {
  const cScene cube = sceneOf({{{0, 0, 0}, {1, 1, 1}}});
  expectLengths(cube, diagonal, 9, 9);
  expectLengths(cube, cVector::Z, 4, 4);
  EXPECT_NEAR(lengthOf(cube, parallelFrom(diagonal), allEdges, true), 3 * std::sqrt(2.0 / 3), 1e-4);
  EXPECT_EQ(lengthOf(cube, parallelFrom(cVector::Z), allEdges, true), 0);
  EXPECT_EQ(lengthOf(cube, parallelFrom(diagonal), {.hidden = cHiddenLines::remove}, true), 0);
}

TEST(HiddenLines, OfBoxesThatOverlapInThePicture) {
  // Two squares of 8, and the nearer covers 1 of each of two sides of the other.
  expectLengths(sceneOf({{{0, 0, 0}, {2, 2, 1}}, {{1, 1, 2}, {3, 3, 3}}}), cVector::Z, 14, 14);
}

TEST(HiddenLines, OfBoxesThatTouch) {
  // A box shows each of its lengths three times: 3 · (2 + 1 + 1). The joint crosses its top and its front.
  expectLengths(sceneOf({{{0, 0, 0}, {1, 1, 1}}, {{1, 0, 0}, {2, 1, 1}}}), diagonal, 14, 14);
  // A cube in the middle of a slab: 3 · (4 + 1 + 4) and 9. Its top corner just reaches the slab's far one.
  expectLengths(sceneOf({{{-2, -1, -2}, {2, 0, 2}}, {{0, 0, 0}, {1, 1, 1}}}), diagonal, 36, 36);
}

TEST(HiddenLines, OfBoxesThatSharePlanes) {
  // 3 · (3 + 1 + 1), and the end of each box lies in the top and the front of the other.
  expectLengths(sceneOf({{{0, 0, 0}, {2, 1, 1}}, {{1, 0, 0}, {3, 1, 1}}}), diagonal, 19, 19);
  expectLengths(sceneOf({{{0, 0, 0}, {1, 1, 1}}, {{0, 0, 0}, {1, 1, 1}}}), diagonal, 9, 9);
}

TEST(HiddenLines, OfBoxesThatPassThroughEachOther) {
  // The cube shows 18, less 2 behind the bar. The bar shows 3 · 2 + 4 on the near side, and 3 · 1.5 + 2 on
  // the far side. Two sides of the seam are in view.
  expectLengths(sceneOf({{{-1, -1, -1}, {1, 1, 1}}, {{-3, -0.5F, -0.5F}, {3, 0.5F, 0.5F}}}), diagonal, 32.5,
                34.5);
}

TEST(HiddenLines, OfABoxAreTheSameOnAVastGround) {
  cScene scene = sceneOf({{{0, 0, 0}, {0.1F, 0.1F, 0.1F}}});
  scene.add(cSphere{{0, -1e5F, 0}, 1e5F});
  scene.add(cBox{{-1e5F, -1, -1e5F}, {1e5F, 0, 1e5F}});
  EXPECT_NEAR(lengthOf(scene, parallelFrom(diagonal), features), 0.9 * std::sqrt(2.0 / 3), 1e-4);
}

TEST(HiddenLines, AreCutWherePerspectivePutsThePiercing) {
  cScene scene;
  scene.add(cPlane{{0, 0, -5}, cVector::Z});
  scene.add(cMesh{.vertices = {{1, 0, -2}, {1, 0, -10}}, .lines = {{0, 1}}});
  // The ends are 2.5 and 0.5 from the middle of the picture, and the wall is met at 1.
  EXPECT_NEAR(lengthOf(scene, ahead, features), 1.5, 1e-6);
  EXPECT_NEAR(lengthOf(scene, ahead, features, true), 0.5, 1e-6);
}

TEST(HiddenLines, AreNotHiddenByWhatTheNearPlaneCutsOff) {
  cScene scene = sceneOf({{{-3, -3, -5}, {3, 3, -1}}});
  scene.add(cSphere{{0, 0, -1}, 0.9F});
  cShot shot = ahead;
  EXPECT_EQ(lengthOf(scene, shot, features), 0);  // The front of the box and the ball fill the picture.
  shot.nearDistance = 2;
  // The back of the box, and four edges from its corners to those of the picture.
  EXPECT_NEAR(lengthOf(scene, shot, features), 24 + 4 * 2 * std::sqrt(2.0), 1e-4);
}

TEST(FeatureEdges, LeaveOutJointsInAFlatFaceHoweverItIsCut) {
  // One half is a single face. The other is two, which meet in the middle of its side, a rounding apart.
  cMesh mesh;
  const float one = std::nextafter(1.0F, 2.0F);
  mesh.addPolygon(std::array<cVector, 4>{{{0, 0, 0}, {1, 0, 0}, {1, 2, 0}, {0, 2, 0}}});
  mesh.addPolygon(std::array<cVector, 4>{{{one, 0, 0}, {2, 0, 0}, {2, 1, 0}, {one, 1, 0}}});
  mesh.addPolygon(std::array<cVector, 4>{{{1, 1, 0}, {1, 2, 0}, {2, 2, 0}, {2, one, 0}}});
  cScene scene;
  scene.add(mesh);
  expectLengths(scene, cVector::Z, 11, 8);
}

TEST(FeatureEdges, AreCreasesAboveTheAngleAndOutlines) {
  // A tube of twelve sides, which bend by 30 degrees. It is 2 wide and 3 high.
  cMesh tube;
  const auto corner = [](int index, float y) {
    return cVector{std::cos(radians(30) * static_cast<float>(index)), y,
                   std::sin(radians(30) * static_cast<float>(index))};
  };
  for (int index = 0; index < 12; ++index) {
    tube.addPolygon(
        std::array{corner(index, 0), corner(index + 1, 0), corner(index + 1, 3), corner(index, 3)});
  }
  cScene scene;
  scene.add(tube);
  expectLengths(scene, cVector::Z, 4 + 7 * 3, 4 + 2 * 3);
  cWireOptions finer = features;
  finer.creaseAngle = radians(29);
  EXPECT_NEAR(lengthOf(scene, parallelFrom(cVector::Z), finer), 4 + 7 * 3, 1e-4);
}

TEST(FeatureEdges, OfSpheresAreOutlinesAndSeams) {
  cScene scene;
  scene.add(cSphere{{0, 0, -5}, 3});
  EXPECT_NEAR(lengthOf(scene, ahead, features), tau * 5 * 3 / 4,
              0.01);  // The sine is 3/5, so the tangent 3/4.
  scene.add(cSphere{{0, 0, -5}, 3});
  EXPECT_NEAR(lengthOf(scene, ahead, features), tau * 5 * 3 / 4, 0.01);

  // Each shows two thirds of its outline, and the seam is seen edge on.
  cScene pair;
  for (const float x : {0.0F, 1.0F}) pair.add(cSphere{{x, 0, 0}, 1});
  EXPECT_NEAR(lengthOf(pair, parallelFrom(cVector::Z), features), tau * 4 / 3 + std::sqrt(3.0), 0.01);
  // Stretching along the view changes nothing, though the seam must then be found another way.
  pair.objects[0].transform = cTransform::scale({1, 1, 1.001F});
  EXPECT_NEAR(lengthOf(pair, parallelFrom(cVector::Z), features), tau * 4 / 3 + std::sqrt(3.0), 0.01);
  pair = posed(pair, cTransform::scale({1, 1, 0}));
  pair.objects[1].transform.offset.z = 1;
  EXPECT_NEAR(lengthOf(pair, parallelFrom(cVector::Z), features), tau * 5 / 3, 0.01);  // One disk on another.

  cScene sunk;
  sunk.add(cPlane{{0, 0, 0.8F}, cVector::Z});
  sunk.add(cSphere{cVector::O, 1});
  EXPECT_NEAR(lengthOf(sunk, parallelFrom(cVector::Z), features), tau * 0.6, 0.01);
  EXPECT_NEAR(lengthOf(sunk, parallelFrom(cVector::Z), features, true), tau, 0.01);
}

TEST(FeatureEdges, OfConesAreRimsOutlinesAndSeams) {
  cScene cone;
  cone.add(cCone{cVector::O, 3, {0, 4, 0}, 0});
  EXPECT_NEAR(lengthOf(cone, parallelFrom(cVector::Z), features), 6 + 5 + 5, 0.01);
  cone.add(cPlane{{0, 2, 0}, cVector::Y});
  EXPECT_NEAR(lengthOf(cone, parallelFrom(cVector::Y), features), tau * 1.5, 0.01);

  // Two like pipes that cross meet in two ellipses, which are an X from the side.
  cScene cross;
  for (const cVector& axis : {cVector::X, cVector::Y}) cross.add(cCone{axis * -3, 1, axis * 3, 1});
  EXPECT_NEAR(lengthOf(cross, parallelFrom(cVector::Z), features), 4 * 6 + 4 * std::sqrt(2.0), 0.05);
}

TEST(FeatureEdges, OfAPlaneAreItsHorizon) {
  cScene scene;
  scene.add(cPlane{{0, -1, 0}, cVector::Y});
  const std::vector<cSegment> segments = cWireRenderer{scene}.segments(ahead, side, side, features);
  for (const cSegment& segment : segments) EXPECT_NEAR(segment.from.place.y, side / 2.0, 0.01);
  EXPECT_NEAR(lengthOf(scene, ahead, features), 10, 1e-4);
}

TEST(HiddenLines, OfADraftAreRightToAboutAPixel) {
  // The bar through the cube has 12 ends of hidden lines, and the sunken sphere none.
  cWireOptions draft = features;
  draft.isDraft = true;
  const cScene bar = sceneOf({{{-1, -1, -1}, {1, 1, 1}}, {{-3, -0.5F, -0.5F}, {3, 0.5F, 0.5F}}});
  EXPECT_NEAR(lengthOf(bar, parallelFrom(diagonal), draft), 34.5 * std::sqrt(2.0 / 3), 12 * 0.02);

  // The nearer sphere's outline has a radius of 3.75, and hides the farther sphere and that much of the line.
  cScene balls;
  balls.add(cSphere{{0, 0, -5}, 3});
  balls.add(cSphere{{0, 0, -15}, 3});
  balls.add(cMesh{.vertices = {{-10, 0, -10}, {10, 0, -10}}, .lines = {{0, 1}}});
  draft.hidden = cHiddenLines::remove;
  EXPECT_NEAR(lengthOf(balls, ahead, draft), tau * 3.75 + 10 - 2 * 3.75, 0.05);
}

/// Asks rays from the eye about points. Its distances are in pixels.
struct cProbe {
  cTracer tracer;
  cCamera2 camera;

  float pixelAt(const cVector& point) const {
    return length(camera.down) / side *
           (camera.parallel ? 1 : dot(point - camera.loc, normalize(camera.dir)));
  }

  /// A point on a line is on a surface too, so the ray stops `shortBy`.
  bool isBlocked(const cVector& point, float shortBy, float aside = 0, float angle = 0) const {
    const float depth = dot(point - camera.loc, normalize(camera.dir));
    const float pixel = pixelAt(point);
    const cVector way = normalize(camera.right) * std::cos(angle) + normalize(camera.down) * std::sin(angle);
    const cVector target = point + way * (aside * pixel);
    const cVector start = camera.parallel ? target - normalize(camera.dir) * depth : camera.loc;
    return tracer.occluded({start, target - start}, length(target - start) - shortBy * pixel);
  }

  /// Whether a ray finds it so within a tenth of a pixel. One may graze an outline, a chord runs a little
  /// inside its sphere, and a line that pierces a surface is only just behind it at first.
  bool nearlyAgrees(const cVector& point, bool isHidden) const {
    for (const float aside : {0.0F, 0.005F, 0.01F, 0.02F, 0.04F, 0.06F, 0.1F}) {
      for (int way = 0; way < 16; ++way) {
        const float shortBy = isHidden ? aside : 0.02F + 2 * aside;
        if (isBlocked(point, shortBy, aside, pi / 8 * static_cast<float>(way)) == isHidden) return true;
      }
    }
    return false;
  }
};

/// Expects rays to find the points along the segments of `scene` visible or hidden, as those say.
void expectRaysToAgree(const cScene& scene, const cShot& shot, const cWireOptions& options, bool hasCurves) {
  const std::vector<cSegment> segments = cWireRenderer{scene}.segments(shot, side, side, options);
  const cProbe probe{cTracer{posed(scene, shot.model)}, shot.camera};
  int tried = 0;
  int doubtful = 0;
  int wrong = 0;
  for (std::size_t index = 0; index < segments.size(); index += segments.size() / 5000 + 1) {
    const auto& [from, to, isHidden] = segments[index];
    for (const float share : {0.03F, 0.5F, 0.97F}) {
      const cVector point = from.point + (to.point - from.point) * share;
      ++tried;
      if (probe.isBlocked(point, hasCurves ? 0.2F : 0.02F) == isHidden) continue;
      doubtful += isHidden || !hasCurves ? 1 : 0;
      // Right beside a piercing, floats cannot tell the line from the surface. That tenth may lie along it.
      const cVector inward = (from.point + to.point) / 2 - point;
      const cVector beside = point + normalize(inward) * minimum(length(inward), 0.1F * probe.pixelAt(point));
      wrong += probe.nearlyAgrees(point, isHidden) || probe.nearlyAgrees(beside, isHidden) ? 0 : 1;
    }
  }
  EXPECT_LT(doubtful, tried / 50);
  // Where two spheres nearly touch, no ray may find a chord that runs inside one of them.
  EXPECT_LE(wrong, hasCurves ? tried / 500 : 0);
}

void expectRaysToAgree(const cScene& scene, bool hasCurves) {
  for (const cViewpoint projection : {cViewpoint::perspective, cViewpoint::isometric}) {
    const cPose pose{.projection = projection, .turn = {0.1F, 0.2F, 0}};
    const cShot shot = shotOf(fittedView(scene, projection, 1), cPivot::of(scene), pose, side, side);
    for (const cWireOptions& options : {allEdges, features}) {
      expectRaysToAgree(scene, {shot.camera, shot.model}, options, hasCurves);
    }
  }
}

TEST(HiddenLines, AgreeWithRaysAmongShapesUnderAnyTransformAndFromInside) {
  expectRaysToAgree(showcaseScene(), true);
  cScene scene;
  scene.add(cPlane{{0, -2, 0}, {0.1F, 1, 0}});
  for (float step = 0; step < 12; ++step) {
    const cTransform place =
        compose({cTransform::scale({1, 0.5F + step / 8, step < 6 ? 0.7F : -1}),
                 cTransform::rotate({1, step, 2}, step),
                 cTransform::translate(cVector{std::sin(step), std::sin(2 * step), std::cos(5 * step)} * 2)});
    scene.add(cSphere{cVector::X, 0.6F}, {}, place);
    scene.add(cCone{-cVector::Y, 0.5F, cVector::Y, step / 12}, {}, place);
    scene.add(cBox{{-1, -0.2F, -0.3F}, {1, 0.2F, 0.3F}}, {}, place);
  }
  expectRaysToAgree(scene, true);
  scene.add(cSphere{cVector::O, 3});
  for (const cWireOptions& options : {allEdges, features}) expectRaysToAgree(scene, ahead, options, true);
}

TEST(HiddenLines, AgreeWithRaysOnTheSamples) {
  if (samplesFolder().empty()) GTEST_SKIP() << "RAYWICK_SAMPLES is not set";
  for (const char* name : {"stl/featuretype.STL", "stl/angle_block.STL", "stl/Spider_ascii.stl",
                           "obj/teapot.obj", "obj/stanford-bunny.obj", "obj/beetle.obj", "obj/chair.obj",
                           "obj/suzanne.obj", "obj/regr01.obj", "obj/CornellBox-Original.obj", "fdf/mars.fdf",
                           "fdf/42.fdf", "fdf/pylone.fdf", "fdf/t1.fdf", "nff/gears1.nff"}) {
    SCOPED_TRACE(name);
    expectRaysToAgree(loadScene(samplesFolder() / name), false);
  }
  for (const char* name : {"nff/balls_low.nff", "molecules/4hhb.pdb", "molecules/extended.xyz"}) {
    SCOPED_TRACE(name);
    expectRaysToAgree(loadScene(samplesFolder() / name), true);
  }
}

TEST(FeatureEdges, OfAClosedPartHaveNoBorders) {
  if (samplesFolder().empty()) GTEST_SKIP() << "RAYWICK_SAMPLES is not set";
  // With no creases, only outlines and borders are left, and of those only borders are the same from all
  // sides.
  const cScene scene = loadScene(samplesFolder() / "stl/featuretype.STL");
  cWireRenderer renderer{scene};
  std::map<std::array<float, 3>, int> views;
  const std::array ways{cVector{9, 2, 1},  cVector{-2, 9, 1}, cVector{1, -2, 9}, cVector{5, 6, 7},
                        cVector{-7, 5, 6}, cVector{6, -7, 5}, cVector{-5, -6, 7}};
  for (const cVector& way : ways) {
    for (const cSegment& segment :
         renderer.segments(parallelFrom(way), side, side, {.edges = cEdges::feature, .creaseAngle = pi})) {
      const cVector middle = (segment.from.point + segment.to.point) * 5000;
      ++views[{std::round(middle.x), std::round(middle.y), std::round(middle.z)}];
    }
  }
  ASSERT_FALSE(views.empty());
  for (const auto& [middle, count] : views) EXPECT_LT(count, ways.size());
}

}  // namespace
}  // namespace raywick
