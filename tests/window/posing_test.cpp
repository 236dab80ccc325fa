// Holding a model, and the viewer's frames in wires and in rays. None of it needs a display.
#include <gtest/gtest.h>

#include <array>

#include "ink_box.hpp"
#include "raywick/scene/showcase.hpp"
#include "raywick/window/pose_controls.hpp"
#include "window/viewer_frames.hpp"

namespace raywick {
namespace {

constexpr int width = 320;
constexpr int height = 200;

/// Looks along -Z, with X to the right and Y up.
cPose steeredInFront(const cPose& pose, const cInput& input) {
  return steered(pose, input, cCamera2{}, height);
}

cPose afterASecondOf(const std::vector<cKey>& keys, cPose pose = {}, int frames = 10) {
  for (int frame = 0; frame < frames; ++frame) {
    pose = steeredInFront(pose, {.seconds = 1 / static_cast<float>(frames), .held = keys});
  }
  return pose;
}

/// How far from `expected` the model's `axis` is in `pose`.
float miss(const cPose& pose, const cVector& axis, const cVector& expected) {
  return length(pose.rotation().direction(axis) - expected);
}

constexpr float close = 1e-3F;

TEST(PoseControls, ChangeNothingWithoutInput) {
  const cPose pose{.turn = {4, 5, 6}, .heightScale = 0, .zoom = 1e6F, .pan = {1, 2}};
  EXPECT_EQ(afterASecondOf({cKey::shift}, pose), pose);
}

TEST(PoseControls, TurnAQuarterASecondAboutTheModelsOwnAxes) {
  EXPECT_LT(miss(afterASecondOf({cKey::x}), cVector::Y, cVector::Z), close);
  EXPECT_LT(miss(afterASecondOf({cKey::y}, {}, 144), cVector::Z, cVector::X), close);
  EXPECT_LT(miss(afterASecondOf({cKey::z, cKey::shift}), cVector::X, -cVector::Y), close);
  // After a quarter turn about y, the angles about x and z do the same thing. The keys must not.
  const cPose locked{.turn = {0, pi / 2, 0}};
  EXPECT_LT(miss(afterASecondOf({cKey::x}, locked), cVector::Y, cVector::X), close);
  EXPECT_LT(miss(afterASecondOf({cKey::z}, locked), cVector::Y, cVector::Z), close);
}

TEST(PoseControls, ADragRollsOverBothPolesAndBack) {
  cPose pose;
  for (const cVector& top : {cVector::Z, -cVector::Y, -cVector::Z, cVector::Y}) {
    for (int step = 0; step < height / 2; ++step) pose = steeredInFront(pose, {.leftDrag = {0, 1}});
    EXPECT_LT(miss(pose, cVector::Y, top), close);
    EXPECT_LT(miss(pose, cVector::X, cVector::X), close);
  }
}

TEST(PoseControls, TheNearSideFollowsThePointerInEveryPose) {
  for (int eighths = 0; eighths < 8 * 8 * 8; ++eighths) {
    const auto angle = [](int count) { return static_cast<float>(count % 8) * pi / 4; };
    const cPose pose{.turn = {angle(eighths), angle(eighths / 8), angle(eighths / 64)}};
    const cVector nearSide = pose.rotation().row(2);
    EXPECT_LT(miss(steeredInFront(pose, {.leftDrag = {height / 2, 0}}), nearSide, cVector::X), close);
    EXPECT_LT(miss(afterASecondOf({cKey::up}, pose), nearSide, cVector::Y), close);
  }
}

TEST(PoseControls, PanAtOneSpeedOnTheScreenWhateverTheZoom) {
  const cPan slow = afterASecondOf({cKey::w, cKey::d}, {.zoom = 4}).pan;
  EXPECT_NEAR(slow.right * 4, -0.6F, close);
  EXPECT_NEAR(slow.down * 4, 0.6F, close);
  const cPose dragged =
      steeredInFront({.zoom = 2}, {.held = {cKey::shift}, .leftDrag = {height, -height / 2}});
  EXPECT_EQ(dragged, (cPose{.zoom = 2, .pan = {0.5F, -0.25F}}));
}

TEST(PoseControls, ZoomAndHeightStayInBounds) {
  EXPECT_GT(afterASecondOf({cKey::plus}).zoom, 2);
  EXPECT_GT(steeredInFront({}, {.wheel = -1e6F}).zoom, 0);
  EXPECT_LT(steeredInFront({}, {.wheel = 1e6F}).zoom, infinity);
  EXPECT_NEAR(afterASecondOf({cKey::e}).heightScale, 3, close);
  EXPECT_NEAR(afterASecondOf({cKey::pageDown}, {.heightScale = -3}).heightScale, -1, close);
  EXPECT_GT(afterASecondOf({cKey::e}, {.heightScale = 0}).heightScale, 0);
}

/// A viewer and its frame, as a window would hold them.
struct cSession {
  cSession(cScene scene, cViewerOptions options)
      : viewer(onBlack(std::move(scene)), recorded(std::move(options))) {}

