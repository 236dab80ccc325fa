/// @file
/// From a scene to its wires, poses, colors and SVG.

#include <gmock/gmock.h>

#include <algorithm>

#include "trace/support.hpp"

namespace raywick {
namespace {

using testing::HasSubstr;

constexpr cPixel black = packPixel(0, 0, 0);
constexpr cPixel red = packPixel(255, 0, 0);
constexpr cPixel blue = packPixel(0, 0, 255);

/// From the origin along -Z, with a square picture and 90 degrees of view.
const cShot ahead{cCamera2::lookAt(cVector::O, -cVector::Z, cVector::Y, pi / 2, 1)};

cScene sceneOf(const cBox& box) {
  cScene scene;
  scene.add(box);
  return scene;
}

/// The box, in pixels, around those for which `isShown` holds.
template <class Pixel, class IsShown>
cBox extentOf(const tImage<Pixel>& picture, const IsShown& isShown) {
  cBox box;
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) {
      if (isShown(picture.at(x, y))) {
        box.grow(cVector{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F, 0});
      }
    }
  }
  return box;
}

cBox litExtent(const cScene& scene, const cPose& pose) {
  return extentOf(wireframe(scene, {300, 200, pose, {cLineStyle::sharp}}),
                  [](cPixel pixel) { return pixel != black; });
}

int countOf(const std::string& text, const std::string& word) {
  int count = 0;
  for (std::size_t at = text.find(word); at != std::string::npos; at = text.find(word, at + 1)) ++count;
  return count;
}

TEST(Wires, OfABoxAreItsTwelveSidesInItsColorAndPlace) {
  cScene scene;
  scene.add(cBox{{0, 0, 0}, {1, 1, 1}}, cMaterial::matte(toColor(packPixel(200, 100, 7))),
            cTransform::scale(3));
  const cWires wires = wiresOf(scene);
  EXPECT_EQ(wires.colors, std::vector(8, packPixel(200, 100, 7)));
  ASSERT_EQ(wires.edges.size(), 12);
  for (const cWire& edge : wires.edges) {
    EXPECT_EQ(length(wires.vertices[edge.to] - wires.vertices[edge.from]), 3);
  }
}

TEST(Wires, OfRoundShapesLieOnThemAndComeOnce) {
  cScene scene;
  scene.add(cSphere{{1, 2, 3}, 2});
  scene.add(cCone{{20, 0, 0}, 2, {24, 0, 0}, 0});
  scene.add(cPlane{{0, -5, 0}, {0, 3, 0}});
  const cWires wires = wiresOf(scene);
  std::array<int, 3> counts{};
  for (const cVector& vertex : wires.vertices) {
    const std::array misses{abs(length(vertex - cVector{1, 2, 3}) - 2),
                            abs(std::hypot(vertex.y, vertex.z) - (24 - vertex.x) / 2), abs(vertex.y + 5)};
    const auto* const nearest = std::ranges::min_element(misses);
    EXPECT_LT(*nearest, 1e-5);
    ++counts[static_cast<std::size_t>(nearest - misses.begin())];
  }
  EXPECT_THAT(counts, testing::Each(testing::Gt(20)));
  std::set<std::pair<std::uint32_t, std::uint32_t>> distinct;
  for (const cWire& edge : wires.edges) EXPECT_TRUE(distinct.insert(std::minmax(edge.from, edge.to)).second);
}

TEST(Wires, OfManySpheresAreOctahedra) {
  cScene scene;
  scene.add(cGeometry{.spheres = std::vector(30000, tPainted{cSphere{cVector::O, 1}})},
            std::array{cMaterial{}});
  EXPECT_EQ(wiresOf(scene).edges.size(), 30000 * 12);
}

TEST(Wires, ThatAreTooManyOrUnsoundAreRefused) {
  cScene scene;
  scene.add(cMesh{.vertices = std::vector<cVector>(100000)});
  scene.objects.resize(3000, cObject{scene.objects[0]});
  EXPECT_THROW(wiresOf(scene), cError);
  EXPECT_THROW(cWireRenderer(cWires{{cVector::O}, {red}, {{0, 1}}}), cError);
  EXPECT_THROW(cWireRenderer(cWires{{cVector::O}, {}, {}}), cError);
  EXPECT_THROW(cWireRenderer(cWires{{{infinity, 0, 0}}, {red}, {}}), cError);
  EXPECT_THROW(cWireRenderer{cWires{}}.drawing({{cVector::O, cVector::X, cVector::X, cVector::Y}}, 4, 4),
               cError);
}

