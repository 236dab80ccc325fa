// Runs each lesson without a display, and holds its text and picture to what the code says and does.
#include <gtest/gtest.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include "raywick/image/image_file.hpp"

namespace raywick {
namespace {

namespace fs = std::filesystem;

fs::path lessonsFolder() { return fs::path{RAYWICK_SOURCE_DIR} / "lessons"; }

std::vector<std::string> lessonNames() {
  std::vector<std::string> names;
  for (const fs::directory_entry& entry : fs::directory_iterator{lessonsFolder()}) {
    if (fs::exists(entry.path() / "main.cpp")) names.push_back(entry.path().filename().string());
  }
  std::ranges::sort(names);
  return names;
}

/// The lines of a file without their indentation, each with a line end before and after it.
std::string linesOf(const fs::path& path) {
  std::ifstream file{path};
  std::string lines = "\n";
  for (std::string line; std::getline(file, line);) {
    lines += line.erase(0, line.find_first_not_of(' ')) + '\n';
  }
  return lines;
}

class cLesson : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    std::string name = testing::TempDir() + "raywick-XXXXXX";
    scratch = mkdtemp(name.data());
  }

  void TearDown() override { fs::remove_all(scratch); }

  /// Runs the lesson's program in the scratch folder, and returns its exit status.
  int run(const std::string& arguments) const {
    setenv("SCRATCH", scratch.c_str(), 1);
    setenv("PROGRAM", (fs::path{RAYWICK_LESSON_PROGRAMS} / program).c_str(), 1);
    const std::string command =
        R"(unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER; cd "$SCRATCH" && "$PROGRAM" > output )" + arguments;
    const int status = std::system(command.c_str());
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

  fs::path folder = lessonsFolder() / GetParam();
  std::string program = std::string{"lesson"}.append(GetParam());
  fs::path scratch;
};

TEST_P(cLesson, DrawsThePictureInItsText) {
  ASSERT_EQ(run(""), 0);
  const cImage drawn = readImage(scratch / (program + ".png"));
  const cImage shown = readImage(folder / "picture.png");
  ASSERT_EQ(drawn.width(), shown.width());
  ASSERT_EQ(drawn.height(), shown.height());
  // Another processor may round differently, which can flip a pixel on an edge.
  std::size_t differing = 0;
  for (std::size_t index = 0; index < drawn.pixels().size(); ++index) {
    const auto differs = [&](auto levelOf) {
      return std::abs(levelOf(drawn.pixels()[index]) - levelOf(shown.pixels()[index])) > 2;
    };
    if (differs(redOf) || differs(greenOf) || differs(blueOf)) ++differing;
  }
  EXPECT_LE(differing, drawn.pixels().size() / 1000);
}

// In a text, `<!-- from FILE -->` comes before each listing, and `<!-- from output -->` before what is
// printed.
TEST_P(cLesson, QuotesItsCodeAndOutputVerbatim) {
  ASSERT_EQ(run("-o chosen.ppm"), 0);
  EXPECT_TRUE(fs::exists(scratch / "chosen.ppm"));
  std::istringstream text{linesOf(folder / "README.md")};
  int listings = 0;
  for (std::string line; std::getline(text, line);) {
    ASSERT_NE(line, "```cpp") << "a listing does not name its source";
    if (!line.starts_with("<!-- from ")) continue;
    std::string source;
    std::istringstream{line} >> source >> source >> source;
    std::getline(text, line);
    std::string listing = "\n";
    while (std::getline(text, line) && line != "```") listing += line + '\n';
    const std::string whole = linesOf((source == "output" ? scratch : folder) / source);
    EXPECT_NE(whole.find(listing), std::string::npos) << "not in " << source << ":" << listing;
    ++listings;
  }
  EXPECT_GT(listings, 0);
}

TEST_P(cLesson, RefusesAWrongCall) { EXPECT_EQ(run("-o"), 2); }

INSTANTIATE_TEST_SUITE_P(Each, cLesson, testing::ValuesIn(lessonNames()),
                         [](const auto& lesson) { return lesson.param; });

}  // namespace
}  // namespace raywick
