#include <gtest/gtest.h>

#include <cstdlib>

#include "raywick/base/error.hpp"
#include "raywick/image/image_file.hpp"
#include "raywick/window/camera_controls.hpp"
#include "raywick/window/viewer.hpp"
#include "support/scratch.hpp"
#include "window/screenshot.hpp"

namespace raywick {
namespace {

constexpr int width = 800;
constexpr int height = 400;
constexpr cBox unitBox{{-1, -1, -1}, {1, 1, 1}};

/// Eight units from the origin, looking along -Z.
cCameraControls frontControls(float scale = 1) {
  return {cView{.eye = {0, 0, 8 * scale}}, {unitBox.min * scale, unitBox.max * scale}};
}

/// The view after `keys` have been held for one second, in `frames` frames.
cView afterHolding(cCameraControls controls, const std::vector<cKey>& keys, int frames = 10) {
  for (int frame = 0; frame < frames; ++frame) {
    controls.steer({.seconds = 1 / static_cast<float>(frames), .held = keys}, height);
  }
  return controls.view();
}

testing::AssertionResult isNear(const cVector& found, const cVector& expected) {
  if (length(found - expected) < 1e-4F) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "it is " << found.x << ", " << found.y << ", " << found.z;
}

TEST(Controls, StartAtTheViewAndRestWithoutInput) {
  const cView view{.eye = {3, 2, 1}, .up = cVector::Z, .fovSpansPixelCenters = true};
  cCameraControls controls{view, unitBox};
  EXPECT_FALSE(controls.steer({.seconds = 1, .held = {cKey::shift}, .pointer = {5, 5}}, height));
  const cCamera2 camera = controls.camera(width, height);
  const cCamera2 expected = view.camera(width, height);
  EXPECT_TRUE(isNear(camera.loc, expected.loc));
  EXPECT_TRUE(isNear(camera.rayThrough(0, 1).dir, expected.rayThrough(0, 1).dir));
}

TEST(Controls, FlyHalfWayToTheTargetInASecond) {
  EXPECT_TRUE(isNear(afterHolding(frontControls(), {cKey::w}).eye, {0, 0, 4}));
  EXPECT_TRUE(isNear(afterHolding(frontControls(), {cKey::w}, 144).eye, {0, 0, 4}));
  EXPECT_TRUE(isNear(afterHolding(frontControls(), {cKey::s, cKey::shift}).eye, {0, 0, 24}));
  EXPECT_TRUE(isNear(afterHolding(frontControls(), {cKey::a}).eye, {-4, 0, 8}));
  EXPECT_TRUE(isNear(afterHolding(frontControls(), {cKey::q}).eye, {0, -4, 8}));
  EXPECT_TRUE(isNear(afterHolding(frontControls(), {cKey::d, cKey::e}).eye, {sqrt(8.0F), sqrt(8.0F), 8}));
  for (const float scale : {1e-6F, 1e6F}) {
    EXPECT_TRUE(isNear(afterHolding(frontControls(scale), {cKey::w}).eye / scale, {0, 0, 4}));
  }
}

TEST(Controls, TakeTheirScaleFromTheSceneWhenTheTargetOnlyGivesADirection) {
  const cCameraControls controls{{.eye = {0, 0, 1000}, .at = {0, 0, 999}}, unitBox};
  EXPECT_TRUE(isNear(controls.view().at, cVector::O));
}

TEST(Controls, ArrowsTurnTheHeadAndLeaveTheEye) {
  const cView right = afterHolding(frontControls(), {cKey::right});
  EXPECT_EQ(right.eye, cVector(0, 0, 8));
  EXPECT_GT(right.at.x, 1);
  EXPECT_GT(afterHolding(frontControls(), {cKey::up}).at.y, 1);
}

TEST(Controls, OrbitTurnsTheSceneWithThePointerAndStopsJustShortOfThePole) {
  cCameraControls controls{{.eye = {0, -8, 0}, .up = cVector::Z}, unitBox};
  EXPECT_TRUE(controls.steer({.leftDrag = {height / 2, 0}}, height));
  EXPECT_TRUE(isNear(controls.view().eye, {-8, 0, 0}));
  controls.steer({.leftDrag = {0, 5 * height}}, height);
  EXPECT_TRUE(isNear(controls.view().eye, {-8 * std::sin(0.004F), 0, 8 * std::cos(0.004F)}));
  EXPECT_EQ(controls.view().up, cVector::Z);
  EXPECT_TRUE(isNear(controls.view().at, cVector::O));
  EXPECT_TRUE(isNear(normalize(controls.camera(width, height).right), -cVector::Y));
}

TEST(Controls, PanKeepsTheTargetUnderThePointer) {
  for (const cInput& input :
       {cInput{.rightDrag = {30, -70}}, cInput{.held = {cKey::shift}, .leftDrag = {30, -70}}}) {
    cCameraControls controls = frontControls();
    controls.steer(input, height);
    const tScreenPoint<float> seen = controls.camera(width, height).project(cVector::O).value();
    EXPECT_NEAR((seen.u - 0.5F) * width, 30, 0.01F);
    EXPECT_NEAR((seen.v - 0.5F) * height, -70, 0.01F);
  }
}

TEST(Controls, ZoomNeverReachesTheTargetAndRGoesBack) {
  cCameraControls controls = frontControls();
  controls.steer({.wheel = 3}, height);
  EXPECT_LT(controls.view().eye.z, 7);
  controls.steer({.wheel = -3}, height);
  EXPECT_TRUE(isNear(controls.view().eye, {0, 0, 8}));
  controls.steer({.wheel = 1e6F}, height);
  EXPECT_GT(controls.view().eye.z, 0);
  controls.steer({.wheel = -1e6F}, height);
  EXPECT_TRUE(isFinite(controls.view().eye));
  EXPECT_TRUE(controls.steer({.presses = {cKey::r}}, height));
  EXPECT_EQ(controls.view().eye, cVector(0, 0, 8));
}

TEST(Controls, KeepADragThatSharesItsFrameWithAReset) {
  cCameraControls controls = frontControls();
  controls.steer({.wheel = 3}, height);
  cInput input{.presses = {cKey::r}};
  input.leftDrag = {height / 2, 0};  // A quarter of a turn.
  controls.steer(input, height);
  EXPECT_TRUE(isNear(controls.view().eye, {-8, 0, 0}));
}

TEST(Controls, MoveInAnEmptySceneWithTheEyeOnItsTarget) {
  const cView view = afterHolding({cView{.eye = cVector::O}, cBox{}}, {cKey::w});
  EXPECT_TRUE(isFinite(view.eye));
  EXPECT_LT(view.eye.z, 0);
}

using Screenshot = cScratchTest;

TEST_F(Screenshot, NeverReplacesAFile) {
  put("raywick-001.png", "mine");
  const cImage picture(3, 2, packPixel(1, 2, 3));
  EXPECT_EQ(saveScreenshot(picture, folder), folder / "raywick-002.png");
  EXPECT_EQ(readImage(folder / "raywick-002.png"), picture);
  EXPECT_EQ(std::filesystem::file_size(folder / "raywick-001.png"), 4U);
  EXPECT_THROW(saveScreenshot(picture, folder / "missing"), cError);
  EXPECT_THROW(saveScreenshot({}, folder), cError);
  EXPECT_FALSE(std::filesystem::exists(folder / "raywick-003.png"));
}

TEST(Display, DriversThatShowNothingDoNotCount) {
  for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"}) unsetenv(name);
  EXPECT_FALSE(hasDisplay());
  for (const char* driver : {"dummy", "offscreen"}) {
    setenv("SDL_VIDEODRIVER", driver, 1);
    ASSERT_FALSE(hasDisplay()) << driver;
    EXPECT_THROW(runViewer({}), cError);
  }
}

}  // namespace
}  // namespace raywick
