#include "cli/arguments.hpp"

#include <CLI/CLI.hpp>
#include <charconv>
#include <string>
#include <string_view>
#include <vector>

#include "raywick/base/file.hpp"
#include "raywick/base/words.hpp"
#include "raywick/game/replay.hpp"
#include "raywick/image/image_file.hpp"
#include "raywick/io/load_scene.hpp"
#include "raywick/render/renderer.hpp"

namespace raywick::cli {
namespace {

/// About an hour of film.
constexpr int maxFrames = 100000;

[[noreturn]] void refuse(const std::string& expected, std::string_view text) {
  throw cError("expected " + expected + ", but found " + inQuotes(text));
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  while (true) {
    const std::size_t end = text.find_first_of(separators);
    parts.push_back(trimmed(text.substr(0, end)));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

int toCount(std::string_view text, int lowest, int highest) {
  const std::optional<std::int64_t> value = toInteger(text);
  if (!value || *value < lowest || *value > highest) {
    refuse("a whole number from " + std::to_string(lowest) + " to " + std::to_string(highest), text);
  }
  return static_cast<int>(*value);
}

cSize toSize(std::string_view text) {
  const std::vector<std::string_view> sides = split(text, "xX");
  if (sides.size() != 2) refuse("a width and a height, as in 1280x720", text);
  const cSize size{toCount(sides[0], 1, maxImageSide), toCount(sides[1], 1, maxImageSide)};
  checkedPixelCount(size.width, size.height);
  return size;
}

cVectorD toVector(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, ",");
  const auto coordinate = [&](std::size_t axis) {
    const std::optional<double> value = parts.size() == 3 ? toNumber(parts[axis]) : std::nullopt;
    if (!value) refuse("three numbers with commas between them, as in 1,-2.5,3", text);
    return *value;
  };
  return {coordinate(0), coordinate(1), coordinate(2)};
}

cVector toDirection(std::string_view text) {
  const cVectorD direction = toVector(text);
  if (direction == cVectorD::O) refuse("a direction", text);
  return normalize(direction / magnitude(direction)).as<float>();
}

double toDegrees(std::string_view text) {
  const std::optional<double> value = toNumber(text);
  if (!value) refuse("a number of degrees", text);
  return *value;
}

float toFov(std::string_view text) {
  const auto angle = static_cast<float>(limited(toDegrees(text), 0, 180));
  if (angle == 0 || angle == 180) refuse("an angle between 0 and 180 degrees", text);
  return radians(angle);
}

float toCreaseAngle(std::string_view text) {
  const double angle = toDegrees(text);
  if (angle < 0 || angle > 180) refuse("an angle from 0 to 180 degrees", text);
  return minimum(radians(static_cast<float>(angle)), pi);
}

/// Reads one of @p names as the value of @p Choice that has the same place in its list.
template <class Choice, std::size_t Count>
auto oneOf(const std::array<std::string_view, Count>& names) {
  return [names](std::string_view text) {
    std::string list;
    for (std::size_t index = 0; index < Count; ++index) {
      if (equalIgnoringCase(text, names[index])) return static_cast<Choice>(index);
      list.append(index == 0 ? "" : index + 1 < Count ? ", " : " or ").append(names[index]);
    }
    refuse(list, text);
  };
}

/// Past this, zooming or stretching shows nothing but the rounding of floats.
constexpr double largestFactor = 1e9;

float toFactor(std::string_view text) {
  const std::optional<double> value = toNumber(text);
  if (!value || abs(*value) > largestFactor) refuse("a number from -1e9 to 1e9", text);
  return static_cast<float>(*value);
}

float toZoom(std::string_view text) {
  const std::optional<double> value = toNumber(text);
  if (!value || *value < 1 / largestFactor || *value > largestFactor) {
    refuse("a number from 1e-9 to 1e9", text);
  }
  return static_cast<float>(*value);
}

cPan toPan(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, ",");
  if (parts.size() != 2) refuse("two numbers with a comma between them, as in 0.25,-0.1", text);
  return {toFactor(parts[0]), toFactor(parts[1])};
}

cVector toAngles(std::string_view text) {
  const cVectorD angles = toVector(text);
  const auto inRadians = [](double angle) { return radians(static_cast<float>(std::fmod(angle, 360))); };
  return {inRadians(angles.x), inRadians(angles.y), inRadians(angles.z)};
}

cPixel toScreenColor(std::string_view text) {
  if (equalIgnoringCase(text, "black")) return packPixel(0, 0, 0);
  if (equalIgnoringCase(text, "white")) return packPixel(255, 255, 255);
  if (const std::vector<std::string_view> levels = split(text, ","); levels.size() == 3) {
    return packPixel(toCount(levels[0], 0, 255), toCount(levels[1], 0, 255), toCount(levels[2], 0, 255));
  }
  const std::size_t prefix = text.starts_with('#') ? 1 : equalIgnoringCase(text.substr(0, 2), "0x") ? 2 : 0;
  const char* const end = text.data() + text.size();
  cPixel color = 0;
  if (text.size() != prefix + 6 || std::from_chars(&text[prefix], end, color, 16).ptr != end) {
    refuse("black, white, six hex digits as in 1a2b3c, or three levels as in 26,43,60", text);
  }
  return packPixel(0, 0, 0) | color;
}

std::filesystem::path toPath(std::string_view text) { return text; }

std::filesystem::path toDrawingPath(std::string_view text) {
  const std::string extension = extensionOf(text);
  if (extension != "png" && extension != "ppm" && extension != "svg") {
    refuse("a name that ends in .png, .ppm or .svg", text);
  }
  return text;
}

std::filesystem::path toPicturePath(std::string_view text) {
  checkImageExtension(text);
  return text;
}

std::filesystem::path toHeaderPath(std::string_view text) {
  const std::string extension = extensionOf(text);
  if (extension == "hpp" || extension == "h" || extension == "hh" || extension == "hxx") return text;
  throw cError(inQuotes(text) + " is not a header's name: it must end in .hpp, .h, .hh or .hxx");
}

/// Adds an option that sets @p target to what @p convert makes of its value.
template <class Target, class Convert>
CLI::Option* addOption(CLI::App& command, const std::string& name, const std::string& form, Target& target,
                       Convert convert, const std::string& help) {
  const auto set = [name, &target, convert](const std::string& text) {
    try {
      target = convert(text);
    } catch (const cError& error) {
      throw cUsageError(name.substr(0, name.find(',')) + ": " + error.what());
    }
  };
  return command.add_option_function<std::string>(name, set, help)->type_name(form);
}

auto countFrom(int lowest, int highest) {
  return [=](std::string_view text) { return toCount(text, lowest, highest); };
}

CLI::Option* addFile(CLI::App& command, cArguments& arguments, const std::string& moreHelp) {
  addOption(command, "--style", "STYLE", arguments.style, oneOf<cMoleculeStyle, 2>({"spheres", "sticks"}),
            "How a molecule is drawn: spheres (default), or sticks for balls and bonds");
  // A second file is a mistake, not an override.
  return addOption(command, "FILE", "", arguments.file, toPath, "A " + sceneExtensions() + " file" + moreHelp)
      ->multi_option_policy(CLI::MultiOptionPolicy::Throw);
}

/// The options of every command that draws.
void addPictureOptions(CLI::App& command, cArguments& arguments) {
  addFile(command, arguments, " (default: the built-in scene)");
  addOption(command, "--size", "WxH", arguments.size, toSize, "The size in pixels");
  addOption(command, "--eye", "X,Y,Z", arguments.eye, toVector, "Where the camera stands");
  addOption(command, "--at", "X,Y,Z", arguments.at, toVector, "What it looks at");
  addOption(command, "--up", "X,Y,Z", arguments.up, toDirection, "Which way is up");
  addOption(command, "--fov", "DEG", arguments.fov, toFov, "The vertical field of view");
  addOption(command, "--threads", "N", arguments.threads, countFrom(1, maxThreads),
            "How many threads work (default: all cores)");
}

void addRayOptions(CLI::App& command, cArguments& arguments) {
  addOption(command, "--mode", "MODE", arguments.mode, oneOf<cMode, 3>({"shaded", "depth", "normal"}),
            "shaded (default), depth or normal");
  addOption(command, "--samples", "N", arguments.samples, countFrom(1, maxSamples),
            "Rays through each pixel; 1 is its center only");
  addOption(command, "--bounces", "N", arguments.bounces, countFrom(0, maxBounces),
            "Mirror and refracted rays in a row (default: 4)");
}

void addWireOptions(CLI::App& command, cArguments& arguments) {
  cPose& pose = arguments.pose;
  cWireOptions& look = arguments.wires;
  addOption(command, "--projection", "NAME", arguments.projection, oneOf<cViewpoint>(viewpointNames),
            "isometric (default for maps), top, front, side or perspective");
  addOption(command, "--rotate", "X,Y,Z", pose.turn, toAngles,
            "Degrees to turn the model about x, then y, then z");
  addOption(command, "--height-scale", "FACTOR", pose.heightScale, toFactor,
            "Stretches the model upward (default: 1)");
  addOption(command, "--zoom", "FACTOR", pose.zoom, toZoom, "Magnifies the picture (default: 1)");
  addOption(command, "--pan", "RIGHT,DOWN", pose.pan, toPan,
            "Slides the picture by these shares of its height");
  addOption(command, "--lines", "STYLE", look.lines, oneOf<cLineStyle, 2>({"sharp", "smooth"}),
            "smooth (default) or sharp");
  addOption(command, "--color", "BY", look.coloring, oneOf<cColoring>(coloringNames),
            "file (default), height or rainbow");
  addOption(command, "--phase", "TURNS", look.phase, toFactor, "How far the rainbow has moved, from 0 to 1");
  addOption(command, "--background", "COLOR", look.background, toScreenColor,
            "black, white, RRGGBB or R,G,B (default: black, and none in SVG)");
  addOption(command, "--hidden", "WHAT", look.hidden, oneOf<cHiddenLines>(hiddenLinesNames),
            "show (default), remove or dash the lines behind a surface");
  addOption(command, "--edges", "WHICH", look.edges, oneOf<cEdges>(edgesNames),
            "all (default), or feature: outlines, creases, borders and seams");
  addOption(command, "--crease", "DEG", look.creaseAngle, toCreaseAngle,
            "Faces that bend by more make a feature edge (default: 30)");
}

void addPlotterOptions(CLI::App& command, cArguments& arguments) {
  addOption(command, "--paper", "SHEET", arguments.sheet, toSheet,
            "Writes SVG in millimeters: A0 to A6, letter, legal, tabloid or WxH");
  addOption(command, "--pens", "N", arguments.wires.pens, countFrom(1, maxPens),
            "The most colors, and so layers, of an SVG (default: 16)");
}

void addOutputOptions(CLI::App& command, cArguments& arguments) {
  command.add_flag("--no-output", arguments.noOutput, "Write no picture, for timing");
  addOption(command, "--frames", "N", arguments.frames, countFrom(1, maxFrames),
            "Make N numbered pictures as the eye circles the scene");
  addOption(command, "--turn", "DEG", arguments.turnInDegrees, toDegrees,
            "How far the eye circles in those frames (default: 360)");
  command.add_flag("--stats", arguments.stats, "Print times and counts as JSON");
}

std::uint64_t toSeed(std::string_view text) {
  const std::optional<std::int64_t> value = toInteger(text);
  if (!value || *value < 0) refuse("a whole number from 0 to 9223372036854775807", text);
  return static_cast<std::uint64_t>(*value);
}

void addPlayOptions(CLI::App& command, cArguments& arguments) {
  cPlayArguments& play = arguments.play;
  addOption(command, "MAP", "", arguments.file, toPath, "A .cub map (default: a new map for each level)")
      ->multi_option_policy(CLI::MultiOptionPolicy::Throw);
  addOption(command, "--seed", "N", play.seed, toSeed, "Decides the levels (default: a new one; 1 with -o)");
  addOption(command, "--level", "N", play.level, countFrom(1, maxFirstLevel), "The first level (default: 1)");
  addOption(command, "--map-size", "N", play.mapSize, countFrom(minMapSize, maxMapSize),
            "The tiles along a side of a generated map (default: 16)");
  command.add_flag("--explore", play.explore, "Only walk: no monsters, gun or status bar");
  addOption(command, "--size", "WxH", arguments.size, toSize, "The size in pixels");
  addOption(command, "--fov", "DEG", arguments.fov, toFov, "The vertical field of view (default: 50)");
  addOption(command, "--record", "FILE", play.record, toPath, "Write the game to this replay file");
  addOption(command, "--replay", "FILE", play.replay, toPath, "Repeat the game in this replay file");
  addOption(command, "-o,--output", "OUT", arguments.output, toPicturePath,
            "Open no window, and write the last frame to this .png, .ppm or .pfm file");
  addOption(command, "--ticks", "N", play.ticks, countFrom(0, maxReplayTicks),
            "With -o, how many ticks to run (default: 0, or the whole replay)");
}

}  // namespace

std::optional<cArguments> parseArguments(int count, const char* const* words) {
  cArguments arguments;
  CLI::App program{"Ray traces scenes, meshes, maps and molecules, and draws them as wireframes.", "raywick"};
  program.set_version_flag("--version", "raywick " RAYWICK_VERSION);
  program.require_subcommand(0, 1);
  program.option_defaults()->take_last();  // So that a script can override what it said before.
  program.footer("Run 'raywick SUBCOMMAND --help' for the options of each.");

  CLI::App& render = *program.add_subcommand("render", "Ray trace a scene to a picture file")->footer("");
  addPictureOptions(render, arguments);
  addRayOptions(render, arguments);
  addOption(render, "-o,--output", "OUT", arguments.output, toPicturePath,
            "A .png, .ppm or .pfm file (default: STEM-render.png)");
  addOutputOptions(render, arguments);

  CLI::App& wire = *program.add_subcommand("wire", "Draw a wireframe to a picture or SVG file")->footer("");
  addPictureOptions(wire, arguments);
  addWireOptions(wire, arguments);
  addPlotterOptions(wire, arguments);
  addOption(wire, "-o,--output", "OUT", arguments.output, toDrawingPath,
            "A .png, .ppm or .svg file (default: STEM-wire.png)");
  addOutputOptions(wire, arguments);

  CLI::App& view = *program.add_subcommand("view", "Show a scene in a window, as rays or wires")->footer("");
  addPictureOptions(view, arguments);
  addOption(view, "--show", "WHAT", arguments.show, oneOf<cShow, 2>({"wires", "rays"}),
            "wires (default for maps, course scenes and lines) or rays");
  addRayOptions(view, arguments);
  addWireOptions(view, arguments);

  CLI::App& info = *program.add_subcommand("info", "Say what a file holds")->footer("");
  addFile(info, arguments, "")->required();
  info.add_flag("--json", arguments.json, "Print it as one JSON object");

  CLI::App& mesh =
      *program.add_subcommand("export", "Write a mesh as a header for a microcontroller")->footer("");
  addFile(mesh, arguments, "")->required();
  addOption(mesh, "-o,--output", "OUT", arguments.output, toHeaderPath,
            "The header (default: STEM-mesh.hpp)");

  CLI::App& play = *program.add_subcommand("play", "Play the game, or walk through a map");
  play.footer(
      "Arrows or WASD walk, the mouse turns, Space or a click fires, M shows the map, P pauses, Esc quits.");
  addPlayOptions(play, arguments);

  try {
    program.parse(count, words);
  } catch (const CLI::Success& request) {
    program.exit(request);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw cUsageError(error.what());
  }
  if (program.get_subcommands().empty()) {
    throw cUsageError("expected a command: render, wire, view, info, export or play");
  }
  if (wire.parsed()) arguments.command = cCommand::wire;
  if (view.parsed()) arguments.command = cCommand::view;
  if (info.parsed()) arguments.command = cCommand::info;
  if (mesh.parsed()) arguments.command = cCommand::exportMesh;
  if (play.parsed()) arguments.command = cCommand::play;
  return arguments;
}

}  // namespace raywick::cli
