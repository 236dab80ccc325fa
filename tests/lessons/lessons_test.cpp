// Runs each lesson without a display. tests/docs holds its text and picture to what the code says and does.
#include <gtest/gtest.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>

#include "raywick/image/image_file.hpp"
#include "support/scratch.hpp"

namespace raywick {
namespace {

namespace fs = std::filesystem;

fs::path lessonsFolder() { return fs::path{RAYWICK_SOURCE_DIR} / "lessons"; }

std::vector<std::string> lessonNames() {
  std::vector<std::string> names;
  for (const fs::directory_entry& entry : fs::directory_iterator{lessonsFolder()}) {
    const std::string name = entry.path().filename().string();
    if (entry.is_directory() && name.find_first_of("0123456789") == 0) names.push_back(name);
  }
  std::ranges::sort(names);
  return names;
}

class cLesson : public cScratchTest, public testing::WithParamInterface<std::string> {
 protected:
  /// Runs the lesson's program in the scratch folder, and returns its exit status.
  int run(const std::string& arguments) const {
    setenv("SCRATCH", folder.c_str(), 1);
    setenv("PROGRAM", (fs::path{RAYWICK_LESSON_PROGRAMS} / program).c_str(), 1);
    const std::string command =
        R"(unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER; cd "$SCRATCH" && "$PROGRAM" > output )" + arguments;
    const int status = std::system(command.c_str());
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

  fs::path lesson = lessonsFolder() / GetParam();
  std::string program = std::string{"lesson"}.append(GetParam());
};

TEST_P(cLesson, WritesTheFileThatItIsGiven) {
  ASSERT_EQ(run("-o chosen.ppm"), 0);
  EXPECT_EQ(readImage(folder / "chosen.ppm").width(), readImage(lesson / "picture.png").width());
}

TEST_P(cLesson, RefusesAWrongCall) { EXPECT_EQ(run("-o"), 2); }

INSTANTIATE_TEST_SUITE_P(Each, cLesson, testing::ValuesIn(lessonNames()),
                         [](const auto& lesson) { return lesson.param; });

}  // namespace
}  // namespace raywick
