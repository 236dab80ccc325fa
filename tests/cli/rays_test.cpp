/// @file
/// The real program's modes, parts of jobs, explanations and Ctrl-C.

#include <unistd.h>

#include <chrono>
#include <csignal>
#include <thread>

#include "cli/program.hpp"
#include "raywick/image/image_file.hpp"

namespace raywick {
namespace {

using namespace std::chrono_literals;

const std::string room = "'" RAYWICK_SOURCE_DIR "/lessons/data/room.toml' --size 75x51 ";

class cRaysTest : public cProgramTest {
 protected:
  cImage pictureOf(const std::string& arguments) const {
    rendered(arguments, "picture.png");
    return readImage(folder / "picture.png");
  }

  /// Starts `render`, and gives it SIGINT once it listens for that, and again and again if it @p insists.
  /// @return Whether the signal ended it.
  bool interrupt(const std::string& arguments, bool insists = false) const {
    const std::string command =
        "cd '" + folder.string() + "' && exec '" RAYWICK_PROGRAM "' 2>err render " + arguments;
    const pid_t child = fork();
    if (child == 0) {
      std::signal(SIGINT, SIG_DFL);
      execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
      _exit(1);
    }
    int status = 0;
    while (!catchesInterrupts(child)) {
      if (waitpid(child, &status, WNOHANG) != 0) return false;
      std::this_thread::sleep_for(2ms);
    }
    kill(child, SIGINT);
    while (waitpid(child, &status, insists ? WNOHANG : 0) == 0) {
      std::this_thread::sleep_for(150ms);
      kill(child, SIGINT);
    }
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGINT;
  }

