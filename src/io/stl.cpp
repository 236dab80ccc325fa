/// @file
/// STL, the format of 3D printers: triangles that each spell out their corners, as text or in binary.
///
/// The stored normals are passed over. Many programs write zeros there, and the corners tell the same.

#include <algorithm>
#include <bit>
#include <utility>

#include "base/input_file.hpp"
#include "io/extent.hpp"
#include "io/readers.hpp"
#include "io/smoothing.hpp"
#include "io/values.hpp"
#include "io/weld.hpp"

namespace raywick {
namespace {

constexpr std::size_t titleSize = 80;
constexpr std::size_t headerSize = titleSize + 4;         ///< The title, and the count of triangles.
constexpr std::size_t vectorSize = 12;                    ///< Three floats.
constexpr std::size_t triangleSize = 4 * vectorSize + 2;  ///< A normal, three corners, and two spare bytes.

/// Enough to hold a few binary triangles, which are sure to have a byte that text has not.
constexpr std::size_t sampleSize = 512;

/// Asking the system for this many triangles at once makes the cost of asking small.
constexpr std::size_t trianglesInBlock = 2048;

/// The faces of a file, whose corners are joined as they come.
struct cFacets {
  cExtent extent;
  cMesh mesh{};
  cWelder welder{mesh.corners};

  void addCorner(const cVectorD& place) {
    extent.addModel(place);
    welder.add(place);
  }

  /// Makes a face of the corners that are in none yet.
  void closeFace() { mesh.addFace({}); }

