// From a model's file to a header, and on to programs that draw it: on this computer and on a Cortex-M.
#include <gmock/gmock.h>
#include <sys/wait.h>

#include "19_tiny_display/flight.hpp"
#include "raywick/base/file.hpp"
#include "raywick/io/load_scene.hpp"
#include "raywick/wire/mesh_header.hpp"
#include "raywick/wire/wire_model.hpp"
#include "support/scratch.hpp"

namespace raywick {
namespace {

using testing::HasSubstr;

constexpr const char* triangle = "v 0 0 -10\nv 3 0 -10\nv 1e-7 4.25 -10\nf 1 2 3\n";

class cExport : public cScratchTest {
 protected:
  /// Runs @p command in the scratch folder, and keeps what it prints in #output. @return Its exit status.
  int shell(const std::string& command) {
    for (const auto& [name, value] : {std::pair{"SCRATCH", folder.c_str()},
                                      {"RAYWICK", RAYWICK_PROGRAM},
                                      {"SOURCE", RAYWICK_SOURCE_DIR},
                                      {"CMAKE", RAYWICK_CMAKE},
                                      {"CMAKE_GENERATOR", RAYWICK_GENERATOR},
                                      {"COMPILER", RAYWICK_COMPILER}}) {
      setenv(name, value, 1);
    }
    const int status = std::system((R"(cd "$SCRATCH" && ()" + command + ") </dev/null >log 2>&1").c_str());
    output = contents("log");
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

  std::string output;
};

TEST_F(cExport, AHeaderCompilesAndDrawsWhateverItsFileIsCalled) {
  put("3D caf\xC3\xA9 \"x\"\n#error \\.obj", triangle);
  put("int.obj", triangle);
  ASSERT_EQ(shell(R"("$RAYWICK" export 3D* -o mesh.hpp && "$RAYWICK" export int.obj)"), 0) << output;
  put("main.cpp", R"(
    #include "mesh.hpp"
    #include "int-mesh.hpp"
    #include <cstdio>
    using namespace raywick;
    static_assert(intMesh.hasEdge(2, 0) && !intMesh.hasEdge(1, 1) && intPoints[2].x == 1e-7F);
    static_assert(intBounds.max == cVector{3, 4.25F, -10} && intUp.y == 1);
    int main() {
      cProjectedPoint pixels[3];
      tWireModel model{model3dCafXErrorMesh, pixels};
      model.project({cVector::O, cVector::Z * -10, cVector::X * 21, cVector::Y * -21}, 21, 21);
      model.draw([](int x0, int y0, int x1, int y1) { std::printf("%d %d %d %d\n", x0, y0, x1, y1); });
    })");
  ASSERT_EQ(
      shell(
          R"("$COMPILER" -std=c++20 -Wall -Wconversion -Werror -I "$SOURCE/include" main.cpp && ./a.out >lines && sort lines)"),
      0)
      << output;
  EXPECT_EQ(output, "10 10 10 6\n10 10 13 10\n13 10 10 6\n");
}

TEST_F(cExport, TheLessonsHeaderIsWhatExportWrites) {
  ASSERT_EQ(shell(R"("$RAYWICK" export "$SOURCE/lessons/data/rocket.obj" -o rocket.hpp)"), 0) << output;
  EXPECT_EQ(contents("rocket.hpp"), readFile(RAYWICK_SOURCE_DIR "/lessons/19_tiny_display/rocket_mesh.hpp"));
}

TEST_F(cExport, NeverReplacesAnInput) {
  put("part.obj", triangle);
  put("scene.txt", "9 9\n0 0 0 1 0 0 0 1 0 0 0 1\n1 20 1 -1 -1 1\n9 9 9 0 0 0 1 1 1 0 0 0 part.obj\n");
  std::filesystem::create_symlink("part.obj", folder / "link.hpp");
  for (const char* call : {"part.obj -o part.obj", "part.obj -o link.hpp", "scene.txt -o link.hpp"}) {
    EXPECT_EQ(shell(std::string{R"("$RAYWICK" export )"} + call), 2) << call << ": " << output;
    EXPECT_EQ(contents("part.obj"), triangle);
  }
}

TEST_F(cExport, RefusesMoreThanItsIndicesCanNumber) {
  const auto ring = [](int points) {
    std::string text;
    for (int point = 0; point < points; ++point) text += "v " + std::to_string(point) + " 0 0\n";
    for (int point = 0; point < points; ++point) {
      text += "l " + std::to_string(point + 1) + ' ' + std::to_string((point + 1) % points + 1) + '\n';
    }
    return text;
  };
  EXPECT_THAT(meshHeader(loadScene(put("ring.obj", ring(65535))), "ring.obj"), HasSubstr("cEdge, 65535>"));
  put("ring.obj", ring(65536));
  put("mesh.hpp", "earlier");
  EXPECT_EQ(shell(R"("$RAYWICK" export ring.obj -o mesh.hpp)"), 1);
  EXPECT_THAT(output, HasSubstr("ring.obj: it has 65536 points and 65536 edges"));
  EXPECT_EQ(contents("mesh.hpp"), "earlier");
}

/// Holds what the firmware printed to the lines that the desktop draws from the OBJ file.
void expectTheDesktopsLines(const std::string& printed) {
  cWireModel rocket{loadScene(RAYWICK_SOURCE_DIR "/lessons/data/rocket.obj")};
  cWireModel runway;
  buildRunway(runway);
  std::istringstream words{printed};
  std::string word;
  int frames = 0;
  for (int frame = 0; words >> word && word == "frame" && words >> frame; ++frames) {
    drawFlight(rocket, runway, static_cast<float>(frame) / 2, [&](int x0, int y0, int x1, int y1) {
      ASSERT_TRUE(words >> word && word == "line") << "frame " << frame;
      for (const int expected : {x0, y0, x1, y1}) {
        int actual = -2;
        words >> actual;
        EXPECT_NEAR(actual, expected, 1) << "frame " << frame;
      }
    });
  }
  EXPECT_EQ(frames, 26);
  EXPECT_NE(word, "line");
}

class cMicrocontroller : public cExport {};

TEST_F(cMicrocontroller, LinksNoAllocatorAndDrawsTheDesktopsLines) {
  if (shell(
          R"sh(command -v qemu-system-arm && test -f "$(arm-none-eabi-g++ -print-file-name=libstdc++.a)")sh") !=
      0) {
    GTEST_SKIP() << "needs qemu-system-arm, and arm-none-eabi-g++ with its C++ library";
  }
  // Flags that were meant for this computer's compiler must not reach the other.
  ASSERT_EQ(
      shell(
          R"(unset CXXFLAGS LDFLAGS; "$CMAKE" -S "$SOURCE/examples/microcontroller" -B . && "$CMAKE" --build .)"),
      0)
      << output;
  for (const auto& [board, firmware] :
       {std::pair<std::string, std::string>{"microbit", "rocket_m0.elf"}, {"mps2-an386", "rocket_m4f.elf"}}) {
    SCOPED_TRACE(firmware);
    ASSERT_EQ(shell("arm-none-eabi-nm --demangle " + firmware), 0) << output;
    EXPECT_THAT(output, HasSubstr("raywick::tWireModel"));
    EXPECT_THAT(output, testing::Not(testing::ContainsRegex("alloc|sbrk|operator new|__cxa_|typeinfo")));
    const std::string emulator =
        "timeout 60 qemu-system-arm -display none -nic none -semihosting -M " + board;
    ASSERT_EQ(shell(std::string{emulator}.append(" -kernel ").append(firmware)), 0) << output;
    expectTheDesktopsLines(output.substr(output.find("frame 0")));
  }
}

}  // namespace
}  // namespace raywick
