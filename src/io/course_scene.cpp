/// @file
/// The scene file of a graphics course's wireframe assignment: a picture's size, a camera, its view volume,
/// and then a line for each placed mesh.

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "io/extent.hpp"
#include "io/named_files.hpp"
#include "io/readers.hpp"
#include "io/values.hpp"

namespace raywick {
namespace {

namespace fs = std::filesystem;

/// Axes that are typed with two decimals, such as 0.71, are off by less than this.
constexpr double axisRounding = 0.02;

/// A window that is more than this many times `near`, or less than one over it, is lost in floats.
constexpr double widestWindow = 1e6;

/// A mesh file that has been read, for all the lines that name it.
struct cModel {
  std::shared_ptr<const cGeometry> geometry;
  cVectorD origin;
  cBoxD bounds;
};

/// The geometry of @p file, without colors of its own: the scene gives each mesh one.
std::shared_ptr<const cGeometry> unpainted(const cSceneFile& file) {
  const auto& geometry = std::get<std::shared_ptr<const cGeometry>>(file.scene.objects.at(0).shape);
  if (geometry->mesh.vertexColors.empty() && file.scene.materials.size() == 1) return geometry;
  cGeometry plain = *geometry;
  plain.mesh.vertexColors.clear();
  std::ranges::fill(plain.mesh.faceMaterials, 0U);
  if (plain.heightMap) plain.heightMap->colors.clear();
  return std::make_shared<const cGeometry>(std::move(plain));
}

class cCourseReader {
 public:
  cCourseReader(const fs::path& path, const cLoadOptions& chosen) : reader(path), options(chosen) {}

  cSceneFile read() {
    readResolution(reader, view);
    readCamera();
    readViewVolume();
    while (reader.seekWord()) readObject();
    if (placings.empty()) throw reader.errorOn(0, "there is nothing to draw: the scene names no mesh");

    cScene& scene = file.scene;
    scene.origin = extent.origin();
    for (std::size_t index = 0; index < placings.size(); ++index) {
      placings[index].offset -= scene.origin;
      scene.objects[index].transform = placings[index].as<float>();
    }
    finishView();
    file.warnings.insert(file.warnings.begin(), reader.warnings().begin(), reader.warnings().end());
    return std::move(file);
  }

 private:
  void readCamera() {
    eye = nextVector(reader, "the eye");
    extent.addSurrounding(eye);
    const cVectorD u = nextVector(reader, "the camera's right axis");
    const cVectorD v = nextVector(reader, "the camera's up axis");
    const cVectorD n = nextVector(reader, "the camera's backward axis");
    rightAxis = directionOf(u);
    upAxis = directionOf(v);
    forward = -directionOf(n);
    if (abs(dot(rightAxis, cross(upAxis, forward))) < axisRounding) {
      throw reader.error("the camera's three axes must not be zero, or lie in one plane");
    }
    const cVectorD askew{dot(u, v), dot(v, n), dot(n, u)};
    const cVectorD stretched{length(u) - 1, length(v) - 1, length(n) - 1};
    if (!(maximum(magnitude(askew), magnitude(stretched)) < axisRounding)) {
      reader.warn("the camera's axes are not unit vectors at right angles, so they are made so");
    }
  }

  void readViewVolume() {
    const double near = nextNumber(reader, "the view volume's near");
    const double far = nextNumber(reader, "the view volume's far");
    if (near <= 0 || far <= near) throw reader.error("near must be above 0, and far must be above near");
    if (near > maxInputCoordinate || near < 1 / maxInputCoordinate) {
      throw reader.error("near must be from 1e-15 to 1e15");
    }
    view.hither = static_cast<float>(near);
    view.yon = far < maxInputCoordinate ? static_cast<float>(far) : infinity;

    // The window as it would be one unit from the eye.
    double top = nextNumber(reader, "the view volume's top") / near;
    double bottom = nextNumber(reader, "the view volume's bottom") / near;
    double left = nextNumber(reader, "the view volume's left") / near;
    double right = nextNumber(reader, "the view volume's right") / near;
    if (top == bottom || left == right) {
      throw reader.error("top must differ from bottom, and left from right");
    }
    if (!(std::max({abs(top), abs(bottom), abs(left), abs(right)}) < widestWindow) ||
        minimum(abs(top - bottom), abs(right - left)) < 1 / widestWindow) {
      throw reader.error("the view volume's window must be from a millionth to a million times near");
    }
    // A view's up is the picture's, and its right follows from that. Measure the window along those two.
    if (top < bottom) {
      upAxis = -upAxis;
      top = -top;
      bottom = -bottom;
    }
    if (dot(rightAxis, cross(forward, upAxis)) < 0) {
      left = -left;
      right = -right;
    }
    view.fov = static_cast<float>(2 * std::atan((top - bottom) / 2));
    view.shiftRight = static_cast<float>((left + right) / 2);
    view.shiftUp = static_cast<float>((top + bottom) / 2);
    view.pixelAspect = static_cast<float>((right - left) / view.width / ((top - bottom) / view.height));
  }

