/// @file
/// Raywick's own scene file, which people write by hand. docs/scene-files.md describes it.
///
/// Nothing in it is skipped or guessed at: a key that a later version adds is an error in this one, never a
/// different picture.

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>
#include <utility>

#include "io/extent.hpp"
#include "io/named_files.hpp"
#include "io/readers.hpp"
#include "io/toml_looks.hpp"
#include "io/toml_shapes.hpp"

namespace raywick {
namespace {

namespace fs = std::filesystem;

/// An object that is still in doubles.
struct cExactObject {
  cExactShape shape;
  cTransformD transform;
  std::uint32_t material;
  bool isModel;  ///< Whether it comes from a file, and so is in floats around a point of its own.
};

/// A file that has been read, for all the `[[mesh]]` tables that name it.
struct cModel {
  cScene scene;
  std::vector<cBoxD> bounds;  ///< Of each object, before its transform.
  cBoxD whole;
  /// Where its palette starts in the scene, for each material that stands in for all of its own, and for
  /// none.
  std::map<std::optional<std::uint32_t>, std::uint32_t> palettes;
};

class cTomlReader {
 public:
  cTomlReader(const fs::path& path, const cLoadOptions& chosen)
      : options(chosen), root(parseToml(path)), extent(path) {}

  cSceneFile read() {
    checkHeadings();
    if (const cTomlValue* const up = root.find("up")) scene.up = up->direction().as<float>();
    if (const cTomlValue* const ambient = root.find("ambient")) scene.ambient = colorOf(*ambient);
    if (const cTomlValue* const sky = root.find("sky")) scene.sky = looks.skyOf(*sky);
    if (const cTomlValue* const named = root.find("material")) readMaterials(*named);
    for (const cTomlValue* const table : tablesInOrder()) {
      extent.blameLine(table->line);
      if (table->key == "light" || table->key == "sun") {
        readLight(*table);
      } else if (table->key == "mesh") {
        readMesh(*table);
      } else {
        const cExactShape shape = shapeOf(*table);
        add(*table, {shape, transformOf(*table), materialOf(*table), false});
      }
    }
    if (objects.empty())
      throw cError(*root.file, 0, "there is nothing to draw: add a shape, such as a [[sphere]]");
    const cTomlValue* const camera = root.find("camera");
    if (camera != nullptr) notePlacesOf(*camera);
    moveToOrigin();
    if (camera != nullptr) scene.view = viewIn(*camera);
    return std::move(file);
  }

 private:
  static cNames repeatedHeadings() {
    cNames names{shapeKinds.begin(), shapeKinds.end()};
    names.insert(names.end(), {"mesh", "light", "sun"});
    return names;
  }

  void checkHeadings() const {
    // The version comes first: it explains any key that is unknown here.
    const cTomlValue* const version = root.find("version");
    if (version != nullptr && (version->kind != cTomlValue::cKind::number || version->amount != 1)) {
      throw version->mustBe("1, the only one that this raywick reads");
    }
    cNames known = repeatedHeadings();
    known.insert(known.end(), {"material", "camera", "sky", "up", "ambient", "version"});
    root.allowOnly(known, "a scene");
    if (version == nullptr) throw cError(*root.file, 1, "a scene must begin with the line: version = 1");
    for (const cTomlValue& heading : root.items) {
      for (const cTomlValue& table : heading.tables()) {
        for (const std::string_view key : {"up", "ambient"}) {
          const cTomlValue* const stray = table.find(key);
          if (stray == nullptr || heading.key == "material" || (key == "up" && heading.key == "camera"))
            continue;
          throw stray->error(inQuotes(key) + " is for the whole scene: move it above the first [heading]");
        }
      }
    }
  }

  /// Objects and lights are numbered as the file has them, whatever their kinds.
  std::vector<const cTomlValue*> tablesInOrder() const {
    std::vector<const cTomlValue*> tables;
    for (const std::string_view kind : repeatedHeadings()) {
      const cTomlValue* const all = root.find(kind);
      if (all == nullptr) continue;
      for (const cTomlValue& table : all->tables()) tables.push_back(&table);
    }
    std::ranges::stable_sort(tables, {}, &cTomlValue::line);
    return tables;
  }

  std::uint32_t addMaterials(std::size_t count, const cMaterial& material) {
    scene.materials.insert(scene.materials.end(), count, material);
    return static_cast<std::uint32_t>(scene.materials.size() - count);
  }

  void readMaterials(const cTomlValue& named) {
    const auto isTable = [](const cTomlValue& value) { return value.kind == cTomlValue::cKind::table; };
    if (!isTable(named) || !std::ranges::all_of(named.items, isTable)) {
      throw named.error("a material needs a name in its heading, as in [material.gold]");
    }
    for (const cTomlValue& table : named.items)
      materials[table.key] = addMaterials(1, looks.materialOf(table));
  }

