// Lesson 14: one picture, drawn in four ways, against the clock.
#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <thread>
#include <vector>

#include "14_lanes_threads_bins/tile.hpp"
#include "common/lesson.hpp"
#include "common/sketch.hpp"

using namespace raywick;

namespace {

/// Whole rows of the widest lanes fit, and a picture still has enough tiles to share out evenly.
constexpr int tileSide = 32;

std::vector<cTile> tilesOf(const cImage& picture, std::span<const cBall> balls) {
  std::vector<cTile> tiles;
  for (int y = 0; y < picture.height(); y += tileSide) {
    for (int x = 0; x < picture.width(); x += tileSide) {
      tiles.push_back(
          {x, y, std::min(x + tileSide, picture.width()), std::min(y + tileSide, picture.height()), balls});
    }
  }
  return tiles;
}

void withPlainLoop(cImage& picture, const cCamera2& camera, std::span<const cBall> balls) {
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) {
      const float u = (float(x) + 0.5F) / float(picture.width());
      const float v = (float(y) + 0.5F) / float(picture.height());
      picture.at(x, y) = toPixel(colorAt(u, v, camera, balls));
    }
  }
}

void withLanes(cImage& picture, const cCamera2& camera, std::span<const cBall> balls) {
  for (const cTile& tile : tilesOf(picture, balls)) drawInLanes(picture, camera, tile);
}

void drawOnAllCores(cImage& picture, const cCamera2& camera, std::span<const cTile> tiles) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t mine = next++; mine < tiles.size(); mine = next++) {
      drawInLanes(picture, camera, tiles[mine]);
    }
  };
  std::vector<std::jthread> others;  // Each is waited for at the closing brace.
  for (unsigned core = 1; core < std::thread::hardware_concurrency(); ++core) others.emplace_back(work);
  work();
}

void withThreads(cImage& picture, const cCamera2& camera, std::span<const cBall> balls) {
  drawOnAllCores(picture, camera, tilesOf(picture, balls));
}

/// A rectangle on the screen, from 0 to 1, outside which `ball` cannot show.
cBox footprintOf(const cSphere& ball, const cCamera2& camera) {
  cBox footprint;
  for (int corner = 0; corner < 8; ++corner) {
    const auto seen = camera.project(ball.bounds().corner(corner));
    if (!seen) return {{0, 0, 0}, {1, 1, 0}};  // It reaches behind the eye, and could show anywhere.
    footprint.grow(cVector{seen->u, seen->v, 0});
  }
  return footprint;
}

/// For each tile, the balls whose footprints touch it.
std::vector<std::vector<cBall>> binsOf(const cImage& picture, const cCamera2& camera,
                                       std::span<const cBall> balls) {
  const auto tileAt = [](float onScreen, int pixels) {
    return std::size_t(limited(onScreen * float(pixels), 0, float(pixels - 1))) / tileSide;
  };
  const std::size_t columns = tileAt(1, picture.width()) + 1;
  std::vector<std::vector<cBall>> bins(columns * (tileAt(1, picture.height()) + 1));
  for (const cBall& ball : balls) {
    const auto [from, to] = footprintOf(ball.shape, camera);
    for (auto y = tileAt(from.y, picture.height()); y <= tileAt(to.y, picture.height()); ++y) {
      for (auto x = tileAt(from.x, picture.width()); x <= tileAt(to.x, picture.width()); ++x) {
        bins[y * columns + x].push_back(ball);
      }
    }
  }
  return bins;
}

void withBins(cImage& picture, const cCamera2& camera, std::span<const cBall> balls) {
  const std::vector<std::vector<cBall>> bins = binsOf(picture, camera, balls);
  std::vector<cTile> tiles = tilesOf(picture, {});
  for (std::size_t index = 0; index < tiles.size(); ++index) tiles[index].balls = bins[index];
  drawOnAllCores(picture, camera, tiles);
}

struct cWay {
  const char* name;
  cKey key;
  void (*draw)(cImage&, const cCamera2&, std::span<const cBall>);
};

constexpr std::array<cWay, 4> ways{{{"1 plain loop", cKey::digit1, withPlainLoop},
                                    {"2 + lanes   ", cKey::digit2, withLanes},
                                    {"3 + threads ", cKey::digit3, withThreads},
                                    {"4 + bins    ", cKey::digit4, withBins}}};

