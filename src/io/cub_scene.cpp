/// @file
/// A `.cub` map as a scene: the building with its roof off, seen from above.

#include <array>
#include <tuple>
#include <utility>

#include "io/readers.hpp"
#include "raywick/io/map_file.hpp"

namespace raywick {
namespace {

/// A cell makes up to three faces, so this keeps a scene to a few million.
constexpr std::size_t mostCells = std::size_t{1024} * 1024;

/// The materials that follow the four of the walls, which are in the order of cCompass.
enum cPaint : std::uint32_t { floorPaint = 4, topPaint, spritePaint, startPaint };

/// Adds squares to a mesh. Those that meet share their vertices.
class cSquares {
 public:
  struct cCorner {
    int x, y, z;
  };

  explicit cSquares(const cGridMap& map)
      : cornersPerRow(map.columns() + 1),
        vertexOf(static_cast<std::size_t>(2 * cornersPerRow * (map.rows() + 1)), unused) {}

  /// The corners go counterclockwise, from the lower left of the square's picture.
  void add(const std::array<cCorner, 4>& corners, std::uint32_t material) {
    std::array<std::uint32_t, 4> face{};
    for (std::size_t index = 0; index < face.size(); ++index) {
      const auto [x, y, z] = corners[index];
      const int corner = 2 * (z * cornersPerRow + x) + y;
      std::uint32_t& vertex = vertexOf[static_cast<std::size_t>(corner)];
      if (vertex == unused) {
        vertex = static_cast<std::uint32_t>(mesh.vertices.size());
        mesh.vertices.push_back({static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)});
      }
      face[index] = vertex;
    }
    mesh.cornerUvs.insert(mesh.cornerUvs.end(), {{0, 0}, {1, 0}, {1, 1}, {0, 1}});
    mesh.addFace(face, material);
  }

  cMesh mesh;

 private:
  static constexpr std::uint32_t unused = UINT32_MAX;
  int cornersPerRow;
  std::vector<std::uint32_t> vertexOf;
};

/// The floor, the tops of the walls, and each side of a wall that touches no other.
cMesh meshOf(const cGridMap& map) {
  cSquares squares{map};
  for (int z = 0; z < map.rows(); ++z) {
    for (int x = 0; x < map.columns(); ++x) {
      if (map.at(x, z) == cGridMap::outside) continue;
      const int y = map.isSolid(x, z) ? 1 : 0;
      squares.add({{{x, y, z + 1}, {x + 1, y, z + 1}, {x + 1, y, z}, {x, y, z}}},
                  y == 1 ? topPaint : floorPaint);
      if (y == 0) continue;
      const auto addSide = [&](cCompass seenLooking, cCell from, int leftX, int leftZ, int rightX,
                               int rightZ) {
        if (from == cGridMap::wall) return;
        squares.add({{{leftX, 0, leftZ}, {rightX, 0, rightZ}, {rightX, 1, rightZ}, {leftX, 1, leftZ}}},
                    static_cast<std::uint32_t>(seenLooking));
      };
      addSide(cCompass::north, map.at(x, z + 1), x, z + 1, x + 1, z + 1);
      addSide(cCompass::east, map.at(x - 1, z), x, z, x, z + 1);
      addSide(cCompass::south, map.at(x, z - 1), x + 1, z, x, z);
      addSide(cCompass::west, map.at(x + 1, z), x + 1, z + 1, x + 1, z);
    }
  }
  return std::move(squares.mesh);
}

/// In the order of cPaint.
std::vector<cMaterial> paletteOf(const cGridLook& look) {
  std::vector<cMaterial> palette;
  for (const cImage& side : look.walls.front().sides)
    palette.push_back(cMaterial::textured(cTexture::image(side)));
  palette.push_back(look.floor.picture.pixels().empty()
                        ? cMaterial::matte(toColor(look.floor.color))
                        : cMaterial::textured(cTexture::image(look.floor.picture)));
  palette.push_back(cMaterial::matte({0.55F, 0.53F, 0.50F}));
  palette.push_back(cMaterial::matte({0.75F, 0.70F, 0.58F}));
  palette.push_back(cMaterial::plastic({0.05F, 0.35F, 0.95F}));
  return palette;
}

}  // namespace

cSceneFile readCub(const std::filesystem::path& path) {
  cMapFile file = readMapFile(path);
  if (file.map.cells().size() > mostCells) {
    throw cError(path, 0,
                 "a map of more than " + std::to_string(mostCells) +
                     " cells can be played, but is too large for a scene");
  }
  cGeometry geometry{.mesh = meshOf(file.map)};
  // Each sprite is a post, and the start is an arrowhead that points the way.
  for (const auto& [x, z] : file.sprites)
    geometry.cones.push_back({{{x, 0, z}, 0.2F, {x, 1, z}, 0.1F}, spritePaint});
  const cCamera2 start = file.start.camera(1, 1);
  geometry.cones.push_back(
      {{start.loc - start.dir * 0.4F, 0.3F, start.loc + start.dir * 0.4F, 0}, startPaint});

  cScene scene;
  scene.add(std::move(geometry), paletteOf(file.look));
  // From the south, so that it reads as in the file, and steep enough to see the floor of a corridor.
  cView view{.at = scene.bounds().center()};
  if (file.width > 0) std::tie(view.width, view.height) = std::pair{file.width, file.height};
  const cVector toEye = normalize(cVector{0, 2, 1});
  view.eye = view.at + toEye;
  view.eye =
      view.at +
      toEye * framingDistance(scene, view, static_cast<float>(view.width) / static_cast<float>(view.height));
  scene.view = view;
  file.inputs.erase(file.inputs.begin());  // readSceneFile() puts the map itself first.
  return {.scene = std::move(scene), .warnings = std::move(file.warnings), .inputs = std::move(file.inputs)};
}

}  // namespace raywick
