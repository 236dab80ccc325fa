/// @file
/// Which pixels lines light, against a search of every pixel, on every instruction set.

#include <algorithm>

#include "trace/support.hpp"

namespace raywick {
namespace {

constexpr cPixel black = packPixel(0, 0, 0);
constexpr cPixel white = packPixel(255, 255, 255);
constexpr cPixel gray = packPixel(128, 127, 128);  ///< On this, smooth lines are neither bolder nor thinner.
constexpr cWireOptions sharp{.lines = cLineStyle::sharp};

cPixel anyColor(cTestDice& dice) { return packPixel(dice.below(256), dice.below(256), 1 + dice.below(255)); }

void addLine(cWires& wires, const cVector& from, const cVector& to, cPixel fromColor = white,
             cPixel toColor = white) {
  const auto first = static_cast<std::uint32_t>(wires.vertices.size());
  wires.vertices.insert(wires.vertices.end(), {from, to});
  wires.colors.insert(wires.colors.end(), {fromColor, toColor});
  wires.edges.push_back({first, first + 1});
}

/// Shows (x, y, 0) at that place in a square picture. If @p side is a power of two, nothing is rounded.
cShot flatShot(int side) {
  const auto size = static_cast<float>(side);
  cCamera2 camera{{size / 2, size / 2, -1}, cVector::Z, cVector::X * size, cVector::Y * size};
  camera.parallel = true;
  return {camera};
}

cImage drawn(const cWires& wires, const cShot& shot, int width, int height, const cWireOptions& options,
             int threads = 1) {
  cImage picture{width, height};
  cWireRenderer{wires, threads}.draw(shot, picture, options);
  return picture;
}

/// Where a pixel is, as a line sees it: which of its steps is abreast, and how far to the side that passes.
struct cAbreast {
  double share;  ///< From 0 at the first step to 1 at the last. It is outside those beyond the line's ends.
  double distance;
};

cAbreast abreastOf(cVectorD from, cVectorD to, cVectorD middle) {
  if (abs(to.y - from.y) > abs(to.x - from.x)) {
    for (cVectorD* place : {&from, &to, &middle}) std::swap(place->x, place->y);
  }
  const double steps = std::floor(to.x) - std::floor(from.x);
  const double step = std::floor(middle.x) - std::floor(from.x);
  if (from == to)
    return {2 * step, abs(std::floor(from.y) - std::floor(middle.y))};  // A dot fills its pixel.
  const double slope = (to.y - from.y) / (to.x - from.x);
  return {steps == 0 ? 2 * step : step / steps, abs(from.y + slope * (middle.x - from.x) - middle.y)};
}

/// Whether @p pixel is @p cover of the way from @p behind to the color @p share of the way along @p line.
bool shows(cPixel pixel, const cColoredLine& line, double share, double cover, cPixel behind,
           double tolerance) {
  return std::ranges::all_of(std::array{redOf, greenOf, blueOf}, [&](auto levelOf) {
    const double level = std::lerp(levelOf(line.fromColor), levelOf(line.toColor), share);
    return abs(levelOf(pixel) - std::lerp(levelOf(behind), level, cover)) <= tolerance;
  });
}

/// Draws one random line in each square cell of a picture, and calls `check(picture, line, left, top)` for
/// each.
template <class Check>
void checkLinesInCells(int cell, const cWireOptions& options, const Check& check) {
  constexpr int side = 256;
  cTestDice dice{static_cast<unsigned>(cell)};
  std::vector<cColoredLine> lines;
  cWires wires;
  for (int top = 0; top < side; top += cell) {
    for (int left = 0; left < side; left += cell) {
      // In 64ths of a pixel, and a pixel clear of the next cell.
      const auto within = [&](int start) {
        return static_cast<float>((start + 1) * 64 + dice.below((cell - 2) * 64)) / 64;
      };
      const cColoredLine line{
          {within(left), within(top)}, {within(left), within(top)}, anyColor(dice), anyColor(dice)};
      lines.push_back(line);
      addLine(wires, {line.from.x, line.from.y, 0}, {line.to.x, line.to.y, 0}, line.fromColor, line.toColor);
    }
  }
  onEveryTarget([&] {
    const cImage picture = drawn(wires, flatShot(side), side, side, options);
    for (int index = 0; index < std::ssize(lines) && !testing::Test::HasFailure(); ++index) {
      check(picture, lines[static_cast<std::size_t>(index)], index * cell % side, index * cell / side * cell);
    }
  });
}

TEST(SharpLines, LightTheNearestPixelAtEachStepAndBothEnds) {
  // Lines in the small cells are drawn side by side, and those in the large ones one by one.
  for (const int cell : {4, 8, 16, 64}) {
    checkLinesInCells(
        cell, sharp, [cell](const cImage& picture, const cColoredLine& line, int left, int top) {
          const cVectorD from{std::floor(line.from.x) + 0.5, std::floor(line.from.y) + 0.5, 0};
          const cVectorD to{std::floor(line.to.x) + 0.5, std::floor(line.to.y) + 0.5, 0};
          int lit = 0;
          for (int index = 0; index < cell * cell; ++index) {
            const int x = left + index % cell;
            const int y = top + index / cell;
            if (picture.at(x, y) == black) continue;
            ++lit;
            const auto [share, distance] = abreastOf(from, to, {x + 0.5, y + 0.5, 0});
            ASSERT_TRUE(share >= 0 && share <= 1 && distance < 0.5001) << x << ", " << y;
            ASSERT_TRUE(shows(picture.at(x, y), line, share, 1, black, 0.501)) << x << ", " << y;
          }
          ASSERT_EQ(lit, magnitude(to - from) + 1);
          ASSERT_EQ(picture.at(static_cast<int>(from.x), static_cast<int>(from.y)), line.fromColor);
          ASSERT_NE(picture.at(static_cast<int>(to.x), static_cast<int>(to.y)), black);
        });
  }
}

TEST(SmoothLines, CoverEachPixelByHowNearTheyPass) {
  for (const int cell : {4, 8, 16, 64}) {
    checkLinesInCells(cell, {.background = gray},
                      [cell](const cImage& picture, const cColoredLine& line, int left, int top) {
                        for (int index = 0; index < cell * cell; ++index) {
                          const int x = left + index % cell;
                          const int y = top + index / cell;
                          const auto [share, distance] =
                              abreastOf({line.from.x, line.from.y, 0}, {line.to.x, line.to.y, 0},
                                        {x + 0.5, y + 0.5, 0});
                          const double cover = share < 0 || share > 1 ? 0 : maximum(1 - distance, 0);
                          ASSERT_TRUE(shows(picture.at(x, y), line, share, cover, gray, cover > 0 ? 2 : 0))
                              << x << ", " << y;
                        }
                      });
  }
}

TEST(SmoothLines, GiveOffEvenLightOnBlackAndOnWhite) {
  for (const auto& [color, background] : {std::pair{white, black}, std::pair{black, white}}) {
    cImage picture{64, 16, background};
    drawLine(picture, {0, 2}, {64, 13}, color);
    for (int x = 0; x < 64; ++x) {
      float change = 0;
      for (int y = 0; y < 16; ++y) change += abs(toColor(picture.at(x, y)).g - toColor(background).g);
      // A plain mix of levels would give 0.43 on black where two pixels share a step, and 1.57 on white.
      EXPECT_NEAR(change, 1, 0.15);
    }
  }
}

TEST(SmoothLines, LeaveAFlatColorUnchanged) {
  constexpr cPixel color = packPixel(201, 3, 77);
  cTestDice dice{1, 40};
  cWires wires;
  for (int line = 0; line < 300; ++line) {
    addLine(wires, dice.place() * cVector{1, 1, 0}, dice.place() * cVector{1, 1, 0}, color, color);
  }
  onEveryTarget([&] {
    EXPECT_EQ(drawn(wires, flatShot(32), 32, 32, {.background = color}), cImage(32, 32, color));
    cImage picture{8, 3, black};
    drawLine(picture, {1.5F, 1.5F}, {6.5F, 1.5F}, color);
    EXPECT_EQ(std::ranges::count(picture.pixels(), color), 6);
    EXPECT_EQ(std::ranges::count(picture.pixels(), black), 18);
  });
}

TEST(Lines, MayEndABillionPixelsAwayOrNowhere) {
  cWires wires;
  addLine(wires, {-1e9F, -1e9F, 0}, {1e9F, 1e9F, 0}, black, packPixel(200, 200, 200));
  cImage expected{16, 16, black};
  for (int along = 0; along < 16; ++along) expected.at(along, along) = packPixel(100, 100, 100);
  onEveryTarget([&] {
    for (const cLineStyle style : {cLineStyle::sharp, cLineStyle::smooth}) {
      EXPECT_EQ(drawn(wires, flatShot(16), 16, 16, {.lines = style}), expected);
      cImage picture{16, 16, black};
      drawLine(picture, {{-1e9F, -1e9F}, {1e9F, 1e9F}, black, wires.colors[1]}, style);
      for (const float wild : {infinity, -infinity, std::nanf("")}) {
        drawLine(picture, {{wild, 1}, {4, 9}, white, white}, style);
      }
      EXPECT_EQ(picture, expected);
    }
  });
}

TEST(Projection, AVertexLandsOnThePixelWhoseRayHitsIt) {
  cTestDice dice{2, 10};
  for (int trial = 0; trial < 20; ++trial) {
    const int width = 1 + dice.below(200);
    const int height = 1 + dice.below(200);
    const cView view{.eye = dice.place(), .at = dice.place(), .shiftRight = dice.between(-1, 1)};
    const cPose pose{.projection = trial % 2 == 0 ? cViewpoint::perspective : cViewpoint::top,
                     .turn = dice.step(),
                     .heightScale = 2,
                     .zoom = dice.between(0.5F, 4),
                     .pan = {0.2F, -0.1F}};
    const cShot shot = shotOf(view, {dice.place(), 5}, pose, width, height);
    cWires wires;
    cImage expected{width, height, black};
    for (int dot = 0; dot < 300; ++dot) {
      const int x = dice.below(width);
      const int y = dice.below(height);
      const auto within = [&](int pixel, int size) {
        return (static_cast<float>(pixel) + dice.between(0.05F, 0.95F)) / static_cast<float>(size);
      };
      const cVector hit = shot.camera.rayThrough(within(x, width), within(y, height)).at(dice.between(2, 30));
      addLine(wires, shot.model.inverse()->point(hit), shot.model.inverse()->point(hit));
      expected.at(x, y) = white;
    }
    onEveryTarget([&] {
      EXPECT_EQ(drawn(wires, shot, width, height, sharp), expected);
      EXPECT_EQ(drawn(wires, shot, width, height, {}), expected);
    });
  }
}

/// A random walk from the origin, so that some runs of its edges are in view and others are not.
cWires randomWalk(cTestDice& dice, int steps, float stride) {
  cWires wires{{cVector::O}, {white}};
  for (std::uint32_t step = 0; std::cmp_less(step, steps); ++step) {
    wires.vertices.push_back(wires.vertices.back() * 0.999F + dice.step() * stride);
    wires.colors.push_back(anyColor(dice));
    wires.edges.push_back({step, step + 1});
  }
  return wires;
}

/// How many lit pixels of @p one have none beside them in @p other.
int strayPixels(const cImage& one, const cImage& other) {
  int strays = 0;
  for (int y = 0; y < one.height(); ++y) {
    for (int x = 0; x < one.width(); ++x) {
      bool isMatched = one.at(x, y) == black;
      for (int near = 0; near < 9 && !isMatched; ++near) {
        isMatched = other.contains(x + near % 3 - 1, y + near / 3 - 1) &&
                    other.at(x + near % 3 - 1, y + near / 3 - 1) != black;
      }
      if (!isMatched) ++strays;
    }
  }
  return strays;
}

TEST(Projection, ShowsJustThePointsOfALineThatTheCameraSees) {
  constexpr int side = 200;
  constexpr int samples = 2000;
  cTestDice dice{3};
  for (int trial = 0; trial < 4; ++trial) {
    const cWires wires = randomWalk(dice, 600, 1);
    const cShot shot{
        cCamera2::lookAt(wires.vertices[300], wires.vertices[330], cVector::Y, 1, 1), {}, 0.5F, 6};
    cImage expected{side, side, black};
    for (const cWire& edge : wires.edges) {
      const cVector step = (wires.vertices[edge.to] - wires.vertices[edge.from]) / samples;
      for (int sample = 0; sample <= samples; ++sample) {
        const auto seen = shot.camera.project(wires.vertices[edge.from] + step * static_cast<float>(sample));
        if (!seen || seen->depth < 0.5F || seen->depth > 6 || abs(seen->u - 0.5F) >= 0.5F ||
            abs(seen->v - 0.5F) >= 0.5F)
          continue;
        expected.at(static_cast<int>(seen->u * side), static_cast<int>(seen->v * side)) = white;
      }
    }
    ASSERT_GT(std::ranges::count(expected.pixels(), white), 100);
    onEveryTarget([&] {
      const cImage picture = drawn(wires, shot, side, side, sharp);
      EXPECT_EQ(strayPixels(picture, expected), 0);
      EXPECT_EQ(strayPixels(expected, picture), 0);
    });
  }
}

TEST(WireRenderer, GivesTheSameBytesOnAnyThreadsAndAfterAnyFrame) {
  cTestDice dice{4};
  for (const float stride : {0.01F, 0.1F}) {
    const cWires wires = randomWalk(dice, 50000, stride);
    const cShot shot{cCamera2::lookAt({0, 0, 1}, cVector::O, cVector::Y, 1, 1)};
    onEveryTarget([&] {
      cWireRenderer renderer{wires, 0};
      cImage picture{301, 299};
      for (const cWireOptions& options : {sharp, cWireOptions{.coloring = cColoring::rainbow},
                                          cWireOptions{.coloring = cColoring::rainbow, .phase = 0.3F},
                                          cWireOptions{.coloring = cColoring::height}}) {
        renderer.draw({cCamera2{}}, picture);
        renderer.draw(shot, picture, options);
        EXPECT_TRUE(picture == drawn(wires, shot, 301, 299, options, 1));
      }
    });
  }
}

}  // namespace
}  // namespace raywick
