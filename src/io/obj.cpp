/// @file
/// Wavefront OBJ: on each line a keyword, and then numbers or the corners of a face.
///
/// These are the largest files that are read, so each letter is looked at once, and values go straight to
/// where they will stay.

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "io/extent.hpp"
#include "io/obj_lists.hpp"
#include "io/obj_materials.hpp"
#include "io/readers.hpp"
#include "io/smoothing.hpp"
#include "io/strays.hpp"

namespace raywick {
namespace {

/// About what a vertex and its two triangles take up. It is only a guess at how much memory to set aside.
constexpr std::size_t usualBytesPerVertex = 64;

/// A closed mesh of triangles has two faces for each vertex, by Euler's formula.
constexpr std::size_t usualFacesPerVertex = 2;

/// Stands for the color of a vertex that has none.
constexpr cColor noColor = cColor::gray(infinity);

/// The keywords that draw something which is not read.
constexpr std::array<std::string_view, 8> otherGeometry{"curv", "curv2", "surf", "bsp",
                                                        "bzp",  "cdc",   "cdp",  "call"};

class cObjReader {
 public:
  /// A reader that takes @p knownOrigin out of each vertex.
  cObjReader(const std::filesystem::path& path, const cVectorD& knownOrigin)
      : reader(path, '#', '\\', namingKeywords), origin(knownOrigin) {}

  /// Reads all lines. @return The origin that suits the model.
  cVectorD read() {
    vertices.reserve(reader.size() / usualBytesPerVertex);
    while (reader.nextFilledLine()) {
      const std::string_view keyword = reader.word();
      if (!readStatement(keyword)) readOtherStatement(keyword);
    }
    const cVectorD originOfAll = extent.origin();
    mesh.vertices = vertices.finish();
    finishColors();
    if (!dropStrayVertices(mesh)) return originOfAll;
    reader.warnOn(0,
                  "some vertices that nothing uses lie far from the model, so the unused ones are left out");
    cExtent drawn{reader};
    for (const cVector& vertex : mesh.vertices) drawn.addModel(origin + vertex.as<double>());
    return drawn.origin();
  }

  cSceneFile finish(const cLoadOptions& options) {
    mesh.cornerUvs = uvs.finishCorners(mesh.corners.size());
    mesh.cornerNormals = normals.finishCorners(mesh.corners.size());
    if (mesh.faceCount() == 0 && mesh.lines.empty() && mesh.points.empty()) {
      throw reader.errorOn(
          0, "there is nothing to draw: the file has no faces, lines or points ('f', 'l' or 'p')");
    }
    if (options.smooths && lacksNormals()) smoothNormals(mesh, options.threads, smoothing);
    cSceneFile file{.scene = {.origin = origin}};
    std::vector<cMaterial> palette = materials.paint(mesh, file, options);
    if (palette.empty()) palette = {plainMaterialFor(mesh)};
    mesh.faceMaterials.resize(mesh.faceCount());
    file.scene.add(cGeometry{.mesh = std::move(mesh)}, palette);
    file.warnings.insert(file.warnings.begin(), reader.warnings().begin(), reader.warnings().end());
    return file;
  }

 private:
  RAYWICK_INLINE bool readStatement(std::string_view keyword) {
    if (keyword == "v") {
      readVertex();
    } else if (keyword == "f" || keyword == "fo") {
      readFace();
    } else if (keyword == "vn") {
      readNormal();
    } else if (keyword == "vt") {
      readUv();
    } else if (keyword == "l") {
      addLine(readVertexIndices());
    } else if (keyword == "p") {
      std::ranges::copy(readVertexIndices(), std::back_inserter(mesh.points));
    } else {
      return false;
    }
    return true;
  }

  RAYWICK_INLINE float smallNumber(std::string_view what) {
    const double value = reader.number(what);
    if (abs(value) >= maxInputCoordinate) refuseLarge(what);
    return static_cast<float>(value);
  }

  [[noreturn]] void refuseLarge(std::string_view what) const {
    throw reader.error(std::string{what} + " must be below 1e15");
  }

  void expectLineEnd() const {
    if (!reader.atLineEnd()) throw reader.expected("the line to end");
  }

  void readVertex() {
    const std::string_view what = "a vertex";
    const cVectorD place{reader.number(what), reader.number(what), reader.number(what)};
    extent.addModel(place);
    vertices.add((place - origin).as<float>());
    if (!reader.atLineEnd()) readWeightOrColor();
  }

  void readWeightOrColor() {
    const std::string_view what = "a vertex's color";
    const float first = smallNumber("a vertex's weight or color");
    if (reader.atLineEnd()) return;  // A weight shapes only curves.
    colors.resize(vertices.size(), noColor);
    colors.back() = {first, smallNumber(what), smallNumber(what)};
    if (reader.atLineEnd()) return;
    smallNumber(what);
    reader.warn("a vertex with seven numbers is read as x y z r g b, and an opacity that is left out");
    expectLineEnd();
  }

  void readNormal() {
    if (normals.size() == 0) normals.reserve(vertices.size());
    const std::string_view what = "a normal";
    normals.add({smallNumber(what), smallNumber(what), smallNumber(what)});
    expectLineEnd();
  }

  void readUv() {
    if (uvs.size() == 0) uvs.reserve(vertices.size());
    const std::string_view what = "a texture coordinate";
    const float u = smallNumber(what);
    uvs.add({u, reader.atLineEnd() ? 0 : smallNumber(what)});
    if (!reader.atLineEnd()) reader.number(what);  // The depth in a solid texture.
    expectLineEnd();
  }

