/// @file
/// The real `raywick` program, run through a shell.

#include <gmock/gmock.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstring>
#include <set>

#include "raywick/image/image_file.hpp"
#include "support/scratch.hpp"

namespace raywick {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::StartsWith;

/// A red unit sphere and a small mirror to its right, seen from 5 along +Z.
const std::string twoBalls =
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

TEST_F(Program, InfoGivesAMapsOwnHeights) {
  put("map.fdf", "0 5000 0\n-3 0\n");
  const cOutcome outcome = run("info map.fdf --json");
  EXPECT_EQ((std::array{outcome["rows"], outcome["columns"], outcome["min_height"], outcome["max_height"],
                        outcome["edges"]}),
            (std::array<double, 5>{2, 3, -3, 5000, 5}));
  EXPECT_THAT(outcome.out, HasSubstr(R"("max": [2, 5000, 1])"));
}

TEST_F(Program, RenderSaysWhenRaysHaveNothingToHit) {
  put("row.fdf", "1 2 3\n");
  const cOutcome outcome = run("render row.fdf");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("row.fdf: it has only lines and points"));
}

TEST_F(Program, AScenesMeshIsNeverReplaced) {
  const std::string mesh = "1 3 0 0 0 1 0 0 0 1 0";
  put("mesh.sff", mesh);
  put("scene.txt", "9 9 0 0 5 1 0 0 0 1 0 0 0 1 1 9 1 -1 -1 1 9 9 9 0 0 0 1 1 1 0 0 0 mesh.sff");
  fs::create_symlink("mesh.sff", folder / "link.png");
  for (const std::string command : {"render", "wire"}) {
    EXPECT_THAT(run(command + " scene.txt -o link.png").err, HasSubstr("never replaced"));
    EXPECT_EQ(contents("mesh.sff"), mesh);
  }
}

TEST_F(Program, RendersTheFilesViewUnderADefaultName) {
  const cOutcome outcome = run("render balls.nff");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, "");
  EXPECT_EQ(outcome.err, "raywick: wrote balls-render.png\n");
  const cImage picture = readImage(folder / "balls-render.png");
  ASSERT_EQ(picture.width(), 41);
  ASSERT_EQ(picture.height(), 31);
  EXPECT_EQ(picture.at(0, 0), packPixel(0, 0, 255));
  EXPECT_GT(redOf(picture.at(20, 15)), 200);
  EXPECT_EQ(blueOf(picture.at(20, 15)), 0);
}

TEST_F(Program, RendersTheBuiltInScene) {
  EXPECT_GT(run("render --size 32x18 --stats")["reflect_rays"], 0);
  EXPECT_EQ(readImage(folder / "showcase-render.png").width(), 32);
}

TEST_F(Program, DepthAndNormal) {
  EXPECT_EQ(run("render balls.nff --mode depth").status, 0);
  EXPECT_THAT(contents("balls-render.pfm"), StartsWith("Pf\n41 31\n"));
  EXPECT_NEAR(middleOf(contents("balls-render.pfm"), 1)[0], 4, 1e-5);
  EXPECT_THAT(middleOf(rendered("balls.nff --mode normal --samples 1 --eye -7,0,0", "n.pfm"), 3),
              testing::Pointwise(testing::FloatNear(1e-5F), {-1.0F, 0.0F, 0.0F}));
}

TEST_F(Program, EyeAndAtAreInTheFilesCoordinates) {
  put("far.nff", "s 5000000.01 0 0 0.01");
  const std::string pfm =
      rendered("far.nff --mode depth --size 3x3 --eye 5000000.01,0,0.05 --at 5000000.01,0,0", "d.pfm");
  EXPECT_NEAR(middleOf(pfm, 1)[0], 0.04, 1e-7);
  EXPECT_THAT(run("info far.nff --json").out,
              HasSubstr(R"("min": [5000000, -0.01, -0.01], "max": [5000000.02,)"));
}

TEST_F(Program, ViewOptionsStandForTheFilesValues) {
  put("other.nff", twoBalls + "from 1 2 -3 at 0.5 0 0 up 1 1 0 angle 80 resolution 20 30");
  EXPECT_EQ(rendered("balls.nff --eye 1,2,-3 --at .5,0,0 --up 1,1,0 --size 9x9 --fov 80 --size 20x30"),
            rendered("other.nff"));
}

