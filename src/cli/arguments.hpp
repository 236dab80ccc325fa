/// @file
/// What the user asked the program to do.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>

#include "cli/sheet.hpp"
#include "raywick/io/load_scene.hpp"
#include "raywick/window/viewer.hpp"
#include "raywick/wire/wire_renderer.hpp"

namespace raywick::cli {

/// A call that is wrong in itself, as opposed to a bad file or a failed write.
class cUsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The word after `raywick`.
enum class cCommand : std::uint8_t { render, explain, wire, view, info, exportMesh, play };

/// The value of `--show`.
enum class cShow : std::uint8_t { wires, rays };

/// A picture's size in pixels.
struct cSize {
  int width = 0;
  int height = 0;
};

/// A part of a picture.
struct cRegion {
  cSize size;
  cPixelPlace corner{};  ///< Its top left pixel.
};

/// Frames in a row, with both ends.
struct cFrameRange {
  int first = 0;
  int last = 0;

  int count() const { return last - first + 1; }
};

/// The options that only `play` has.
struct cPlayArguments {
  std::optional<std::uint64_t> seed;
  std::optional<int> level;
  std::optional<int> mapSize;
  std::optional<int> ticks;
  std::optional<std::filesystem::path> record;
  std::optional<std::filesystem::path> replay;
  bool explore = false;
};

/// The command line, with each value checked. What the user left out is empty or at its default.
struct cArguments {
  cCommand command = cCommand::render;
  std::optional<std::filesystem::path> file;  ///< With none, the built-in scene.
  cMoleculeStyle style = cMoleculeStyle::spheres;

  std::optional<cSize> size;
  std::optional<cVectorD> eye;  ///< In the file's coordinates.
  std::optional<cVectorD> at;   ///< In the file's coordinates.
  std::optional<cVector> up;    ///< A unit vector.
  std::optional<float> fov;     ///< In radians.

  cViewerMode mode = cViewerMode::shaded;
  std::optional<int> samples;
  std::optional<int> bounces;
  std::optional<float> exposure;
  std::optional<float> aperture;
  std::optional<float> focus;
  int threads = 0;  ///< 0 is all cores.

  std::optional<cRegion> crop;
  cPixelPlace pixel{};
  int trees = 1;

  std::optional<cViewpoint> projection;
  cPose pose;  ///< All of it but the projection. See poseOf().
  cWireOptions wires;
  std::optional<cSheet> sheet;
  std::optional<cShow> show;
  cPlayArguments play;

  std::optional<std::filesystem::path> output;
  bool noOutput = false;
  int frames = 1;
  std::optional<cFrameRange> chosenFrames;
  double turnInDegrees = 360;
  bool stats = false;
  bool json = false;

  cFrameRange framesToMake() const { return chosenFrames.value_or(cFrameRange{0, frames - 1}); }
};

/// Reads the command line. If it only asks for help or the version, prints that and returns nothing.
/// @throws cUsageError if it is wrong.
std::optional<cArguments> parseArguments(int count, const char* const* words);

}  // namespace raywick::cli
