/// @file
/// Running the real `raywick` program through a shell.
#pragma once

#include <gmock/gmock.h>
#include <sys/wait.h>

#include <cstring>

#include "support/scratch.hpp"

namespace raywick {

namespace fs = std::filesystem;
using testing::HasSubstr;

/// A red unit sphere and a small mirror to its right, seen from 5 along +Z.
inline const std::string twoBalls =
    "b 0 0 1\nv from 0 0 5 at 0 0 0 up 0 1 0 angle 60 hither 1 resolution 41 31\nl 0 9 9\n"
    "f 1 0 0 1 0 1 0 1\ns 0 0 0 1\nf 1 1 1 0.5 0.5 9 0 1\ns 2 0 0 0.5\n";

struct cOutcome {
  int status;
  std::string out;
  std::string err;

  /// The number after @p name in the JSON of #out.
  double operator[](const std::string& name) const {
    const std::string key = '"' + name + "\": ";
    return std::stod(out.substr(out.find(key)).substr(key.size()));
  }
};

class cProgramTest : public cScratchTest {
 protected:
  cProgramTest() { put("balls.nff", twoBalls); }

  /// Runs the program in the test's folder, with no display.
  cOutcome run(const std::string& arguments) const {
    const std::string command =
        "cd '" + folder.string() +
        "' && env -u DISPLAY -u WAYLAND_DISPLAY -u XDG_RUNTIME_DIR -u SDL_VIDEODRIVER '" RAYWICK_PROGRAM
        "' >out 2>err " +
        arguments;
    const int result = std::system(command.c_str());
    const cOutcome outcome{WIFEXITED(result) ? WEXITSTATUS(result) : -1, contents("out"), contents("err")};
    fs::remove(folder / "out");
    fs::remove(folder / "err");
    return outcome;
  }

  /// The bytes of what `render` makes with these arguments.
  std::string rendered(const std::string& arguments, const std::string& name = "picture.ppm") const {
    const cOutcome outcome = run("render -o " + name + " " + arguments);
    EXPECT_EQ(outcome.status, 0) << arguments << ": " << outcome.err;
    return contents(name);
  }

  /// The floats of the middle pixel of a PFM with an odd number of pixels.
  static std::vector<float> middleOf(const std::string& pfm, std::size_t channels) {
    const std::string values = pfm.substr(pfm.find("-1.0\n") + 5);
    std::vector<float> middle(channels);
    std::memcpy(middle.data(), &values[(values.size() - channels * sizeof(float)) / 2],
                channels * sizeof(float));
    return middle;
  }
};

using Program = cProgramTest;

}  // namespace raywick
