/// @file
/// Eric Haines's Neutral File Format: a word for each entity and then its numbers, on any number of lines.

#include <algorithm>
#include <cmath>
#include <deque>
#include <set>
#include <utility>

#include "io/extent.hpp"
#include "io/readers.hpp"
#include "io/values.hpp"
#include "io/weld.hpp"

namespace raywick {
namespace {

/// Far above any real color or weight, and low enough that multiplying a few of them stays finite.
constexpr double largestWeight = 1e6;

/// In degrees. Much nearer to 0 or to 180, floats cannot tell the camera's axes from ones in a plane.
constexpr float narrowestAngle = 0.001F;

/// How bright each of @p count lights without a color is. Lights on different sides never all strike a
/// surface squarely, so 1 / count would be dim. 1 / sqrt(count) burns out where most of them are overhead.
float shareOfLight(std::size_t count) { return std::pow(static_cast<float>(count), -0.75F); }

/// Reads a file's entities. Places stay doubles until all are known and the origin can be chosen.
class cNffReader {
 public:
  explicit cNffReader(const std::filesystem::path& path) : reader(path, '#') { scene.sky = cSky::plain({}); }

  cSceneFile read() {
    while (reader.seekWord()) {
      const std::string_view word = reader.word();
      if (toNumber(word)) {
        throw reader.error("the number " + inQuotes(word) +
                           " is left over: the entity before it has too many");
      }
      const std::string keyword = lowercase(word);
      if (!readShape(keyword) && !readLook(keyword) && !readViewPart(keyword)) skipUnknown(word);
    }
    scene.origin = extent.origin();
    finishGeometry();
    finishLights();
    if (viewLine != 0) finishView();
    return {.scene = std::move(scene), .warnings = reader.warnings()};
  }

 private:
  struct cLamp {
    cVectorD position;
    std::optional<cColor> color;
  };

  double number(std::string_view what) { return nextNumber(reader, what); }

  float amount(std::string_view what, double largest = largestWeight) {
    const double value = number(what);
    if (value < 0) throw reader.error(std::string{what} + " cannot be negative");
    if (value > largest) throw reader.error(std::string{what} + " is too large");
    return static_cast<float>(value);
  }

  cVectorD vector(std::string_view what) { return nextVector(reader, what); }

  cColor color(std::string_view what) { return {amount(what), amount(what), amount(what)}; }

  cVectorD surrounding(std::string_view what) {
    const cVectorD place = vector(what);
    extent.addSurrounding(place);
    return place;
  }

  /// A center and a radius. A negative radius means that only the inside shows, but both sides are drawn.
  cSphereD ball(std::string_view center, std::string_view radius) {
    const cSphereD read{vector(center), abs(number(radius))};
    extent.addModel(read.center, read.radius);
    return read;
  }

  /// The material of the latest fill.
  std::uint32_t material() {
    if (palette.empty()) palette.emplace_back();
    return static_cast<std::uint32_t>(palette.size() - 1);
  }

  bool readShape(const std::string& keyword) {
    if (keyword == "s") {
      spheres.push_back({ball("a sphere's center", "a sphere's radius"), material()});
    } else if (keyword == "c") {
      const cSphereD base = ball("a cone's base", "a cone's base radius");
      const cSphereD apex = ball("a cone's apex", "a cone's apex radius");
      cones.push_back({{base.center, base.radius, apex.center, apex.radius}, material()});
    } else if (keyword == "p" || keyword == "pp") {
      readPolygon(keyword == "pp");
    } else if (keyword == "pl") {
      const std::string_view what = "a point on a plane";
      const cTriangleD points{surrounding(what), surrounding(what), surrounding(what)};
      const cVectorD normal = directionOf(cross(directionOf(points.b - points.a), points.c - points.a));
      if (normal == cVectorD::O) throw reader.error("the three points of a plane must not be on one line");
      planes.push_back({{points.a, normal}, material()});
    } else {
      return false;
    }
    return true;
  }

  void readPolygon(bool hasNormals) {
    const std::size_t count = nextCornerCount(reader);
    cMesh& mesh = geometry.mesh;
    if (hasNormals) mesh.cornerNormals.resize(mesh.corners.size());  // Zeros keep earlier faces flat.
    for (std::size_t corner = 0; corner < count; ++corner) {
      const cVectorD place = vector("a polygon's corner");
      extent.addModel(place);
      welder.add(place);
      if (hasNormals) mesh.cornerNormals.push_back(directionOf(vector("a corner's normal")).as<float>());
    }
    mesh.addFace({}, material());  // Of the corners that the welder has added.
  }

  bool readLook(const std::string& keyword) {
    if (keyword == "b") {
      scene.sky = cSky::plain(color("the background's color"));
    } else if (keyword == "l") {
      lamps.push_back({surrounding("a light's position"), std::nullopt});
      if (toNumber(reader.peekWord())) lamps.back().color = color("a light's color");
    } else if (keyword == "f") {
      readFill();
    } else {
      return false;
    }
    return true;
  }

