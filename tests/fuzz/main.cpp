// What libFuzzer calls. The program fuzz_obj hands its input to the parser of .obj files, and so on.
#include <cstdint>

#include "parsers.hpp"

namespace {

std::optional<raywick::cParser> parser;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** arguments) {
  const std::string_view program = (*arguments)[0];
  parser.emplace(std::string{program.substr(program.rfind('_') + 1)});
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  parser->parse({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
// NOLINTEND(readability-identifier-naming)