TEST_F(Program, FramesCircleTheScene) {
  EXPECT_EQ(run("render balls.nff --frames 2 --turn 180 -o f.pfm --mode depth").status, 0);
  EXPECT_EQ(fileCount(), 3);
  EXPECT_EQ(contents("f-0000.pfm"), rendered("balls.nff --mode depth", "still.pfm"));
  // A quarter turn brings the eye to +X, where the small sphere is in front.
  EXPECT_NEAR(middleOf(contents("f-0001.pfm"), 1)[0], 2.5, 1e-5);
}

TEST_F(Program, ALongModelStaysInEveryFrame) {
  put("rod.nff", "b 0 0 1\nc -5 0 -9 1 5 0 9 1");
  ASSERT_EQ(run("render rod.nff --frames 8 --size 60x60 -o f.png").status, 0);
  for (int frame = 0; frame < 8; ++frame) {
    const cImage picture = readImage(folder / std::string{"f-000"}.append(std::to_string(frame) + ".png"));
    int covered = 0;
    for (int along = 0; along < 60; ++along) {
      for (const cPixel edge :
           {picture.at(0, along), picture.at(59, along), picture.at(along, 0), picture.at(along, 59)}) {
        covered += edge == packPixel(0, 0, 255) ? 0 : 1;
      }
    }
    EXPECT_EQ(covered, 0) << frame;
  }
}

TEST_F(Program, StatsCountTheFirstFrame) {
  const cOutcome stats =
      run("render balls.nff --no-output --stats --samples 2 --bounces 0 --threads 1 --frames 2");
  EXPECT_THAT(stats.out,
              testing::MatchesRegex(R"(\{"simd": "[A-Za-z0-9_]+"(, "[a-z_]+": [0-9.e+-]+){8}\}.)"));
  EXPECT_EQ(stats["threads"], 1);
  EXPECT_EQ(stats["eye_rays"], 41 * 31 * 2);
  EXPECT_LT(stats["eye_hits"], stats["eye_rays"]);
  EXPECT_LT(stats["shadow_rays"], stats["eye_hits"]);
  EXPECT_EQ(stats["reflect_rays"], 0);
  EXPECT_EQ(fileCount(), 1);
}

TEST_F(Program, AnyThreadCountGivesTheSameBytes) {
  for (const char* name : {"a.png", "a.pfm"}) {
    const std::string alone = rendered("--size 200x120 --samples 3 --threads 1", name);
    EXPECT_TRUE(rendered("--size 200x120 --samples 3 --threads 2", name) == alone);
    EXPECT_TRUE(rendered("--size 200x120 --samples 3 --threads 7", name) == alone);
  }
}

TEST_F(Program, Info) {
  put("a \"é\".nff",
      "Q 1\nl 0 0 9\np 4 0 0 0 0.1 0 0 0.1 2 0 0 2 0\nc 0 0 0 0 0 0 -3 0\npl 0 0 0 1 0 0 0 1 0");
  const cOutcome json = run("info 'a \"é\".nff' --json");
  EXPECT_EQ(json.out, R"({"format": "nff", "vertices": 4, "faces": 1, "edges": 4, "spheres": 0, "cones": 1, )"
                      R"("planes": 1, "lights": 1, "bounds": {"min": [0, 0, -3], "max": [0.1, 2, 0]}})"
                      "\n");
  EXPECT_THAT(json.err, StartsWith("raywick: a \"é\".nff:1: warning: 'Q'"));

  put("carbon.xyz", "1\n\nC 1 0 0\n");
  EXPECT_THAT(run("info carbon.xyz").out, HasSubstr("bounds      [-0.7, -1.7, -1.7] to [2.7, 1.7, 1.7]\n"));
  put("plane.nff", "pl 0 0 0 1 0 0 0 1 0");
  EXPECT_THAT(run("info plane.nff --json").out, HasSubstr(R"("bounds": null)"));
}