  cSceneFile finish(const std::filesystem::path& path, const cLoadOptions& options,
                    std::vector<cMessage> warnings) {
    if (mesh.corners.empty()) throw cError(path, 0, "there is nothing to draw: the file has no triangles");
    cScene scene{.up = cVector::Z, .origin = extent.origin()};
    mesh.vertices = welder.finish(scene.origin);
    if (options.smooths) smoothNormals(mesh, options.threads);
    scene.add(std::move(mesh));
    return {.scene = std::move(scene), .warnings = std::move(warnings)};
  }
};

/// The four bytes at @p at, of which the first counts least.
std::uint32_t wordAt(std::string_view bytes, std::size_t at) {
  const auto byte = [&](std::size_t i) { return std::uint32_t{static_cast<unsigned char>(bytes[at + i])}; };
  return byte(0) | byte(1) << 8U | byte(2) << 16U | byte(3) << 24U;
}

cVectorD vectorAt(std::string_view bytes, std::size_t at) {
  const auto number = [&](std::size_t i) { return double{std::bit_cast<float>(wordAt(bytes, at + 4 * i))}; };
  return {number(0), number(1), number(2)};
}

/// A binary file's title may begin with "solid" as text does, so that word tells nothing.
bool isBinary(std::string_view start, std::size_t fileSize) {
  if (start.size() < headerSize) return false;
  if (fileSize == headerSize + triangleSize * wordAt(start, titleSize)) return true;
  if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) return false;  // UTF-16 has zeros too.
  return start.find('\0', titleSize) != std::string_view::npos;
}

cSceneFile readBinary(const std::filesystem::path& path, const cLoadOptions& options) {
  cInputFile input{path};
  std::string bytes(headerSize, '\0');
  input.read(bytes);
  const std::size_t claimed = wordAt(bytes, titleSize);
  const std::size_t held = (std::max(input.size(), headerSize) - headerSize) / triangleSize;
  const std::string mismatch = "the header counts " + std::to_string(claimed) +
                               " triangles, but the file has room for " + std::to_string(held);
  if (claimed > held) throw cError(path, 0, mismatch + ": it is cut short, or not STL");
  // A program that writes to a pipe cannot go back to fill the count in.
  const std::size_t count = claimed == 0 ? held : claimed;
  std::vector<cMessage> warnings;
  if (claimed < held) warnings.push_back({path, 0, mismatch + ": " + std::to_string(count) + " are read"});

  cFacets facets{cExtent{path}};
  facets.mesh.corners.reserve(3 * count);
  facets.mesh.faceEnds.reserve(count);
  facets.mesh.faceMaterials.reserve(count);
  for (std::size_t triangle = 0; triangle < count; ++triangle) {
    if (triangle % trianglesInBlock == 0) {
      bytes.resize(std::min(trianglesInBlock, count - triangle) * triangleSize);
      if (input.read(bytes) < bytes.size()) throw cError(path, 0, "the file shrank while it was read");
    }
    for (std::size_t corner = 1; corner <= 3; ++corner) {
      const cVectorD place =
          vectorAt(bytes, triangle % trianglesInBlock * triangleSize + corner * vectorSize);
      if (!isFinite(place)) {
        throw cError(path, 0,
                     "triangle " + std::to_string(triangle + 1) + " has a corner that is infinite or NaN");
      }
      facets.addCorner(place);
    }
    facets.closeFace();
  }
  return facets.finish(path, options, std::move(warnings));
}

/// Reads the next word, on this line or a later one, if it is @p keyword. @return Whether it is.
RAYWICK_INLINE bool take(cLineReader& reader, std::string_view keyword) {
  if (!reader.seekWord()) return false;
  const std::string_view word = reader.peekWord();
  if (word.size() != keyword.size() || (word != keyword && !equalIgnoringCase(word, keyword))) return false;
  return reader.takeWordUpTo(word.data() + word.size());
}

void expect(cLineReader& reader, std::string_view keyword) {
  if (!take(reader, keyword)) throw reader.expected(inQuotes(keyword));
}

/// Reads a @p keyword that begins with "end", which some programs write as two. @return Whether it is next.
bool takeEnd(cLineReader& reader, std::string_view keyword) {
  constexpr std::string_view end = "end";
  if (take(reader, keyword)) return true;
  if (!take(reader, end)) return false;
  expect(reader, keyword.substr(end.size()));
  return true;
}

/// Reads what follows the word "facet".
void readFacet(cLineReader& reader, cFacets& facets) {
  // A triangle with no area is often given a normal such as "-1.#IND", so these need not be numbers.
  constexpr int mostNormalWords = 4;
  for (int skipped = 0; !take(reader, "outer"); ++skipped) {
    if (skipped == mostNormalWords || reader.word().empty()) throw reader.expected("'outer loop'");
  }
  expect(reader, "loop");
  std::size_t corners = 0;
  for (; take(reader, "vertex"); ++corners) facets.addCorner(nextVector(reader, "a vertex"));
  if (!takeEnd(reader, "endloop")) throw reader.expected("'vertex' or 'endloop'");
  if (corners < 3) throw reader.error("a facet needs at least 3 corners, not " + std::to_string(corners));
  if (!takeEnd(reader, "endfacet")) throw reader.expected("'endfacet'");
  facets.closeFace();
}

cSceneFile readText(const std::filesystem::path& path, const cLoadOptions& options) {
  cLineReader reader{path};
  cFacets facets{cExtent{reader}};
  bool isInSolid = false;
  while (reader.seekWord()) {
    if (take(reader, "facet")) {
      readFacet(reader, facets);
      continue;
    }
    if (takeEnd(reader, "endsolid")) {
      isInSolid = false;
    } else if (lowercase(reader.peekWord()).starts_with("solid")) {
      isInSolid = true;
    } else if (!take(reader, "color")) {
      throw reader.expected(isInSolid ? "'facet' or 'endsolid'" : "'solid', as STL begins with");
    }
    reader.skipRestOfLine();  // A solid's name, or its color.
  }
  if (isInSolid) reader.warn("the file ends without 'endsolid': it may be cut short");
  return facets.finish(path, options, reader.warnings());
}

}  // namespace

cSceneFile readStl(const std::filesystem::path& path, const cLoadOptions& options) {
  cInputFile input{path};
  std::string start(sampleSize, '\0');
  start.resize(input.read(start));
  return isBinary(start, input.size()) ? readBinary(path, options) : readText(path, options);
}

}  // namespace raywick