  bool catchesInterrupts(pid_t process) const {
    const std::string status = contents(fs::path{"/proc"} / std::to_string(process) / "status");
    const std::size_t mask = status.find("SigCgt:");
    return status.starts_with("Name:\traywick") &&
           (std::stoull(status.substr(mask + 7), nullptr, 16) >> (SIGINT - 1) & 1U) != 0;
  }
};

using Rays = cRaysTest;

TEST_F(Rays, EachModeHasItsOwnSamplesAndStatsCountAllPasses) {
  for (const auto& [mode, samples] : {std::pair{"shaded", 16}, {"path", 256}, {"ao", 64}}) {
    EXPECT_EQ(run(std::string{"render balls.nff --no-output --stats --mode "} + mode)["eye_rays"],
              41 * 31 * samples);
  }
}

TEST_F(Rays, ExposureDoublesLightButNotInAPfm) {
  // Twice the light of 0.25 is level 188 in sRGB, and 0.25 itself is 137.
  put("lamp.toml",
      "version = 1\n[camera]\nexposure = 1\n[[sphere]]\nradius = 1\n"
      "material = { type = 'glowing', color = 0.25 }\n");
  for (const std::string mode : {"shaded", "path"}) {
    const std::string call = "lamp.toml --size 9x9 --mode " + mode;
    EXPECT_EQ(redOf(pictureOf(call).at(4, 4)), 188);
    EXPECT_EQ(redOf(pictureOf(call + " --exposure 0").at(4, 4)), 137);
    EXPECT_NEAR(middleOf(rendered(call + " --exposure -3", "a.pfm"), 3)[0], 0.25, 1e-6);
  }
}

TEST_F(Rays, LensOptionsStandForTheFilesValues) {
  const std::string scene =
      "version = 1\n[[box]]\nsize = [1, 1, 1]\n[camera]\nsize = [40, 30]\neye = [1, 1, 4]\n";
  put("sharp.toml", scene);
  put("blurred.toml", scene + "aperture = 0.5\nfocus = 2\n");
  const std::string blurred = rendered("blurred.toml --mode path --samples 4");
  const std::string sharp = rendered("sharp.toml --mode path --samples 4");
  EXPECT_TRUE(blurred != sharp);
  EXPECT_TRUE(rendered("sharp.toml --mode path --samples 4 --aperture 0.5 --focus 2") == blurred);
  EXPECT_TRUE(rendered("blurred.toml --mode path --samples 4 --aperture 0") == sharp);
}

TEST_F(Rays, APanoramaIsNotMirroredAndTurnsCounterclockwise) {
  // Its second quarter is red, and its third is blue.
  cImage panorama{64, 8, packPixel(0, 0, 0)};
  for (int y = 0; y < 8; ++y) {
    std::fill_n(&panorama.at(16, y), 16, packPixel(255, 0, 0));
    std::fill_n(&panorama.at(32, y), 16, packPixel(0, 0, 255));
  }
  writeImage(folder / "sky.png", panorama);
  const std::string scene =
      "version = 1\n[[sphere]]\nradius = 0.1\n[camera]\neye = [0, 0, 5]\n[sky]\npanorama = 'sky.png'\n";
  put("plain.toml", scene);
  put("turned.toml", scene + "turn = 45\n");
  for (const std::string options : {" --size 21x21 --samples 1", " --size 21x21 --samples 1 --mode path"}) {
    const cImage plain = pictureOf("plain.toml" + options);
    EXPECT_EQ(plain.at(0, 10), packPixel(255, 0, 0));
    EXPECT_EQ(plain.at(20, 10), packPixel(0, 0, 255));
    // Seen from within, counterclockwise about up is to the left.
    EXPECT_EQ(pictureOf("turned.toml" + options).at(0, 10), packPixel(0, 0, 255));
  }
}

TEST_F(Rays, AnExplainedPixelIsThePicturesPixel) {
  for (const char* options :
       {"", "--bounces 1 --exposure 1.5 --eye 1,2,5", "--mode path --samples 37 --aperture 0.2",
        "--mode path --bounces 2 --samples 3 --exposure -1", "--mode ao"}) {
    const cImage picture = pictureOf(room + options);
    for (const auto& [x, y] : {std::pair{0, 0}, {47, 36}, {26, 23}, {74, 50}}) {
      std::ostringstream call;
      call << "explain " << room << options << " --pixel " << x << ',' << y;
      std::ostringstream levels;
      const cPixel pixel = picture.at(x, y);
      levels << ", " << redOf(pixel) << ' ' << greenOf(pixel) << ' ' << blueOf(pixel) << " in the picture\n";
      EXPECT_THAT(run(call.str()).out, testing::EndsWith(levels.str())) << call.str();
    }
  }
}

TEST_F(Rays, ExplainPrintsTheTreesAndTheFrameThatAreAskedFor) {
  const std::string call = "explain balls.nff --pixel 20,15 ";
  EXPECT_THAT(run(call).out, testing::ContainsRegex("sample 1 of 16[^\n]*\n  eye ray from \\(0, 0, 5\\)"));
  EXPECT_THAT(run(call).out, testing::ContainsRegex("sample 2 of 16[^\n]*\nsample 3"));
  EXPECT_THAT(run(call + "--trees 2").out, testing::ContainsRegex("sample 2 of 16[^\n]*\n  eye ray"));
  EXPECT_THAT(run(call + "--frames 4 --frame 1").out, HasSubstr("eye ray from (5, 0, "));
}

TEST_F(Rays, ACropIsThatPartOfTheWhole) {
  for (const char* mode : {"shaded", "path --aperture 0.1", "ao", "depth", "normal"}) {
    const std::string call = room + "--samples 5 --mode " + mode;
    const cImage whole = pictureOf(call);
    cImage expected{37, 18};
    for (int y = 0; y < 18; ++y) std::copy_n(&whole.at(38, 33 + y), 37, &expected.at(0, y));
    EXPECT_TRUE(pictureOf(call + " --crop 37x18+38+33") == expected) << mode;

    const std::size_t channels = mode == std::string{"depth"} ? 1 : 3;
    EXPECT_EQ(middleOf(rendered(call + " --crop 3x5+36+23", "a.pfm"), channels),
              middleOf(rendered(call, "a.pfm"), channels));
  }
  EXPECT_EQ(run("render balls.nff --crop 4x3+2+1").err, "raywick: wrote balls-4x3+2+1-render.png\n");
}

TEST_F(Rays, ChosenFramesHaveTheNamesAndBytesOfTheWholeJob) {
  put("rod.nff", "c -5 0 -9 1 5 0 9 1");
  for (const std::string command : {"render --mode path --samples 3", "wire --color rainbow"}) {
    const std::string call = command + " rod.nff --size 40x30 --frames 5 ";
    ASSERT_EQ(run(call + "-o whole.png").status, 0);
    ASSERT_EQ(run(call + "-o part.png --frame 1").status, 0);
    ASSERT_EQ(run(call + "-o part.png --frame 3-4").status, 0);
    EXPECT_EQ(fileCount(), 2 + 5 + 3);
    for (const std::string end : {"-0001.png", "-0003.png", "-0004.png"}) {
      EXPECT_TRUE(contents("part" + end) == contents("whole" + end)) << command << end;
    }
  }
}

TEST_F(Rays, AWrongCallNamesItsOption) {
  for (const std::string option :
       {"--aperture 1", "--aperture -1 --mode path", "--focus 2 --mode path", "--focus 0", "--exposure 65",
        "--exposure 1 --mode normal", "--crop 5x5", "--crop 0x5+0+0", "--crop 41x31+1+0", "--crop 1x1+0+31",
        "--frame 1", "--frame 4 --frames 4", "--frame 2-1 --frames 4", "--frame -1", "--frame 1-"}) {
    const cOutcome outcome = run("render balls.nff " + option);
    EXPECT_EQ(outcome.status, 2) << option;
    EXPECT_THAT(outcome.err, HasSubstr(option.substr(0, option.find(' '))));
  }
  for (const std::string option : {"--pixel 41,0", "--pixel 3", "--mode depth", "--frames 2", "--trees -1"}) {
    EXPECT_EQ(run("explain balls.nff --pixel 0,0 " + option).status, 2) << option;
  }
  EXPECT_EQ(run("explain balls.nff").status, 2);
  EXPECT_EQ(fileCount(), 1);
}

TEST_F(Rays, CtrlCSavesTheSamplesSoFarAndMakesNoMoreFrames) {
  for (const char* mode : {"path", "shaded"}) {
    const std::string call = room + "--size 200x150 --mode " + mode;
    ASSERT_TRUE(interrupt(call + " --samples 65536 --frames 3 -o cut.ppm"));
    const std::string start = "raywick: interrupted: saved cut-0000.ppm with ";
    const std::string message = contents("err");
    ASSERT_THAT(message, testing::MatchesRegex(start + "[0-9]+ of 65536 samples\n"));
    const int samples = std::stoi(message.substr(start.size()));
    ASSERT_LT(samples, 65536);
    EXPECT_TRUE(rendered(call + " --samples " + std::to_string(samples)) == contents("cut-0000.ppm"));
    EXPECT_EQ(fileCount(), 3);
  }
}

TEST_F(Rays, ASecondCtrlCLeavesTheOldFile) {
  put("old.png", "earlier");
  // Its first pass takes one thread many seconds.
  ASSERT_TRUE(interrupt(room + "--mode path --aperture 0.1 --size 6000x6000 --threads 1 -o old.png", true));
  EXPECT_EQ(contents("err"), "");
  EXPECT_EQ(contents("old.png"), "earlier");
  EXPECT_EQ(fileCount(), 3);
}

}  // namespace
}  // namespace raywick