  int readLevel() {
    const double level = nextNumber(reader, "a mesh's color");
    if (level < 0 || level > 255) throw reader.error("a mesh's color must be three numbers from 0 to 255");
    return static_cast<int>(std::lround(level));
  }

  void readObject() {
    const int red = readLevel();
    const int green = readLevel();
    const int blue = readLevel();
    const cVectorD angles = nextVector(reader, "a mesh's rotation");
    const cVectorD scale = nextVector(reader, "a mesh's scale");
    const cVectorD shift = nextVector(reader, "a mesh's translation");
    if (!(magnitude(scale) < maxInputCoordinate)) throw reader.error("a mesh's scale must be below 1e15");
    const cModel& model = readModel();

    placings.push_back(compose({cTransformD::translate(model.origin), cTransformD::rotate('x', angles.x),
                                cTransformD::rotate('y', angles.y), cTransformD::rotate('z', angles.z),
                                cTransformD::scale(scale), cTransformD::translate(shift)}));
    for (int corner = 0; corner < 8; ++corner) {
      extent.addModel(placings.back().point(model.bounds.corner(corner)));
    }
    file.scene.add(model.geometry, cMaterial::matte(toColor(packPixel(red, green, blue))));
  }

  /// Reads a mesh's name, which is the rest of the line, and the mesh too unless it is known.
  const cModel& readModel() {
    if (!reader.seekWord()) throw reader.expected("the name of a mesh");
    const fs::path path = findExported(reader.path(), trimmed(reader.restOfLine()));
    reader.skipRestOfLine();

    std::error_code missing;  // Reading the mesh says why.
    const auto [entry, isNew] = models.try_emplace(fs::canonical(path, missing));
    if (isNew) entry->second = loadModel(path);
    return entry->second;
  }

  cModel loadModel(const fs::path& path) {
    try {
      const cSceneFile mesh = readMeshFile(path, options);
      takeNotesOf(mesh, file);
      const std::shared_ptr<const cGeometry> geometry = unpainted(mesh);
      return {geometry, mesh.scene.origin, geometry->bounds().as<double>()};
    } catch (const cError& error) {
      if (error.line != 0) throw;
      // With no line of the mesh to blame, the line that names it is the place to look.
      throw reader.error("the mesh " + error.text());
    }
  }

  void finishView() {
    cScene& scene = file.scene;
    const cVectorD start = eye - scene.origin;
    // Any point on the line of sight gives the same picture. One amid the meshes is the best to orbit.
    const cVectorD toMiddle = scene.bounds().center().as<double>() - start;
    const double depth = std::max({dot(toMiddle, forward), length(toMiddle) / 2, double{view.hither}});
    view.eye = start.as<float>();
    view.at = (start + forward * depth).as<float>();
    view.up = upAxis.as<float>();
    scene.view = view;
    scene.up = view.up;
  }

  cLineReader reader;
  const cLoadOptions& options;
  cExtent extent{reader};
  cSceneFile file;
  cView view;
  cVectorD eye;
  cVectorD rightAxis;
  cVectorD upAxis;
  cVectorD forward;
  std::map<fs::path, cModel> models;
  std::vector<cTransformD> placings;  ///< Each object's transform, in doubles until the origin is chosen.
};

}  // namespace

cSceneFile readCourseScene(const std::filesystem::path& path, const cLoadOptions& options) {
  return cCourseReader{path, options}.read();
}

}  // namespace raywick
