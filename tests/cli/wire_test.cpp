/// @file
/// `raywick wire`.

#include <set>

#include "cli/program.hpp"
#include "raywick/image/image_file.hpp"

namespace raywick {
namespace {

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