  /// The place in the scene's materials of the one that the object in @p table has.
  std::uint32_t materialOf(const cTomlValue& table) {
    const cTomlValue* const given = table.find("material");
    if (given == nullptr) return plain ? *plain : plain.emplace(addMaterials(1, {}));
    if (given->kind == cTomlValue::cKind::table) return addMaterials(1, looks.materialOf(*given));
    if (const auto entry = materials.find(given->text()); entry != materials.end()) return entry->second;
    cNames names;
    for (const auto& [name, place] : materials) names.push_back(name);
    const std::string fix = suggestionFor(given->letters, names);
    throw given->error("there is no material " + inQuotes(given->letters) + ": " +
                       (fix.ends_with('?') ? fix
                                           : "define it under a heading [material.NAME]" +
                                                 (names.empty() ? "" : ", or " + fix)));
  }

  void readLight(const cTomlValue& table) {
    const bool isSun = table.key == "sun";
    table.allowOnly({isSun ? "from" : "position", "color", "strength", "shadows"}, "a " + table.key);
    lightPlaces.push_back(isSun ? table.require("from", "[-1, 2, 1]").direction()
                                : table.require("position", "[-4, 6, 5]").vector());
    if (!isSun) extent.addSurrounding(lightPlaces.back());
    scene.add(cLight{
        .color = lightOf(table), .isDirectional = isSun, .castsShadows = table.truthOr("shadows", true)});
  }

  void readMesh(const cTomlValue& table) {
    checkObjectKeys(table, {"file", "fit", "smooth", "style"});
    cModel& model = modelOf(table);
    cTransformD placing = cTransformD::translate(model.scene.origin);
    if (const cTomlValue* const fit = table.find("fit")) {
      const double size = magnitude(model.whole.size());
      if (model.whole.empty() || size == 0) throw fit->error("this model has no size to fit");
      placing = compose(
          {cTransformD::translate(-model.whole.center()), cTransformD::scale(fit->positive() / size)});
    }
    placing = transformOf(table) * placing;

    const auto standIn = table.find("material") != nullptr ? std::optional{materialOf(table)} : std::nullopt;
    const auto [palette, isNew] =
        model.palettes.try_emplace(standIn, static_cast<std::uint32_t>(scene.materials.size()));
    const std::vector<cMaterial>& own = model.scene.materials;
    if (isNew && standIn) addMaterials(own.size(), scene.materials[*standIn]);
    if (isNew && !standIn) scene.materials.insert(scene.materials.end(), own.begin(), own.end());
    for (std::size_t index = 0; index < model.bounds.size(); ++index) {
      const cObject& part = model.scene.objects[index];
      add(table, {{model.bounds[index], [&part](const cVectorD& /*anchor*/) { return part.shape; }},
                  placing * part.transform.as<double>(),
                  palette->second + part.material,
                  true});
    }
  }

  cModel& modelOf(const cTomlValue& table) {
    cLoadOptions chosen = options;
    chosen.smooths = table.truthOr("smooth", true) && options.smooths;
    if (const cTomlValue* const style = table.find("style")) {
      chosen.style = static_cast<cMoleculeStyle>(style->choice({"spheres", "sticks"}));
    }
    return *readNamed(table.require("file", "\"teapot.obj\""), [&](const fs::path& path) {
      std::error_code missing;  // Reading the file says why.
      const auto [entry, isNew] =
          models.try_emplace({fs::canonical(path, missing), chosen.style, chosen.smooths});
      cModel& model = entry->second;
      if (!isNew) return &model;
      cSceneFile part = readModelFile(path, chosen);
      takeNotesOf(part, file);
      model.scene = std::move(part.scene);
      for (const cObject& object : model.scene.objects) {
        model.bounds.push_back(cScene{.objects = {{object.shape}}}.bounds().as<double>());
      }
      model.whole = model.scene.bounds().as<double>();
      return &model;
    });
  }

  void add(const cTomlValue& table, cExactObject object) {
    const cTransformD& place = object.transform;
    const cVectorD scales{length(place.xAxis), length(place.yAxis), length(place.zAxis)};
    const bool isInRange = magnitude(scales) <= maxInputCoordinate &&
                           std::min({scales.x, scales.y, scales.z}) >= 1 / maxInputCoordinate;
    if (!isInRange || !place.as<float>().inverse()) {
      throw table.error("this " + table.key + " is scaled too far for floats: make its factors less extreme");
    }
    const cBoxD box = object.shape.bounds.transformed(place);
    if (table.key == "plane") {
      extent.addSurrounding(box.min);  // Its point may be anywhere on it.
    } else if (!box.empty()) {
      extent.addModel(box.min);
      extent.addModel(box.max);
    }
    objects.push_back(std::move(object));
  }