  void readFill() {
    const cColor tint = color("a fill's color");
    const float diffuse = amount("a fill's Kd");
    const float specular = amount("a fill's Ks");
    const float shine = amount("a fill's shine", maxInputCoordinate);
    const float transmission = amount("a fill's T");
    const float index = amount("a fill's index of refraction");
    palette.push_back({.color = tint * diffuse,
                       .highlight = specular,
                       .shine = shine,
                       .mirror = cColor::gray(specular),
                       .transmission = cColor::gray(transmission),
                       // Many files give 0 where they mean that rays do not bend.
                       .refractiveIndex = std::isnormal(index) ? index : 1});
  }

  bool readViewPart(const std::string& keyword) {
    if (keyword == "v") {
      viewLine = reader.lineNumber();
    } else if (keyword == "from") {
      eye = surrounding("the view's 'from'");
    } else if (keyword == "at") {
      at = surrounding("the view's 'at'");
    } else if (keyword == "up") {
      view.up = directionOf(vector("the view's 'up'")).as<float>();
      if (view.up == cVector::O) throw reader.error("the view's 'up' must have a direction");
    } else if (keyword == "angle") {
      const float angle = amount("the view's angle");
      if (angle < narrowestAngle || angle > 180 - narrowestAngle) {
        throw reader.error("the view's angle must be between 0 and 180 degrees, and 0.001 or more from both");
      }
      view.fov = radians(angle);
    } else if (keyword == "hither") {
      view.hither = static_cast<float>(std::clamp(number("the view's hither"), 0.0, maxInputCoordinate));
    } else if (keyword == "resolution") {
      readResolution(reader, view);
    } else {
      return false;
    }
    if (viewLine == 0) viewLine = reader.lineNumber();
    viewParts.insert(keyword);
    return true;
  }

  /// Courses add entities of their own, whose numbers may go on for more lines.
  void skipUnknown(std::string_view word) {
    // Something like "s0.5" or "s,1,2" is one of ours that is mistyped, and skipping it would lose a shape.
    const std::size_t nameEnd = lowercase(word).find_first_not_of("abcdefghijklmnopqrstuvwxyz_");
    if (nameEnd == 1 && word.find_first_of("sSpPcCfFlLbB") == 0) {
      throw reader.error("expected a space after the first letter of " + inQuotes(word));
    }
    // Likewise for unseen bytes, as pasted text has them, before one of ours.
    if (!isPrintable(word.front()) && !reader.atLineEnd()) {
      throw reader.error("expected an entity, but found " + inQuotes(word));
    }
    reader.warn(inQuotes(word) + " is not an NFF entity, so such lines are skipped");
    reader.skipRestOfLine();
    while (reader.seekWord() && toNumber(reader.peekWord())) reader.word();
  }

  cVector placed(const cVectorD& place) const { return (place - scene.origin).as<float>(); }

  void finishGeometry() {
    geometry.mesh.vertices = welder.finish(scene.origin);
    geometry.spheres.reserve(spheres.size());
    for (const auto& [sphere, paint] : spheres) {
      geometry.spheres.push_back({{placed(sphere.center), static_cast<float>(sphere.radius)}, paint});
    }
    for (const auto& [cone, paint] : cones) {
      const cConeD moved{cone.base - scene.origin, cone.baseRadius, cone.apex - scene.origin,
                         cone.apexRadius};
      geometry.cones.push_back({moved.as<float>(), paint});
    }
    for (const auto& [plane, paint] : planes) {
      // Any point on a plane will do, and floats hold the one nearest to the origin best.
      const cPlaneD moved{plane.normal * -plane.heightOf(scene.origin), plane.normal};
      geometry.planes.push_back({moved.as<float>(), paint});
    }
    if (geometry.primitiveCount() == 0) {
      throw reader.errorOn(0, "there is nothing to draw: the file has no shapes");
    }
    scene.add(std::move(geometry), palette);
  }

  void finishLights() {
    const auto colorless = std::ranges::count_if(lamps, [](const cLamp& lamp) { return !lamp.color; });
    for (const auto& [position, tint] : lamps) {
      scene.add(cLight::point(
          placed(position), tint ? *tint : cColor::gray(shareOfLight(static_cast<std::size_t>(colorless)))));
    }
  }

  void finishView() {
    for (const char* const part : {"from", "at", "up", "angle"}) {
      if (!viewParts.contains(part)) throw reader.errorOn(viewLine, "the view has no " + inQuotes(part));
    }
    view.eye = placed(eye);
    view.at = placed(at);
    if (view.eye == view.at) throw reader.errorOn(viewLine, "the view's 'from' and 'at' must differ");
    scene.view = view;
    scene.up = view.up;
  }

  cLineReader reader;
  cExtent extent{reader};
  cScene scene;
  cGeometry geometry;
  std::vector<cMaterial> palette;
  cWelder welder{geometry.mesh.corners};
  std::deque<tPainted<cSphereD>> spheres;  ///< There may be millions, which a vector would copy as it grows.
  std::deque<tPainted<cConeD>> cones;
  std::vector<tPainted<cPlaneD>> planes;
  std::vector<cLamp> lamps;
  cView view{.fovSpansPixelCenters = true};
  cVectorD eye;
  cVectorD at;
  std::set<std::string> viewParts;
  std::size_t viewLine = 0;  ///< Where the view begins, or 0 if the file has none.
};

}  // namespace

cSceneFile readNff(const std::filesystem::path& path) { return cNffReader{path}.read(); }

}  // namespace raywick
