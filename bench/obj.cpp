/// @file
/// Times reading OBJ files beside tinyobjloader, and checks that both read the same mesh.

#include <tiny_obj_loader.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <numbers>

#include "command_line.hpp"
#include "contest.hpp"
#include "raywick/io/load_scene.hpp"

namespace raywick::bench {
namespace {

namespace fs = std::filesystem;

/// tinyobjloader makes up no normals for a mesh that has none, so neither does raywick here.
const cLoadOptions asWritten{.smooths = false};

/// How a generated file spells its mesh.
struct cForm {
  const char* name;
  bool hasUvsAndNormals;
  bool hasQuads;
};

/// As a 3D scanner writes, as a game's asset is exported, and as a modeler saves.
constexpr std::array<cForm, 3> forms{
    {{"triangles v", false, false}, {"triangles v/vt/vn", true, false}, {"quads v/vt/vn", true, true}}};

/// Writes a bumpy ring of @p side × @p side vertices, with the six decimals that most programs give.
void writeRing(const fs::path& path, int side, const cForm& form) {
  std::ofstream out{path};
  out << std::fixed << std::setprecision(6) << "# A bumpy ring\no ring\n";
  const auto forEachVertex = [side](const auto& visit) {
    for (int around = 0; around < side; ++around) {
      for (int across = 0; across < side; ++across) visit(around, across);
    }
  };
  const double step = 2 * std::numbers::pi / side;
  const auto outward = [step](int around, int across) {
    const double level = std::cos(across * step);
    return cVectorD{std::cos(around * step) * level, std::sin(across * step),
                    std::sin(around * step) * level};
  };
  const auto put = [&out](const char* keyword, const cVectorD& v) {
    out << keyword << v.x << ' ' << v.y << ' ' << v.z << '\n';
  };
  forEachVertex([&](int around, int across) {
    const double thickness = 3 + std::sin(7 * around * step) * std::cos(5 * across * step);
    put("v ", outward(around, 0) * 9.0 + outward(around, across) * thickness);
  });
  if (form.hasUvsAndNormals) {
    forEachVertex(
        [&](double around, double across) { out << "vt " << around / side << ' ' << across / side << '\n'; });
    forEachVertex([&](int around, int across) { put("vn ", outward(around, across)); });
  }
  const auto putFace = [&](std::initializer_list<int> corners) {
    out << 'f';
    for (const int corner : corners) {
      out << ' ' << corner;
      if (form.hasUvsAndNormals) out << '/' << corner << '/' << corner;
    }
    out << '\n';
  };
  forEachVertex([&](int around, int across) {
    const auto at = [&](int on, int over) {
      return (around + on) % side * side + (across + over) % side + 1;
    };
    if (form.hasQuads) return putFace({at(0, 0), at(0, 1), at(1, 1), at(1, 0)});
    putFace({at(0, 0), at(0, 1), at(1, 1)});
    putFace({at(0, 0), at(1, 1), at(1, 0)});
  });
}

/// tinyobjloader, spared the work that raywick leaves for later: triangles, and colors for plain vertices.
tinyobj::ObjReader readWithPeer(const fs::path& path) {
  tinyobj::ObjReaderConfig config;
  config.triangulate = false;
  config.vertex_color = false;
  tinyobj::ObjReader reader;
  if (!reader.ParseFromFile(path.string(), config)) throw cError(path, 0, reader.Error());
  return reader;
}

/// Whether @p ours is item @p index of @p theirs. tinyobjloader does not always round to the nearest float.
bool agrees(std::initializer_list<double> ours, const std::vector<float>& theirs, int index) {
  if (index < 0) return std::ranges::all_of(ours, [](double value) { return value == 0; });
  std::size_t place = static_cast<std::size_t>(index) * ours.size();
  return std::ranges::all_of(
      ours, [&](double value) { return std::abs(value - theirs.at(place++)) <= 1e-6 * std::abs(value); });
}

bool readTheSame(const fs::path& path) {
  const cScene scene = loadScene(path, asWritten);
  const cMesh& mesh = scene.objects.at(0).geometry()->mesh;
  const tinyobj::ObjReader peer = readWithPeer(path);
  const tinyobj::attrib_t& lists = peer.GetAttrib();
  bool same = lists.vertices.size() == 3 * mesh.vertices.size();
  std::size_t face = 0;
  std::size_t corner = 0;
  for (const tinyobj::shape_t& shape : peer.GetShapes()) {
    for (const std::size_t count : shape.mesh.num_face_vertices) {
      same = same && face < mesh.faceCount() && mesh.face(face++).size() == count;
    }
    for (const tinyobj::index_t& index : shape.mesh.indices) {
      if (!same || std::cmp_not_equal(mesh.corners[corner], index.vertex_index)) return false;
      const cVectorD place = scene.origin + mesh.vertices[mesh.corners[corner]].as<double>();
      const cVector normal = mesh.cornerNormals.empty() ? cVector{} : mesh.cornerNormals[corner];
      const cUv uv = mesh.cornerUvs.empty() ? cUv{} : mesh.cornerUvs[corner];
      same = agrees({place.x, place.y, place.z}, lists.vertices, index.vertex_index) &&
             agrees({normal.x, normal.y, normal.z}, lists.normals, index.normal_index) &&
             agrees({uv.u, uv.v}, lists.texcoords, index.texcoord_index);
      ++corner;
    }
  }
  return same && face == mesh.faceCount();
}

/// Prints a row for the file at @p path. @return Whether both read the same from it.
bool compare(const std::string& name, const fs::path& path, int rounds) {
  const bool same = readTheSame(path);
  std::array runners{cRunner{"", [&] { loadScene(path, asWritten); }},
                     cRunner{"", [&] { readWithPeer(path); }}};
  takeTurns(runners, rounds);
  const double ours = runners[0].bestSeconds;
  const double theirs = runners[1].bestSeconds;
  const double megabytes = static_cast<double>(fs::file_size(path)) / 1e6;
  std::printf("%-22s%8.1f%10.0f%15.0f%9.2fx%s\n", name.c_str(), megabytes, megabytes / ours,
              megabytes / theirs, theirs / ours, same ? "" : "  THE MESHES DIFFER");
  std::fflush(stdout);
  noteRatio("Reading OBJ, against tinyobjloader", name, theirs / ours);
  return same;
}

/// A folder for the generated files, which goes when they have served.
struct cScratchFolder {
  std::string path = (fs::temp_directory_path() / "raywick-XXXXXX").string();

