// Times exact hidden-line drawings beside shaded frames of the same mesh, and measures the pen's travel.

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include "command_line.hpp"
#include "contest.hpp"
#include "raywick/io/load_scene.hpp"
#include "raywick/render/renderer.hpp"
#include "raywick/wire/wire_renderer.hpp"

namespace raywick::bench {
namespace {

constexpr int width = 1920;
constexpr int height = 1080;

/// A ring with waves around it, of 6 · `sides`² triangles.
cScene wavyRing(std::uint32_t sides) {
  const std::uint32_t rings = 3 * sides;
  const auto vertex = [&](std::uint32_t ring, std::uint32_t side) {
    return ring % rings * sides + side % sides;
  };
  cMesh mesh;
  for (std::uint32_t ring = 0; ring < rings; ++ring) {
    for (std::uint32_t side = 0; side < sides; ++side) {
      const float along = 2 * pi * static_cast<float>(ring) / static_cast<float>(rings);
      const float around = 2 * pi * static_cast<float>(side) / static_cast<float>(sides);
      const float thickness = 1 + 0.2F * std::sin(9 * along + 2 * around);
      const float out = 2.5F + thickness * std::cos(around);
      mesh.vertices.emplace_back(out * std::cos(along), thickness * std::sin(around), out * std::sin(along));
      mesh.addFace(std::array{vertex(ring, side), vertex(ring, side + 1), vertex(ring + 1, side + 1)});
      mesh.addFace(std::array{vertex(ring, side), vertex(ring + 1, side + 1), vertex(ring + 1, side)});
    }
  }
  cScene scene;
  scene.add(std::move(mesh));
  return scene;
}

/// Lowers `bestMs` to the CPU time that `work` takes, if that is less.
template <class Work>
void timeInto(double& bestMs, const Work& work) {
  const double start = cpuSeconds();
  work();
  bestMs = std::min(bestMs, 1000.0 * (cpuSeconds() - start));
}

/// The pen's travel if it drew `segments` as they come.
double travelAlong(const std::vector<cSegment>& segments) {
  cLayer layer;
  for (const cSegment& segment : segments) layer.strokes.push_back({segment.from.place, segment.to.place});
  return cDrawing{.layers = {layer}}.travel();
}

/// @return The milliseconds for all edges, and for feature edges.
std::array<double, 2> runRow(const std::string& name, const cScene& scene, int rounds) {
  const cView view = viewOf(scene, 1.0F * width / height);
  const cShot shot = shotOf(view, cPivot::of(scene), {}, width, height);
  const std::array looks{cWireOptions{.hidden = cHiddenLines::remove},
                         cWireOptions{.hidden = cHiddenLines::remove, .edges = cEdges::feature}};
  cRenderer shader{scene, 1};
  cImage picture{width, height};
  double shadedMs = infinity;
  std::array<double, 2> drawnMs{infinity, infinity};
  for (int round = 0; round < rounds; ++round) {
    // The first frame builds what later ones use again, and brings the picture back into the cache.
    for (int frame = 0; frame < 3; ++frame) timeInto(shadedMs, [&] { shader.render(shot.camera, picture); });
    for (std::size_t look = 0; look < looks.size(); ++look) {
      timeInto(drawnMs[look],
               [&] { svgOf(cWireRenderer{scene, 1}.drawing(shot, width, height, looks[look])); });
    }
  }

  std::size_t faces = 0;
  for (const cObject& object : scene.objects) {
    if (const cGeometry* geometry = object.geometry()) faces += geometry->primitiveCount();
  }
  cWireRenderer renderer{scene};
  for (std::size_t look = 0; look < looks.size(); ++look) {
    const double unordered = travelAlong(renderer.segments(shot, width, height, looks[look]));
    const double ordered = renderer.drawing(shot, width, height, looks[look]).travel();
    std::printf("%-16s%8zu%9s%9.1f%9.2f%8.1f%9.2f%%\n", name.c_str(), faces,
                std::string{edgesNames.at(look)}.c_str(), drawnMs[look], shadedMs, drawnMs[look] / shadedMs,
                100 * ordered / unordered);
  }
  return drawnMs;
}

}  // namespace

int run(cCommandLine& line) {
  std::vector<std::string> files;
  int rounds = 5;
  bool isQuick = false;
  line.addFiles("files", files,
                "Scenes to time (default: obj/stanford-bunny.obj in $RAYWICK_SAMPLES, if set)");
  line.addRounds(rounds);
  line.addFlag("--quick", isQuick, "Make the generated meshes a tenth of their size");
  line.parse("Times exact hidden-line drawings beside shaded frames of the same scene.");
  if (const char* samples = std::getenv("RAYWICK_SAMPLES"); samples != nullptr && files.empty()) {
    files.push_back(std::filesystem::path{samples} / "obj" / "stanford-bunny.obj");
  }

  std::printf(
      "Milliseconds at %dx%d, in CPU time on one thread: the best of %d rounds.\n"
      "'drawing' is all the work from the scene to the text of its SVG, with hidden lines removed.\n"
      "'shaded' is a frame of a renderer that is already set up, with one sample a pixel.\n"
      "'travel' is the lifted pen's, as a share of that for the same lines in the order of the mesh.\n\n"
      "scene              faces    edges  drawing   shaded  frames    travel\n",
      width, height, rounds);
  for (const std::filesystem::path file : files) runRow(file.stem().string(), loadScene(file), rounds);
  // The sides of the two rings are as 1 to the root of 10.
  const std::array<double, 2> small = runRow("ring", wavyRing(isQuick ? 36 : 111), rounds);
  const std::array<double, 2> large = runRow("finer ring", wavyRing(isQuick ? 114 : 351), rounds);
  std::printf(
      "\nTen times the faces take %.1f times as long for all edges, and %.1f times for feature edges.\n",
      large[0] / small[0], large[1] / small[1]);
  return 0;
}

}  // namespace raywick::bench