TEST(Wireframe, OfNothingIsItsBackground) {
  EXPECT_EQ(wireframe({}, {5, 3, {}, {.background = red, .coloring = cColoring::height}}), cImage(5, 3, red));
}

TEST(Wireframe, WithNoColorOfItsOwnShowsOnWhite) {
  const cImage picture =
      wireframe(sceneOf({{0, 0, 0}, {1, 1, 1}}), {50, 50, {}, {.background = packPixel(255, 255, 255)}});
  EXPECT_LT(greenOf(std::ranges::min(picture.pixels())), 50);
}

TEST(Wireframe, NeverMirrorsWhatIsBehindTheEye) {
  cWireRenderer renderer{wiresOf(loadScene(RAYWICK_SOURCE_DIR "/tests/cases/near.obj"))};
  const std::string svg = svgOf(renderer.drawing(ahead, 100, 100));
  EXPECT_EQ(countOf(svg, "<polyline"), 1);
  EXPECT_THAT(svg, HasSubstr(R"(points="62.5,62.5 100,100")"));

  cImage expected{100, 100, black};
  for (int along = 62; along < 100; ++along) expected.at(along, along) = toPixel(cMaterial{}.color);
  cImage picture{100, 100};
  renderer.draw(ahead, picture, {cLineStyle::sharp});
  EXPECT_EQ(picture, expected);
}

TEST(Wireframe, ColorsByHeightAndAsARainbowThatComesAround) {
  cWireRenderer renderer{cWires{{{0, -0.5F, -1}, {0, 0.5F, -1}}, {red, red}, {{0, 1}}}};
  const auto drawn = [&](cColoring coloring, float phase) {
    cImage picture{9, 9};
    renderer.draw(ahead, picture, {cLineStyle::sharp, black, coloring, phase});
    return picture;
  };
  const cImage atlas = drawn(cColoring::height, 0);
  EXPECT_EQ(atlas.at(4, 2), packPixel(255, 255, 255));
  EXPECT_GT(blueOf(atlas.at(4, 6)), 2 * greenOf(atlas.at(4, 6)));
  EXPECT_EQ(drawn(cColoring::rainbow, 0.25F), drawn(cColoring::rainbow, -1.75F));
  EXPECT_NE(drawn(cColoring::rainbow, 0.25F), drawn(cColoring::rainbow, 0.5F));
  EXPECT_EQ(drawn(cColoring::file, 0).at(4, 4), red);
}

TEST(Wireframe, LeavesOutOrDashesWhatIsHidden) {
  // The far line runs along the middle of row 50, and the square covers columns 25 to 74.
  cScene scene = sceneOf({{-1, -1, -3}, {1, 1, -2}});
  scene.add(cMesh{.vertices = {{-5, -0.05F, -5}, {5, -0.05F, -5}}, .lines = {{0, 1}}});
  const auto litBehind = [&](cHiddenLines hidden, bool isDraft = false) {
    cImage picture{100, 100};
    cWireRenderer{scene}.draw(ahead, picture,
                              {.lines = cLineStyle::sharp, .hidden = hidden, .isDraft = isDraft});
    EXPECT_NE(picture.at(10, 50), black);
    return std::ranges::count_if(picture.pixels().subspan(50 * 100 + 38, 24),
                                 [](cPixel at) { return at != black; });
  };
  EXPECT_EQ(litBehind(cHiddenLines::show), 24);
  for (const bool isDraft : {false, true}) {
    EXPECT_EQ(litBehind(cHiddenLines::remove, isDraft), 0);
    EXPECT_THAT(litBehind(cHiddenLines::dash, isDraft), testing::AllOf(testing::Ge(15), testing::Le(21)));
  }
}

TEST(Wireframe, RefusesOptionsOutOfRange) {
  const cScene scene = sceneOf({{0, 0, 0}, {1, 1, 1}});
  EXPECT_THROW(cWireRenderer(scene, -1), cError);
  EXPECT_THROW(cWireRenderer{scene}.drawing(ahead, 9, 9, {.creaseAngle = -1}), cError);
  EXPECT_THROW(cWireRenderer{scene}.drawing(ahead, 9, 9, {.pens = 0}), cError);
  EXPECT_THROW(svgOf({9, 9}, {.paper = cPaper{20, 20, 10}}), cError);
}