  /// Reads `v`, `v/t`, `v//n` or `v/t/n`, and adds the vertex to @p corners.
  RAYWICK_INLINE void readCorner(std::vector<std::uint32_t>& corners) {
    std::int64_t index = 0;
    const char* at = scanInteger(reader.position(), index);
    if (at == reader.position()) refuseCorner();
    corners.push_back(vertices.placeOf(index));
    if (*at == '/') {
      const bool isOnFace = &corners == &mesh.corners;
      at = readAfterSlash(at, uvs, isOnFace);
      if (*at == '/') at = readAfterSlash(at, normals, isOnFace);
    }
    if (!reader.takeWordUpTo(at)) refuseCorner();
  }

  /// Reads an index into @p list, which may be left out. Only a face has a use for it. @return Where it ends.
  template <class Value>
  RAYWICK_INLINE const char* readAfterSlash(const char* slash, tCornerValues<Value>& list, bool isOnFace) {
    std::int64_t index = 0;
    const char* const end = scanInteger(slash + 1, index);
    if (end != slash + 1 && isOnFace) list.attach(mesh.corners, index);
    return end;
  }

  [[noreturn]] void refuseCorner() const { throw reader.expected("an index, as in 7, 7/2, 7//3 or 7/2/3"); }

  void readFace() {
    if (mesh.corners.capacity() == 0) {
      mesh.faceEnds.reserve(usualFacesPerVertex * vertices.size());
      mesh.corners.reserve(3 * mesh.faceEnds.capacity());
    }
    const std::size_t start = mesh.corners.size();
    do {
      readCorner(mesh.corners);
    } while (!reader.atLineEnd());
    if (mesh.corners.size() > std::numeric_limits<std::uint32_t>::max()) {
      throw reader.error("the mesh is too large to index");
    }
    mesh.faceEnds.push_back(static_cast<std::uint32_t>(mesh.corners.size()));
    if (mesh.corners.size() - start >= 3) return;
    reader.warn("a face with fewer than 3 corners has no area, so only a wireframe shows it");
    addLine(std::span{mesh.corners}.subspan(start));
  }

  std::vector<std::uint32_t> readVertexIndices() {
    std::vector<std::uint32_t> indices;
    do {
      readCorner(indices);
    } while (!reader.atLineEnd());
    return indices;
  }

  void addLine(std::span<const std::uint32_t> stops) {
    if (stops.size() == 1) mesh.points.push_back(stops.front());
    for (std::size_t stop = 1; stop < stops.size(); ++stop) {
      mesh.lines.push_back({stops[stop - 1], stops[stop]});
    }
  }

  /// Reads a statement of how the faces that follow look. @return Whether @p keyword begins one.
  bool readLook(std::string_view keyword) {
    if (keyword == "mtllib") {
      materials.readLibraryNames();
    } else if (keyword == "usemtl") {
      materials.readUse(mesh.faceCount());
    } else if (keyword == "s") {
      const std::string group = lowercase(reader.word());
      smoothing.push_back({mesh.faceCount(), group == "on" ? 1 : toInteger(group).value_or(flatGroup)});
    } else {
      return false;
    }
    return true;
  }

  bool lacksNormals() const {
    return mesh.cornerNormals.empty() ||
           std::ranges::find(mesh.cornerNormals, cVector::O) != mesh.cornerNormals.end();
  }

  /// Most are skipped. But skipping a mistyped vertex would shift every index after it, so what looks like
  /// one is an error.
  void readOtherStatement(std::string_view word) {
    const std::string keyword = lowercase(word);
    if (readStatement(keyword) || readLook(keyword)) return;
    const std::string name = keyword.substr(0, keyword.find_first_not_of("abcdefghijklmnopqrstuvwxyz_"));
    if (name == "v" || name == "vt" || name == "vn" || name == "f" || name == "l" || name == "p") {
      throw reader.error("expected a space after the keyword in " + inQuotes(word));
    }
    const bool isNumber = keyword.find_first_of("+-.0123456789") == 0;
    if (isNumber || (!isPrintable(word.front()) && !reader.atLineEnd())) {
      throw reader.error("expected a keyword such as 'v' or 'f', but found " + inQuotes(word));
    }
    if (std::ranges::count(otherGeometry, keyword) > 0) {
      reader.warn(inQuotes(word) + " lines are skipped: only faces, lines and points are drawn");
    }
  }

  void finishColors() {
    if (colors.empty()) return;
    const bool areLevels = std::ranges::any_of(
        colors, [](const cColor& color) { return color != noColor && brightest(color) > brightestFraction; });
    const auto level = [areLevels](float value) {
      return static_cast<int>(std::lround(std::clamp(areLevels ? value : value * 255, 0.0F, 255.0F)));
    };
    for (const cColor& color : colors) {
      mesh.vertexColors.push_back(
          color == noColor ? unpaintedVertex : packPixel(level(color.r), level(color.g), level(color.b)));
    }
    mesh.vertexColors.resize(mesh.vertices.size(), unpaintedVertex);
  }

  cLineReader reader;
  cExtent extent{reader};
  cVectorD origin;
  cMesh mesh;
  tObjList<cVector> vertices{reader, "v"};
  tCornerValues<cUv> uvs{reader, "vt"};
  tCornerValues<cVector> normals{reader, "vn"};
  cObjMaterials materials{reader};
  std::vector<cSmoothingRun> smoothing;
  std::vector<cColor> colors;  ///< As the file has them: sRGB, on a scale that is not yet known.
};

}  // namespace

cSceneFile readObj(const std::filesystem::path& path, const cLoadOptions& options) {
  // Few models are far from zero. Reading those twice costs less than keeping all others in doubles.
  std::optional<cObjReader> reader{std::in_place, path, cVectorD::O};
  const cVectorD origin = reader->read();
  if (origin != cVectorD::O) reader.emplace(path, origin).read();
  return reader->finish(options);
}

}  // namespace raywick