  void notePlacesOf(const cTomlValue& camera) {
    camera.allowOnly({"eye", "at", "up", "fov", "size", "aperture", "focus", "exposure"}, "the camera");
    extent.blameLine(camera.line);
    for (const std::string_view key : {"eye", "at"}) {
      if (const cTomlValue* const place = camera.find(key)) extent.addSurrounding(place->vector());
    }
  }

  /// A plane under a far model is often given by a point like [0, 300, 0]. Floats would lose the model's
  /// place on it, so this moves that point along the plane to the model.
  cVectorD slideOf(const cExactShape& shape, const cTransformD& transform) const {
    const cVectorD point = shape.bounds.center();
    if (!shape.normal || scene.origin == cVectorD::O || !extent.isFar(transform.point(point))) return {};
    const cVectorD toModel = transform.inverse().value_or(cTransformD{}).point(scene.origin) - point;
    return toModel - *shape.normal * dot(toModel, *shape.normal);
  }

  void moveToOrigin() {
    scene.origin = extent.origin();
    for (const auto& [shape, transform, material, isModel] : objects) {
      // In most scenes, shapes keep the numbers that they were given, so those that share a corner still do.
      const cVectorD anchor = isModel || scene.origin == cVectorD::O ? cVectorD::O : shape.bounds.center();
      const cTransformD moved = compose({cTransformD::translate(anchor + slideOf(shape, transform)),
                                         transform, cTransformD::translate(-scene.origin)});
      scene.objects.push_back({shape.around(anchor), moved.as<float>(), material});
    }
    for (std::size_t index = 0; index < lightPlaces.size(); ++index) {
      cLight& light = scene.lights[index];
      light.position = (lightPlaces[index] - (light.isDirectional ? cVectorD::O : scene.origin)).as<float>();
    }
  }

  static void readSize(const cTomlValue& size, cView& view) {
    const auto sides = size.list(2, "a width and a height, as in [1280, 720]");
    for (const cTomlValue& side : sides) {
      if (side.number(1, maxImageSide) != std::floor(side.amount)) throw side.mustBe("whole numbers");
    }
    view.width = static_cast<int>(sides[0].amount);
    view.height = static_cast<int>(sides[1].amount);
    try {
      checkedPixelCount(view.width, view.height);
    } catch (const cError& error) {
      throw size.error(error.cause);
    }
  }

  cView viewIn(const cTomlValue& camera) const {
    cView view{.up = scene.up};
    if (const cTomlValue* const size = camera.find("size")) readSize(*size, view);
    if (const cTomlValue* const up = camera.find("up")) view.up = up->direction().as<float>();
    if (const cTomlValue* const fov = camera.find("fov"))
      view.fov = radians(static_cast<float>(fov->number(0.001, 179)));
    if (const cTomlValue* const focus = camera.find("focus"))
      view.lens.focus = static_cast<float>(focus->positive());
    view.lens.aperture = static_cast<float>(camera.numberOr("aperture", 0, 0, maxInputCoordinate));
    view.exposure = static_cast<float>(camera.numberOr("exposure", 0, -maxExposure, maxExposure));

    // What is left out is chosen as for a scene with no camera.
    const float aspect = static_cast<float>(view.width) / static_cast<float>(view.height);
    const cView chosen = viewOf(scene, aspect);
    const cTomlValue* const at = camera.find("at");
    view.at = at != nullptr ? (at->vector() - scene.origin).as<float>() : chosen.at;
    if (const cTomlValue* const eye = camera.find("eye")) {
      view.eye = (eye->vector() - scene.origin).as<float>();
      if (view.eye == view.at)
        throw eye->error("the eye is at the point that it looks at: 'eye' and 'at' must differ");
    } else {
      const cVector side = normalize(chosen.eye - chosen.at);
      view.eye = view.at + side * maximum(magnitude(view.at), 1.0F);
      view.eye = view.at + side * framingDistance(scene, view, aspect);
    }
    return view;
  }

  const cLoadOptions& options;
  const cTomlValue root;
  cExtent extent;
  cSceneFile file;
  cScene& scene = file.scene;
  cTomlLooks looks{file, options};
  std::map<std::string, std::uint32_t> materials;
  std::optional<std::uint32_t> plain;  ///< The material of the shapes that name none.
  std::map<std::tuple<fs::path, cMoleculeStyle, bool>, cModel> models;
  std::vector<cExactObject> objects;
  std::vector<cVectorD> lightPlaces;
};

}  // namespace

cSceneFile readTomlScene(const std::filesystem::path& path, const cLoadOptions& options) {
  return cTomlReader{path, options}.read();
}

}  // namespace raywick
