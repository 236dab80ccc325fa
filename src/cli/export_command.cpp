#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/shot.hpp"
#include "raywick/base/file.hpp"
#include "raywick/wire/mesh_header.hpp"

namespace raywick::cli {

void runExport(const cArguments& arguments) {
  const std::filesystem::path input = arguments.file.value_or("");
  const std::filesystem::path output = arguments.output.value_or(input.stem().string() + "-mesh.hpp");
  const cSceneFile file = readAndWarn(input, loadOptionsOf(arguments));
  protectInputs(file, output);
  writeFile(output, meshHeader(file.scene, input));
}

}  // namespace raywick::cli