  cScratchFolder() {
    if (mkdtemp(path.data()) == nullptr) throw cError(path, 0, "cannot make this folder");
  }
  ~cScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
  }
};

}  // namespace

int run(cCommandLine& line) {
  std::vector<std::string> files;
  int rounds = 9;
  bool isQuick = false;
  line.addFiles("files", files, "Read these in place of the generated files");
  line.addRounds(rounds);
  line.addFlag("--quick", isQuick, "Generate small files, only to check the results");
  line.parse("Times reading OBJ files beside tinyobjloader. It fails if they read different meshes.");

  std::printf("Megabytes of OBJ a second, in CPU time on one thread: the best of %d rounds.\n\n", rounds);
  std::printf("%-22s%8s%10s%15s%10s\n", "file", "MB", "raywick", "tinyobjloader", "ratio");
  bool allAgree = true;
  for (const fs::path file : files) allAgree = compare(file.filename().string(), file, rounds) && allAgree;
  if (files.empty()) {
    const cScratchFolder folder;
    const fs::path path = fs::path{folder.path} / "ring.obj";
    for (const cForm& form : forms) {
      writeRing(path, isQuick ? 40 : 400, form);
      allAgree = compare(form.name, path, rounds) && allAgree;
    }
  }
  return allAgree ? 0 : 1;
}

}  // namespace raywick::bench
