/// @file
/// The real `raywick` program, run through a shell.

#include "cli/program.hpp"
#include "raywick/image/image_file.hpp"

namespace raywick {
namespace {

using testing::StartsWith;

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

}  // namespace
}  // namespace raywick