  static cScene onBlack(cScene scene) {
    scene.sky = {{}, {}};
    return scene;
  }

  cViewerOptions recorded(cViewerOptions options) {
    options.samples = 1;
    options.describe = [this](const cViewerSettings& now) {
      settings = now;
      return "described";
    };
    return options;
  }

  const cImage& give(const cInput& input) {
    next = viewer.drawFrame(input, frame);
    return frame.picture;
  }

  const cImage& press(cKey key) { return give({.seconds = 0.2F, .presses = {key}}); }

  cViewerSettings settings;
  cViewer viewer;
  cFrame frame{cImage(width, height)};
  cNextFrame next = cNextFrame::soon;
};

cScene hill() {
  cHeightMap map;
  map.addRow(std::array{0.0, 1.0, 0.0, 0.0, 2.0});
  map.addRow(std::array{0.0, 9.0, 4.0, 0.0, 0.0});
  map.addRow(std::array{1.0, 3.0, 2.0, 0.0, 0.0});
  cScene scene;
  scene.add(map);
  return scene;
}

/// Z is up, it is far from the origin, and its view is off center.
cScene crate() {
  cScene scene{.view = cView{.eye = {108, -9, 6}, .at = {101, 1, 1}, .up = cVector::Z, .shiftRight = 0.1F},
               .up = cVector::Z};
  scene.add(cBox{{100, 0, 0}, {103, 2, 1}});
  return scene;
}

cViewerOptions asAMap() {
  return {.wires = true, .flies = false, .pose = {.projection = cViewpoint::isometric}};
}

TEST(Viewer, OpensAMapCenteredAndFittedAndThenRests) {
  cSession session{hill(), asAMap()};
  const cInkBox box = inkBoxOf(session.give({}));
  EXPECT_NEAR(box.left + box.right, width, 4);
  EXPECT_NEAR(box.top + box.bottom, height, 4);
  EXPECT_TRUE(box.left > 0 && box.top > 0);
  EXPECT_TRUE(box.left < width / 10 || box.top < height / 10);
  EXPECT_EQ(session.next, cNextFrame::afterInput);
}

TEST(Viewer, TheSwapLeavesTheModelWhereItWasInEveryProjection) {
  for (const auto& [scene, options] : {std::pair{hill(), asAMap()}, {crate(), {}}}) {
    cSession session{scene, options};
    session.press(cKey::e);
    for (std::size_t projection = 0; projection < viewpointNames.size(); ++projection) {
      session.press(cKey::v);
      const cImage before = session.give(
          {.seconds = 0.1F, .held = {cKey::e, cKey::z, cKey::a}, .leftDrag = {17, 23}, .wheel = -4});
      const cImage swapped = session.press(cKey::t);
      EXPECT_NE(swapped, before);
      // A sharp corner can fall between the rays.
      EXPECT_LE(distanceBetween(inkBoxOf(swapped), inkBoxOf(before)), 4) << session.frame.status;
      EXPECT_EQ(session.press(cKey::t), before);
    }
  }
}

TEST(Viewer, PathsStartAsASketchThatAClickFillsIn) {
  cPixel explained = 0;
  const auto note = [&](const cExplanation& explanation, const cVectorD& /*origin*/) {
    explained = explanation.pixel;
  };
  cSession session{showcaseScene(), {.mode = cViewerMode::path, .onExplain = note}};
  session.give({.wheel = 1, .tap = cMouseOffset{150, 120}});
  EXPECT_EQ(session.frame.marker, (cMouseOffset{150, 120}));
  EXPECT_EQ(explained, session.frame.picture.at(150, 120));
  EXPECT_EQ(session.next, cNextFrame::afterInput);

  const cImage sketch = session.press(cKey::tab);
  EXPECT_EQ(session.frame.marker, std::nullopt);
  EXPECT_EQ(session.next, cNextFrame::soon);
  for (int x = 0; x < width; ++x) EXPECT_EQ(sketch.at(x, 127), sketch.at(x - x % 8, 120));
  EXPECT_NE(session.give({.tap = cMouseOffset{151, 121}}), sketch);
  EXPECT_EQ(explained, session.frame.picture.at(151, 121));
}

TEST(Viewer, ItsSettingsDrawTheSameWires) {
  cSession session{crate(), {}};
  session.give({.seconds = 0.2F, .held = {cKey::s, cKey::left}});
  for (const cKey key :
       {cKey::t, cKey::x, cKey::e, cKey::d, cKey::minus, cKey::l, cKey::c, cKey::b, cKey::f, cKey::o}) {
    session.press(key);
  }
  const cViewerSettings& set = session.settings;
  EXPECT_EQ(set.look.lines, cLineStyle::sharp);
  EXPECT_EQ(set.look.coloring, cColoring::height);
  EXPECT_EQ(set.look.hidden, cHiddenLines::remove);
  EXPECT_EQ(set.look.edges, cEdges::feature);
  cImage again(set.width, set.height);
  cWireRenderer{crate()}.draw(shotOf(set.view.value(), cPivot::of(crate()), set.pose, width, height), again,
                              set.look);
  EXPECT_EQ(again, session.frame.picture);
  EXPECT_TRUE(session.frame.status.ends_with("described"));
}

TEST(Viewer, AProjectionStartsUnturnedAndRGoesBackToTheFirst) {
  cSession session{hill(), asAMap()};
  const cImage first = session.give({});
  for (const cKey key : {cKey::x, cKey::w, cKey::plus, cKey::e, cKey::v, cKey::o}) session.press(key);
  const float heightScale = session.settings.pose.heightScale;
  EXPECT_GT(heightScale, 1);
  EXPECT_EQ(session.settings.pose, (cPose{.projection = cViewpoint::top, .heightScale = heightScale}));
  EXPECT_EQ(session.press(cKey::r), first);
}

TEST(Viewer, TheRainbowMovesUntilItIsPaused) {
  cSession session{hill(), asAMap()};
  session.press(cKey::c);
  const cImage first = session.press(cKey::c);
  EXPECT_EQ(session.next, cNextFrame::soon);
  const cImage later = session.give({.seconds = 1});
  EXPECT_NE(later, first);
  EXPECT_EQ(session.press(cKey::space), later);
  EXPECT_EQ(session.next, cNextFrame::afterInput);
}

TEST(Viewer, WiresAndRaysBothFollowAMovingScene) {
  const auto slide = [](cScene& scene, double seconds) {
    scene.objects[0].transform.offset.x = static_cast<float>(seconds);
  };
  cSession session{crate(), {.animate = slide}};
  const cInkBox start = inkBoxOf(session.give({}));
  session.press(cKey::t);
  session.give({.seconds = 1});
  const cInkBox moved = inkBoxOf(session.give({}));
  EXPECT_GT(moved.left, start.left + 10);
  session.press(cKey::space);
  EXPECT_LE(distanceBetween(inkBoxOf(session.press(cKey::t)), moved), 4);
}

TEST(Viewer, SwapsEveryKindOfShapeEvenWhenFlat) {
  cSession session{showcaseScene(), {.pose = {.projection = cViewpoint::top, .heightScale = 0}}};
  const cImage traced = session.give({});
  EXPECT_NE(session.press(cKey::t), traced);
}

TEST(Viewer, SaysWhyRaysShowNothingOfLines) {
  cScene scene;
  scene.add(cMesh{.vertices = {cVector::O, cVector::X}, .lines = {{0, 1}}});
  EXPECT_FALSE(hasSurfaces(scene));
  EXPECT_TRUE(hasSurfaces(hill()));
  cSession session{scene, {.wires = true}};
  session.press(cKey::t);
  EXPECT_NE(session.frame.status.find("rays cannot hit lines"), std::string::npos);
}

TEST(Viewer, WrapsALongNoticeAtItsSpaces) {
  EXPECT_EQ(wrapped("one two three four", (4 + 9) * characterWidth), "one two\nthree\nfour");
}

}  // namespace
}  // namespace raywick
