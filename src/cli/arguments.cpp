#include "cli/arguments.hpp"

#include <CLI/CLI.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "cli/values.hpp"
#include "raywick/game/replay.hpp"
#include "raywick/io/load_scene.hpp"
#include "raywick/render/renderer.hpp"

namespace raywick::cli {
namespace {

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
  addOption(command, "--mode", "MODE", arguments.mode, oneOf<cViewerMode>(viewerModeNames),
            "shaded (default), path, ao, depth or normal");
  addOption(command, "--samples", "N", arguments.samples, countFrom(1, maxSamples),
            "Rays through each pixel (in a still: 16, or 256 for path and 64 for ao)");
  addOption(command, "--bounces", "N", arguments.bounces, countFrom(0, maxBounces),
            "Bounced rays in a row (default: 4; a path ends by chance)");
  addOption(command, "--exposure", "STOPS", arguments.exposure, toStops,
            "How many times the light is doubled, but not in a .pfm file");
  addOption(command, "--aperture", "WIDTH", arguments.aperture, toAperture,
            "For path and ao: the lens, which blurs what is out of focus");
  addOption(command, "--focus", "DISTANCE", arguments.focus, toPositive,
            "How far away things are sharp (default: the file's, else at --at)");
}

void addWireOptions(CLI::App& command, cArguments& arguments) {
  cPose& pose = arguments.pose;
  cWireOptions& look = arguments.wires;
  addOption(command, "--projection", "NAME", arguments.projection, oneOf<cViewpoint>(viewpointNames),
            "isometric (default for maps), top, front, side or perspective");
  addOption(command, "--rotate", "X,Y,Z", pose.turn, toAngles,
            "Degrees to turn the model about x, then y, then z");
  addOption(command, "--height-scale", "FACTOR", pose.heightScale, toStretch,
            "Stretches the model upward (default: 1)");
  addOption(command, "--zoom", "FACTOR", pose.zoom, toPositive, "Magnifies the picture (default: 1)");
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

void addFrameOptions(CLI::App& command, cArguments& arguments) {
  addOption(command, "--frames", "N", arguments.frames, countFrom(1, maxFrames),
            "Make N numbered pictures as the eye circles the scene");
  addOption(command, "--turn", "DEG", arguments.turnInDegrees, toDegrees,
            "How far the eye circles in those frames (default: 360)");
  addOption(command, "--frame", "K[-L]", arguments.chosenFrames, toFrameRange,
            "Only this frame or range of those, counted from 0");
}

void addOutputOptions(CLI::App& command, cArguments& arguments) {
  command.add_flag("--no-output", arguments.noOutput, "Write no picture, for timing");
  addFrameOptions(command, arguments);
  command.add_flag("--stats", arguments.stats, "Print times and counts as JSON");
}

void addExplainOptions(CLI::App& command, cArguments& arguments) {
  addOption(command, "--pixel", "X,Y", arguments.pixel, toPixelPlace, "Counted from 0,0 at the top left")
      ->required();
  addOption(command, "--trees", "N", arguments.trees, countFrom(0, maxSamples),
            "For how many samples the rays are printed (default: 1)");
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
  addOption(render, "--crop", "WxH+X+Y", arguments.crop, toRegion,
            "Only this part of the picture, whose top left pixel is X,Y");
  addOutputOptions(render, arguments);

  CLI::App& explain = *program.add_subcommand("explain", "Print the rays that make one pixel")->footer("");
  addExplainOptions(explain, arguments);
  addPictureOptions(explain, arguments);
  addRayOptions(explain, arguments);
  addFrameOptions(explain, arguments);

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
    throw cUsageError("expected a command: render, explain, wire, view, info, export or play");
  }
  if (arguments.framesToMake().last >= arguments.frames) {
    throw cUsageError("--frame: it chooses among --frames " + std::to_string(arguments.frames) +
                      ", whose last is number " + std::to_string(arguments.frames - 1));
  }
  if (explain.parsed()) arguments.command = cCommand::explain;
  if (wire.parsed()) arguments.command = cCommand::wire;
  if (view.parsed()) arguments.command = cCommand::view;
  if (info.parsed()) arguments.command = cCommand::info;
  if (mesh.parsed()) arguments.command = cCommand::exportMesh;
  if (play.parsed()) arguments.command = cCommand::play;
  return arguments;
}

}  // namespace raywick::cli
