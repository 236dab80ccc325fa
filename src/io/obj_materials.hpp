/// @file
/// The `mtllib` and `usemtl` lines of an OBJ file, and the materials that they come to.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "io/mtl.hpp"

namespace raywick {

/// Notes the names as they come, and reads their files at the end: a library may be named after its use.
class cObjMaterials {
 public:
  /// For the lines that @p source reads, which also gets the warnings.
  explicit cObjMaterials(cLineReader& source) : reader(source) {}

  /// Reads what follows `mtllib`.
  void readLibraryNames();

  /// Reads what follows `usemtl`, which is for the faces from @p nextFace on.
  void readUse(std::size_t nextFace);

  /// Gives the faces of @p mesh their materials, and @p file the inputs and warnings of the libraries.
  /// @return The palette. It is empty, and the mesh is unchanged, if no face has a material of theirs.
  /// @throws cError if a library has a value that is wrong.
  std::vector<cMaterial> paint(cMesh& mesh, cSceneFile& file, const cLoadOptions& options);

 private:
  struct cUse {
    std::string name;
    std::size_t line;
    std::size_t firstFace;
  };

  void readLibrary(const std::filesystem::path& path, std::size_t line, cSceneFile& file,
                   const cLoadOptions& options);
  const cMtl* find(const cUse& use);
  std::shared_ptr<const cTexture> pictureOf(const cMtlTexture& texture, cSceneFile& file,
                                            const cLoadOptions& options);

  cLineReader& reader;
  /// Each with the line that names it.
  std::vector<std::pair<std::filesystem::path, std::size_t>> libraries;
  bool lacksLibrary = false;
  std::vector<cUse> uses;
  std::map<std::string, cMtl> known;
  std::map<std::filesystem::path, std::shared_ptr<const cTexture>> pictures;
};

}  // namespace raywick