TEST_F(Program, BadInputIsStatus1AndLeavesTheOutput) {
  put("old.png", "earlier");
  put("bad.nff", "s 0 0 0 1\ns 0 zero 0 1\n");
  const cOutcome bad = run("render bad.nff -o old.png");
  EXPECT_EQ(bad.status, 1);
  EXPECT_EQ(bad.err, "raywick: bad.nff:2: expected a number for a sphere's center, but found 'zero'\n");
  for (const char* call : {"render missing.nff -o old.png", "info bad.nff", "info old.png", "view balls.nff",
                           "info balls.nff >&-"}) {
    const cOutcome outcome = run(call);
    EXPECT_EQ(outcome.status, 1) << call;
    EXPECT_THAT(outcome.err, HasSubstr("raywick: ")) << call;
  }
  EXPECT_EQ(contents("old.png"), "earlier");
  EXPECT_EQ(fileCount(), 3);
}

TEST_F(Program, TheOutputIsCheckedBeforeTheInputIsRead) {
  const cOutcome outcome = run("render missing.nff -o nowhere/a.png");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, StartsWith("raywick: nowhere/a.png: cannot write it"));
}

TEST_F(Program, AWrongCallIsStatus2AndLeavesTheOutput) {
  put("old.png", "earlier");
  for (const std::string option :
       {"--size 0x5", "--size 5", "--size 60000x60000", "--eye 1,2", "--eye 1,2,nan", "--eye 0,0,0",
        "--at 1e20,0,0", "--up 0,0,0", "--fov 180", "--fov 0", "--mode xray", "--samples 0", "--samples 1.5",
        "--bounces -1", "--threads 99999", "--frames 0", "--turn inf", "--json", "--size"}) {
    const cOutcome outcome = run("render balls.nff -o old.png " + option);
    EXPECT_EQ(outcome.status, 2) << option;
    EXPECT_THAT(outcome.err, HasSubstr(option.substr(0, option.find(' '))));
  }
  for (const char* call : {"", "paint", "info", "render balls.nff -o a.jpg", "render balls.nff balls.nff"}) {
    EXPECT_EQ(run(call).status, 2) << call;
  }
  EXPECT_EQ(contents("old.png"), "earlier");
  EXPECT_EQ(fileCount(), 2);
}

TEST_F(Program, TheInputIsNeverReplaced) {
  fs::create_symlink("balls.nff", folder / "link-0001.png");
  for (const char* output : {"balls.nff", "link-0001.png", "link.png --frames 2"}) {
    EXPECT_EQ(run(std::string{"render balls.nff -o "} + output).status, 2) << output;
  }
  EXPECT_EQ(contents("balls.nff"), twoBalls);
  EXPECT_EQ(fileCount(), 2);
}

TEST_F(Program, ASceneCountsAndProtectsWhatItNames) {
  put("h2.xyz", "2\n\nH 0 0 0\nH 0.74 0 0\n");
  put("a.toml",
      "version = 1\n[[mesh]]\nfile = 'h2.xyz'\n[[sphere]]\nradius = 2\nmaterial.texture = 'a.ppm'\n");
  const std::string texture = rendered("balls.nff", "a.ppm");
  const cOutcome info = run("info a.toml --json --style sticks");
  EXPECT_EQ(std::pair(info["spheres"], info["cones"]), std::pair(3.0, 1.0));
  EXPECT_THAT(info.out, HasSubstr(R"("min": [-2, -2, -2])"));
  EXPECT_EQ(run("wire a.toml -o a.ppm").status, 2);
  EXPECT_EQ(contents("a.ppm"), texture);
}

TEST_F(Program, Help) {
  const cOutcome help = run("render --help");
  EXPECT_EQ(help.status, 0);
  EXPECT_THAT(help.out, HasSubstr("--eye X,Y,Z"));
}

const std::string hill = "0 0 0 0\n0 2,0xff0000 1 0\n0 0 0 0\n";

TEST_F(Program, DrawsAMapAsIsometricWiresUnderADefaultName) {
  put("hill.fdf", hill);
  const cOutcome outcome = run("wire hill.fdf --stats --threads 1");
  EXPECT_EQ(outcome.err, "raywick: wrote hill-wire.png\n");
  EXPECT_EQ(outcome["vertices"], 12);
  EXPECT_EQ(outcome["edges"], 3 * 3 + 2 * 4);
  EXPECT_EQ(outcome["threads"], 1);
  ASSERT_EQ(run("wire hill.fdf --projection isometric --lines smooth --background black -o same.ppm").status,
            0);
  EXPECT_EQ(readImage(folder / "hill-wire.png"), readImage(folder / "same.ppm"));
}