TEST(Drawing, CutsAGradientIntoStepsAndKeepsADot) {
  cWireRenderer renderer{cWires{{{-1, 0, -2}, {1, 0, -2}, {0, 1, -2}}, {red, blue, red}, {{0, 1}, {2, 2}}}};
  const std::string svg = svgOf(renderer.drawing(ahead, 128, 128, {.background = packPixel(1, 2, 3)}));
  EXPECT_EQ(countOf(svg, "<polyline"), 16 + 1);
  EXPECT_EQ(countOf(svg, "<g "), 16);
  EXPECT_THAT(svg, testing::ContainsRegex("stroke=.#0000ff[^/]*points=.92,64 96,64"));
  EXPECT_THAT(svg, HasSubstr(R"(points="64,32 64,32")"));
  EXPECT_THAT(svg, HasSubstr(R"(fill="#010203")"));

  const cDrawing fewer = renderer.drawing(ahead, 128, 128, {.pens = 3});
  EXPECT_EQ(fewer.layers.size(), 3);
  EXPECT_DOUBLE_EQ(fewer.drawnLength(), 64);
  EXPECT_LT(redOf(renderer.drawing(ahead, 128, 128, {.pens = 1}).layers.at(0).color), 50);
}

TEST(Drawing, HasALayerForEachMaterialAndNoneBetween) {
  cMesh mesh{.vertices = {{0, 0, -2}, {0, 1, -2}, {1, 0, -2}, {-1, 0, -2}}};
  mesh.addFace(std::array{0U, 1U, 2U}, 0);
  mesh.addFace(std::array{0U, 1U, 3U}, 1);
  cScene scene;
  scene.add(cGeometry{.mesh = mesh},
            std::array{cMaterial::matte(toColor(red)), cMaterial::matte(toColor(blue))});
  const cDrawing drawing = cWireRenderer{scene}.drawing(ahead, 400, 400);
  ASSERT_EQ(drawing.layers.size(), 2);
  EXPECT_EQ(drawing.layers[0].color, blue);
  EXPECT_EQ(drawing.layers[1].color, red);
}

TEST(Drawing, DrawsEachStretchOnceAndJoinsWhatTouches) {
  // A square whose top is three edges that overlap, and a dot on its corner.
  const cWires wires{{{0, 0, -2}, {1, 0, -2}, {1, 1, -2}, {0, 1, -2}, {0.5F, 2, -4}, {1.5F, 2, -4}},
                     std::vector(6, red),
                     {{2, 2}, {0, 1}, {3, 5}, {2, 1}, {0, 3}, {4, 2}, {4, 5}}};
  const cDrawing drawing = cWireRenderer{wires}.drawing(ahead, 100, 100);
  ASSERT_EQ(drawing.layers.size(), 1);
  ASSERT_EQ(drawing.layers[0].strokes.size(), 1);
  EXPECT_EQ(drawing.layers[0].strokes[0].size(), 5);
  EXPECT_DOUBLE_EQ(drawing.drawnLength(), 100);
}

TEST(Drawing, GoesBackAndForthOverShuffledHatchingOnAnyThreads) {
  cWires wires{.colors = std::vector(2000, red)};
  for (std::uint32_t line = 0; line < 1000; ++line) {
    const float y = static_cast<float>(line * 377 % 1000) / 1024;
    wires.vertices.insert(wires.vertices.end(), {{-1, y, -2}, {1, y, -2}});
    wires.edges.push_back({2 * line, 2 * line + 1});
  }
  const cDrawing drawing = cWireRenderer{wires}.drawing(ahead, 4096, 4096);
  EXPECT_NEAR(drawing.travel(), 999, 0.01);  // The lines are a pixel apart.
  EXPECT_EQ(svgOf(drawing), svgOf(cWireRenderer{wires, 1}.drawing(ahead, 4096, 4096)));
}

TEST(Drawing, HasNoBackgroundAndShowsOnWhiteUnlessAsked) {
  const cPixel white = packPixel(255, 255, 255);
  cWireRenderer renderer{cWires{{{-1, 0, -2}, {1, 0, -2}}, {white, white}, {{0, 1}}}};
  EXPECT_EQ(countOf(svgOf(renderer.drawing(ahead, 9, 9)), "<rect"), 0);
  EXPECT_LE(greenOf(renderer.drawing(ahead, 9, 9).layers.at(0).color), 128);
  EXPECT_EQ(renderer.drawing(ahead, 9, 9, {.background = black}).layers.at(0).color, white);
}

TEST(Svg, OnPaperIsInMillimetersWithRealDashes) {
  // The picture is 100 mm wide, and 3.9 mm are two dashes of 1.5 and a gap.
  const cDrawing drawing{
      1000, 500, {}, {{red, true, {{{0, 0}, {39, 0}}}}, {red, false, {{{0, 500}, {1000, 500}}}}}};
  const std::string svg = svgOf(drawing, {.paper = cPaper{120, 100}});
  EXPECT_THAT(svg, HasSubstr(R"(width="120mm" height="100mm" viewBox="0 0 120 100")"));
  for (const char* points : {R"("10,25 11.5,25")", R"("12.4,25 13.9,25")", R"("10,75 110,75")"}) {
    EXPECT_THAT(svg, HasSubstr(points));
  }
  EXPECT_EQ(countOf(svg, "dasharray"), 0);
  EXPECT_EQ(countOf(svgOf(drawing), "dasharray"), 1);
}

TEST(Pose, FitsAndCentersEachParallelViewAtAnyScale) {
  // Seen from (1, 1, 1), each axis spans 1/sqrt(2) across, and Y rises twice as much as the others'
  // 1/sqrt(6).
  const std::array aspects{(4 + 1) / std::sqrt(2.0F) / ((4 + 2 * 2 + 1) / std::sqrt(6.0F)), 4.0F, 2.0F, 0.5F};
  for (const float scale : {1e-5F, 1.0F, 1e5F}) {
    for (std::size_t index = 0; index < aspects.size(); ++index) {
      const cBox box{cVector{7, 7, 7} * scale, cVector{11, 9, 8} * scale};
      const cBox lit = litExtent(sceneOf(box), {static_cast<cViewpoint>(index)});
      EXPECT_LE(magnitude(lit.center() - cVector{150, 100, 0}), 0.5F);
      EXPECT_NEAR(lit.size().x / lit.size().y / aspects[index], 1, 0.02);
      EXPECT_NEAR(maximum(lit.size().x / 300, lit.size().y / 200), 0.92, 0.01);
    }
  }
}

TEST(Pose, StretchesTurnsPansAndZoomsInThatOrder) {
  // Unposed, this square is 184 pixels high.
  const cPose pose{cViewpoint::front, {0, 0, pi / 2}, 2, 0.5F, {0.2F, -0.1F}};
  const cBox lit = litExtent(sceneOf({{3, 3, 3}, {4, 4, 4}}), pose);
  EXPECT_LE(magnitude(lit.size() - cVector{184, 92, 0}), 1);
  EXPECT_LE(magnitude(lit.center() - cVector{150 + 20, 100 - 10, 0}), 1);
}

TEST(Pose, ShowsTheSameToRaysAndWires) {
  const cScene scene = sceneOf({{3, 3, 3}, {7, 4, 5}});
  for (const cViewpoint projection : {cViewpoint::isometric, cViewpoint::top, cViewpoint::perspective}) {
    const cPose pose{projection, {0.3F, 1, 2}, 9, 0.2F, {0.3F, 0.1F}};
    const cShot shot = shotOf(fittedView(scene, projection, 1.5F), cPivot::of(scene), pose, 300, 200);
    cDepthImage depths{300, 200};
    cRenderer{posed(scene, shot.model)}.render(shot.camera, depths);
    const cBox hit = extentOf(depths, [](float depth) { return depth < infinity; });
    const cBox lit = litExtent(scene, pose);
    // A sharp corner can slip between the rays of a pixel or two.
    EXPECT_LE(maximum(magnitude(hit.min - lit.min), magnitude(hit.max - lit.max)), 2);
  }
}

TEST(Pose, TurnsAboutAnyAxisEvenWhereTwoOfItsOwnLineUp) {
  cTestDice dice{5};
  for (int trial = 0; trial < 200; ++trial) {
    cPose pose{
        .turn = {dice.between(-3, 3), trial % 2 == 0 ? pi / 2 : dice.between(-3, 3), dice.between(-3, 3)}};
    const cVector axis = trial % 4 == 0 ? cVector::Z : dice.step();
    const cTransform expected = cTransform::rotate(axis, 0.1F) * pose.rotation();
    pose.turnBy(axis, 0.1F);
    for (int column = 0; column < 3; ++column) {
      EXPECT_LT(length(pose.rotation().column(column) - expected.column(column)), 1e-5);
    }
  }
}

}  // namespace
}  // namespace raywick