double millisecondsFor(const cWay& way, cImage& picture, const cCamera2& camera,
                       std::span<const cBall> balls) {
  const auto start = std::chrono::steady_clock::now();
  way.draw(picture, camera, balls);
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// Lanes round a little differently, so now and then a ray at an outline falls on its other side.
bool looksSame(const cImage& one, const cImage& other) {
  std::size_t different = 0;
  for (std::size_t index = 0; index < one.pixels().size(); ++index) {
    const auto differs = [&](auto level) {
      return std::abs(level(one.pixels()[index]) - level(other.pixels()[index])) > 1;
    };
    if (differs(redOf) || differs(greenOf) || differs(blueOf)) ++different;
  }
  return different <= one.pixels().size() / 10000;
}

/// Draws in each way, holds its picture to the plain loop's, and returns the times.
std::array<double, ways.size()> race(int width, int height, const cCamera2& camera,
                                     std::span<const cBall> balls) {
  std::array<double, ways.size()> times{};
  cImage plain{width, height};
  times[0] = millisecondsFor(ways[0], plain, camera, balls);
  for (std::size_t way = 1; way < ways.size(); ++way) {
    cImage picture{width, height};
    const auto once = [&] { return millisecondsFor(ways[way], picture, camera, balls); };
    times[way] = std::min({once(), once(), once()});  // Other programs can only ever add time.
    if (!looksSame(picture, plain)) throw std::runtime_error("a faster way drew another picture");
    std::cout << ways[way].name << "  draws the plain loop's picture\n";
  }
  return times;
}

std::string tableOf(std::span<const double> times) {
  std::ostringstream table;
  table << widestLanes() << " lanes, " << std::thread::hardware_concurrency() << " threads" << std::fixed
        << std::setprecision(1);
  for (std::size_t way = 0; way < times.size(); ++way) {
    table << '\n' << ways[way].name << std::setw(8) << times[way] << " ms";
    if (way > 0) table << std::setw(6) << times[way - 1] / times[way] << " times as fast";
  }
  return table.str();
}

/// Beads on a string that winds round a ring.
std::vector<cBall> makeBalls() {
  constexpr int count = 600;
  std::vector<cBall> balls;
  for (int index = 0; index < count; ++index) {
    const float angle = 2 * pi * float(index) / count;
    const cTransform wind = compose({cTransform::rotate('z', 23 * angle), cTransform::translate({2.2F, 0, 0}),
                                     cTransform::rotate('y', angle)});
    const auto wave = [&](float lead) { return 0.5F + 0.45F * std::cos(angle + lead); };
    balls.push_back({{wind.point({0.65F, 0, 0}), 0.1F}, {wave(0), wave(2), wave(4)}});
  }
  return balls;
}

/// Writes on each tile of the right half how many balls are in its bin.
void showBins(cImage& picture, const cCamera2& camera, std::span<const cBall> balls) {
  const std::vector<std::vector<cBall>> bins = binsOf(picture, camera, balls);
  const std::vector<cTile> tiles = tilesOf(picture, {});
  for (std::size_t index = 0; index < tiles.size(); ++index) {
    const cTile& tile = tiles[index];
    if (tile.left < picture.width() / 2) continue;
    for (int y = tile.top; y < tile.bottom; ++y) {
      for (int x = tile.left; x < tile.right; ++x) {
        const bool isEdge = x == tile.left || y == tile.top;
        picture.at(x, y) = toPixel(isEdge ? cColor::gray(0.06F) : toColor(picture.at(x, y)) * 0.25F);
      }
    }
    drawText(picture, tile.left + 4, tile.top + 4, std::to_string(bins[index].size()), ink::white);
  }
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<cBall> balls = makeBalls();
  std::array<double, ways.size()> times{};
  std::size_t chosen = ways.size() - 1;
  float turn = 0;
  return showFrames(argc, argv, [&](const cInput& input, cFrame& frame) {
    cImage& picture = frame.picture;
    turn += 0.2F * input.seconds;
    const cVector eye = cTransform::rotate('y', turn).point({0, 5, 7});
    const cCamera2 camera = cCamera2::lookAt(eye, {0, -0.3F, 0}, cVector::Y, radians(30), picture.aspect());
    if (times[0] == 0 || input.wasPressed(cKey::space)) {
      times = race(picture.width(), picture.height(), camera, balls);
      std::cerr << tableOf(times) << '\n';
    }
    for (std::size_t way = 0; way < ways.size(); ++way) {
      if (input.wasPressed(ways[way].key)) chosen = way;
    }
    const double now = millisecondsFor(ways[chosen], picture, camera, balls);
    if (ways[chosen].draw == withBins) showBins(picture, camera, balls);
    frame.status = tableOf(times) + "\nNow " + ways[chosen].name + std::to_string(std::lround(now)) + " ms";
    frame.help = "1 to 4: choose a way   Space: time them again";
    return cNextFrame::soon;
  });
}
