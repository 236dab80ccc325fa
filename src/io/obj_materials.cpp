#include "io/obj_materials.hpp"

#include <algorithm>
#include <set>

#include "base/input_file.hpp"
#include "io/named_files.hpp"
#include "raywick/image/image_file.hpp"

namespace raywick {
namespace {

namespace fs = std::filesystem;

/// Blanks part the names on an `mtllib` line, but may also be in them. So only ".mtl" ends one.
std::vector<std::string> libraryNamesIn(std::string_view list) {
  std::vector<std::string> names;
  const std::string lower = lowercase(list) + ' ';
  std::size_t start = 0;
  for (std::size_t end = 0; end < lower.size(); ++end) {
    const std::string_view name = trimmed(std::string_view{lower}.substr(start, end - start));
    if (!isBlank(lower[end]) && lower[end] != '#') continue;
    if (!name.ends_with(".mtl") && !name.ends_with(".mtl\"")) continue;
    names.emplace_back(trimmed(list.substr(start, end - start)));
    start = end;
    if (trimmed(list.substr(start)).starts_with('#')) break;
  }
  if (std::string last = beforeComment(list.substr(start)); !last.empty()) names.push_back(std::move(last));
  return names;
}

/// MTL does not say which sides glow. A panel that faces the middle of the model, as a ceiling lamp does, is
/// meant to light that. Its back would only burn the ceiling behind it, and speckle a path-traced picture.
void darkenBacksOfPanels(const cMesh& mesh, std::span<cMaterial> palette) {
  if (std::ranges::all_of(palette, [](const cMaterial& material) { return material.glow == cColor{}; }))
    return;
  cBox bounds;
  for (const cVector& vertex : mesh.vertices) bounds.grow(vertex);
  for (cMaterial& material : palette) material.glowsOnBack = material.glow == cColor{};
  for (const auto& [corners, face] : triangulate(mesh)) {
    const auto at = [&, &of = corners](std::size_t corner) {
      return mesh.vertices[mesh.corners[of[corner]]];
    };
    if (cPlane::through(at(0), at(1), at(2)).heightOf(bounds.center()) <= 0)
      palette[mesh.faceMaterials[face]].glowsOnBack = true;
  }
}

}  // namespace

void cObjMaterials::readLibraryNames() {
  for (const std::string& name : libraryNamesIn(readName(reader))) {
    libraries.emplace_back(findExported(reader.path(), name), reader.lineNumber());
  }
}

void cObjMaterials::readUse(std::size_t nextFace) {
  if (!uses.empty() && uses.back().firstFace == nextFace) uses.pop_back();
  uses.push_back({readName(reader), reader.lineNumber(), nextFace});
}

void cObjMaterials::readLibrary(const fs::path& path, std::size_t line, cSceneFile& file,
                                const cLoadOptions& options) {
  noteInput(file, path, options);
  try {
    cLineReader library{path, '#', {}, namingKeywords};
    for (const cMtl& mtl : readMtl(library)) {
      known.try_emplace(mtl.name, mtl);
      for (const fs::path& picture : mtl.pictures) noteInput(file, picture, options);
    }
    takeNotesOf({.warnings = library.warnings()}, file);
  } catch (const cError& error) {
    if (error.line != 0) throw;
    lacksLibrary = true;
    reader.warnOn(line, "drawn without the materials of " + error.text());
  }
}

const cMtl* cObjMaterials::find(const cUse& use) {
  for (const std::string& name : {use.name, beforeComment(use.name)}) {
    if (const auto entry = known.find(name); entry != known.end()) return &entry->second;
  }
  // Without a library, the names only tell the parts of a model apart. Blender writes "(null)" for none.
  if (!lacksLibrary && !libraries.empty() && !use.name.empty() && use.name != "(null)") {
    reader.warnOn(use.line, "no MTL file has the material " + inQuotes(use.name) + ", so it is plain gray");
  }
  return nullptr;
}

std::shared_ptr<const cTexture> cObjMaterials::pictureOf(const cMtlTexture& texture, cSceneFile& file,
                                                         const cLoadOptions& options) {
  const auto [entry, isNew] = pictures.try_emplace(texture.path);
  if (!isNew) return entry->second;
  try {
    const cInputFile isReadable{texture.path};
    if (options.readsPictures)
      entry->second = std::make_shared<cTexture>(cTexture::image(readImage(texture.path)));
  } catch (const cError& error) {
    file.warnings.push_back(
        {texture.place.file, texture.place.line, "drawn without the texture " + error.text()});
  }
  return entry->second;
}

std::vector<cMaterial> cObjMaterials::paint(cMesh& mesh, cSceneFile& file, const cLoadOptions& options) {
  std::set<fs::path> done;
  for (const auto& [path, line] : libraries) {
    if (done.insert(path).second) readLibrary(path, line, file, options);
  }
  // A name may have been followed by a comment with no blank after its `#`.
  for (const auto& [name, mtl] : std::map{known}) known.try_emplace(beforeComment(name), mtl);
  if (std::ranges::count_if(uses, [&](const cUse& use) { return find(use) != nullptr; }) == 0) return {};

  if (uses.front().firstFace > 0) uses.insert(uses.begin(), {"", 0, 0});
  std::vector<cMaterial> palette;
  std::map<const cMtl*, std::uint32_t> placeInPalette;
  for (std::size_t index = 0; index < uses.size(); ++index) {
    const cMtl* const mtl = find(uses[index]);
    const cMtlTexture* const texture = mtl != nullptr && mtl->texture ? &*mtl->texture : nullptr;
    const auto [entry, isNew] = placeInPalette.try_emplace(mtl, static_cast<std::uint32_t>(palette.size()));
    if (isNew) {
      const auto picture = texture != nullptr ? pictureOf(*texture, file, options) : nullptr;
      palette.push_back(mtl != nullptr ? mtl->material(picture) : cMaterial{});
    }
    const std::size_t endFace = index + 1 < uses.size() ? uses[index + 1].firstFace : mesh.faceCount();
    mesh.faceMaterials.resize(endFace, entry->second);
    if (texture == nullptr || mesh.cornerUvs.empty()) continue;
    for (std::size_t corner = mesh.faceStart(uses[index].firstFace); corner < mesh.faceStart(endFace);
         ++corner) {
      cUv& uv = mesh.cornerUvs[corner];
      uv = {uv.u * texture->scale.u + texture->offset.u, uv.v * texture->scale.v + texture->offset.v};
    }
  }
  darkenBacksOfPanels(mesh, palette);
  return palette;
}

}  // namespace raywick