TEST_F(Program, EachWireOptionChangesThePicture) {
  put("hill.fdf", hill);
  std::set<std::string> pictures;
  for (const std::string option : {"",
                                   "--projection top",
                                   "--projection front",
                                   "--projection side",
                                   "--projection perspective",
                                   "--rotate 20,0,0",
                                   "--rotate 0,20,0",
                                   "--rotate 0,0,20",
                                   "--height-scale 0",
                                   "--zoom 2",
                                   "--pan 0.1,0",
                                   "--pan 0,0.1",
                                   "--color height",
                                   "--color rainbow",
                                   "--color rainbow --phase 0.5",
                                   "--lines sharp",
                                   "--background white",
                                   "--eye 9,9,9",
                                   "--at 0,0,0",
                                   "--up 0,0,1",
                                   "--fov 70"}) {
    ASSERT_EQ(run("wire hill.fdf --size 80x60 -o a.ppm " + option).status, 0) << option;
    EXPECT_TRUE(pictures.insert(contents("a.ppm")).second) << option;
  }
}

TEST_F(Program, ReadsABackgroundInEachSpelling) {
  for (const std::string color : {"1a2B3c", "'#1a2b3c'", "0x1A2B3C", "26,43,60"}) {
    ASSERT_EQ(run("wire balls.nff -o a.png --background " + color).status, 0) << color;
    EXPECT_EQ(readImage(folder / "a.png").at(0, 0), packPixel(26, 43, 60)) << color;
  }
}

TEST_F(Program, DrawsACourseSceneWithItsOwnViewSizeAndColor) {
  put("stick.obj", "v 0 0 0\nv 1 1 0\nl 1 2\n");
  // Four units away, the window spans x from -4 to 12 and y from -4 to 4.
  put("scene.txt",
      "160 80\n0 0 4 1 0 0 0 1 0 0 0 1\n1 10 1 -1 -1 3\n200 100 7 0 0 0 2 1 1 0 0 0 stick.obj\n");
  ASSERT_EQ(run("wire scene.txt -o a.svg").status, 0);
  EXPECT_THAT(contents("a.svg"), HasSubstr(R"(viewBox="0 0 160 80")"));
  EXPECT_THAT(contents("a.svg"), HasSubstr(R"(<polyline points="40,40 60,30"/>)"));
  EXPECT_THAT(contents("a.svg"), HasSubstr(R"(stroke="#c86407")"));
}

TEST_F(Program, PlotsOnPaperAndKeepsNamesOutOfTheMarkup) {
  put("<script>.obj", "o <script>\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
  ASSERT_EQ(run("wire '<script>.obj' --hidden dash --edges feature --paper a4 --size 50x70").status, 0);
  EXPECT_THAT(contents("<script>-wire.svg"), HasSubstr(R"(width="210mm" height="297mm")"));
  EXPECT_THAT(contents("<script>-wire.svg"), testing::Not(HasSubstr("<script")));
  EXPECT_EQ(run("wire balls.nff --paper A4 -o a.png").status, 2);
}

TEST_F(Program, NumbersTheFramesOfAWireframe) {
  ASSERT_EQ(run("wire balls.nff --frames 2 -o turn.svg").status, 0);
  ASSERT_EQ(run("wire balls.nff -o still.svg").status, 0);
  EXPECT_EQ(contents("turn-0000.svg"), contents("still.svg"));
  EXPECT_NE(contents("turn-0001.svg"), contents("still.svg"));
}

TEST_F(Program, RefusesAWrongWireOptionByName) {
  for (const std::string option :
       {"--projection cavalier", "--lines thick", "--zoom 0", "--pan 1", "--rotate 1,2",
        "--height-scale tall", "--background 12345g", "--color plaid", "--hidden some", "--edges few",
        "--crease 181", "--paper B9", "--pens 0", "-o a.pfm"}) {
    const cOutcome outcome = run("wire balls.nff " + option);
    EXPECT_EQ(outcome.status, 2) << option;
    EXPECT_THAT(outcome.err, HasSubstr(option.substr(0, option.find(' ')) + ": expected"));
  }
}

}  // namespace
}  // namespace raywick
