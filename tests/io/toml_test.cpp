/// @file
/// Raywick's own scene file.

#include <sys/stat.h>

#include "io/reader_test.hpp"
#include "raywick/image/image_file.hpp"
#include "raywick/io/file_watch.hpp"
#include "raywick/trace/tracer.hpp"

namespace raywick {
namespace {

const std::string start = "version = 1\n";
const std::string ball = start + "[[sphere]]\nradius = 1\n";

class cTomlTest : public cReaderTest {
 protected:
  cScene sceneOf(const std::string& text) const { return read("a.toml", text).scene; }
};
using Toml = cTomlTest;

float distanceTo(const cScene& scene, const cVector& from, const cVector& along) {
  const std::optional<cHit> hit = cTracer{scene}.nearest({from, along});
  return hit ? hit->distance : infinity;
}

TEST_F(Toml, TheSamplesLoad) {
  for (const char* name : {"room.toml", "still_life.toml", "fleet.toml"}) {
    const cSceneFile file = readSceneFile(std::filesystem::path{RAYWICK_SOURCE_DIR "/lessons/data"} / name);
    EXPECT_TRUE(file.warnings.empty());
    EXPECT_LT(distanceTo(file.scene, file.scene.view->eye, file.scene.view->at - file.scene.view->eye), 30);
  }
}

TEST_F(Toml, TheCameraLightsAndSkyKeepTheirValues) {
  const cScene scene = sceneOf(
      "\xEF\xBB\xBFversion = 1\r\nup = [0, 0, 2]\rambient = 0.25\n[[sphere]]\nradius = 1\n"
      "[camera]\neye = [1, 2, 3]\nat = [0, 1, 0]\nfov = 90\nsize = [30, 20]\naperture = 0.5\nfocus = "
      "4\nexposure = -1\n"
      "[[sun]]\nfrom = [0, 3, 0]\nshadows = false\n[[light]]\nposition = [4, 5, 6]\ncolor = "
      "'#FF0000'\nstrength = 2\n"
      "[sky]\nhorizon = 1\nzenith = [0, 0, 1]\nstrength = 3\n");
  const cView view = scene.view.value();
  EXPECT_THAT((std::array{view.eye, view.at, view.up}),
              ElementsAre(cVector(1, 2, 3), cVector::Y, cVector::Z));
  EXPECT_FLOAT_EQ(view.fov, pi / 2);
  EXPECT_EQ(std::tuple(view.width, view.height, view.lens, view.exposure),
            std::tuple(30, 20, cLens{0.5F, 4}, -1));
  EXPECT_THAT(scene.lights, ElementsAre(cLight{cVector::Y, cColor::gray(1), true, false},
                                        cLight::point({4, 5, 6}, {2, 0, 0})));
  EXPECT_THAT((std::array{scene.ambient, scene.sky.horizon, scene.sky.zenith}),
              ElementsAre(cColor::gray(0.25F), cColor::gray(3), cColor{0, 0, 3}));
  EXPECT_FALSE(scene.sky.isBackdrop);
  EXPECT_TRUE(sceneOf(ball).sky.isBackdrop);
  // A camera with no eye backs off until the unit sphere fits: 1 / sin(5°) is 11.5.
  EXPECT_NEAR(length(sceneOf(ball + "[camera]\nfov = 10").view->eye), 12.5, 1);
}

TEST_F(Toml, MaterialsAreNamedOrInline) {
  const auto materialOf = [&](const std::string& text) {
    const cScene scene = sceneOf(ball + "material = " + text);
    return scene.materials.at(scene.objects.at(0).material);
  };
  EXPECT_EQ(materialOf("'x'\n[material.a]\n[material.x]\ntype = 'metal'\ncolor = 0.5\nroughness = 0.25"),
            cMaterial::metal(cColor::gray(0.5F), 0.25F));
  EXPECT_EQ(materialOf("{ type = 'glass', index = 1.25 }"), cMaterial::glass(1.25F));
  EXPECT_EQ(materialOf("{ type = 'glowing', color = [1, 0.5, 0], strength = 8 }"),
            cMaterial::glowing({8, 4, 0}));
  EXPECT_EQ(materialOf("{ type = 'plastic', color = '#00ff00' }"), cMaterial::plastic({0, 1, 0}));
  EXPECT_NEAR(materialOf("{ color = '#BCBCBC' }").color.g, 0.503, 1e-3);
  EXPECT_EQ(*materialOf("{ checker = [0, 1], squares = 4 }").texture,
            cTexture::checker({}, cColor::gray(1), 4));
  writeImage(folder / "blue.png", cImage{1, 1, packPixel(0, 0, 255)});
  EXPECT_EQ(materialOf("{ texture = 'blue.png' }").texture->at({}), (cColor{0, 0, 1}));
}

TEST_F(Toml, ShapesAreWhereTheyAreSaidToBe) {
  const std::vector<std::pair<std::string, float>> heights{
      {"[[sphere]]\ncenter = [0, 1, 0]\nradius = 2", 3},
      {"[[box]]\ncenter = [0, 1, 0]\nsize = [1, 6, 1]", 4},
      {"[[box]]\nmin = [-1, 0, -1]\nmax = [1, 5, 1]", 5},
      {"[[plane]]\npoint = [0, 2, 0]\nnormal = [0, 9, 0]", 2},
      {"[[cylinder]]\ntop = [0, 2, 0]\nradius = 1", 2},
      {"[[cylinder]]\ntop = [0, 2, 0]\nradius = 1\nopen = true", -infinity},
      {"[[cone]]\nbase = [0.5, 0, 0]\ntop = [0.5, 2, 0]\nradius = 1", 1},
      {"[[cone]]\ntop = [0, 2, 0]\nradius = 1\ntop_radius = 0.5", 2},
      {"[[triangle]]\ncorners = [[-1, 1, -1], [1, 1, -1], [0, 1, 1]]", 1},
      {"[quad]\ncorners = [[-1, 0, -1], [1, 0, -1], [1, 4, 1], [-1, 4, 1]]", 2}};
  for (const auto& [shape, height] : heights) {
    EXPECT_FLOAT_EQ(10 - distanceTo(sceneOf(start + shape), {0, 10, 0}, -cVector::Y), height) << shape;
  }
}

TEST_F(Toml, ScalingComesFirstThenTurningThenMoving) {
  const auto whereXGoes = [&](const std::string& keys) {
    return sceneOf(ball + keys).objects.at(0).transform.point(cVector::X);
  };
  EXPECT_EQ(whereXGoes("translate = [0, 0, 5]\nrotate = [90, 0, 90]\nscale = [2, 1, 1]"), cVector(0, 2, 5));
  EXPECT_EQ(whereXGoes("transform = [{ translate = [1, 0, 0] }, { rotate = [0, 90, 0] }, { scale = 3 }]"),
            cVector(0, 0, -6));
}

TEST_F(Toml, AFarSceneKeepsItsDetail) {
  const cScene scene =
      sceneOf(start +
              "[[sphere]]\ncenter = [5000000.003, 0, 0]\nradius = 0.001\n"
              "[[sphere]]\ntranslate = [5000000, 0, 0]\nradius = 0.001\n[camera]\neye = [5000000.01, 0, 0]");
  EXPECT_NEAR(distanceTo(scene, scene.view->eye, -cVector::X), 0.006, 1e-7);
}

TEST_F(Toml, MeshesAreReadOnceAndKeepOrLoseTheirMaterials) {
  put("m.mtl", "newmtl a\nKd 1 0 0\nnewmtl b\nKd 0 1 0\n");
  put("m.obj", "mtllib m.mtl\nv 0 0 0\nv 8 0 0\nv 0 4 0\nusemtl a\nf 1 2 3\nusemtl b\nf 3 2 1\n");
  put("w.xyz", "2\n\nH 0 0 0\nH 0.74 0 0\n");
  const cSceneFile file = read("a.toml", start +
                                             "[[mesh]]\nfile = 'm.obj'\n[[sphere]]\nradius = 1\n"
                                             "[[mesh]]\nfile = './m.obj'\nfit = 2\nmaterial = { color = 1 }\n"
                                             "[[mesh]]\nfile = 'w.xyz'\nstyle = 'sticks'\n");
  const auto& [objects, materials] = std::pair{file.scene.objects, file.scene.materials};
  ASSERT_EQ(objects.size(), 4U);
  EXPECT_EQ(objects[0].geometry(), objects[2].geometry());
  EXPECT_EQ(materials.at(objects[0].material + 1).color, (cColor{0, 1, 0}));
  EXPECT_EQ(materials.at(objects[2].material + 1).color, cColor::gray(1));
  EXPECT_EQ(objects[2].transform.point({8, 0, 0}), cVector(1, -0.5F, 0));
  EXPECT_EQ(objects[3].geometry()->cones.size(), 1U);
  EXPECT_THAT(file.inputs,
              ElementsAre(folder / "a.toml", folder / "m.obj", folder / "m.mtl", folder / "w.xyz"));
}

TEST_F(Toml, APanoramaIsAnInputAndHasNoNan) {
  cFloatImage panorama{4, 1, cColor::gray(std::nanf(""))};
  panorama.at(1, 0) = {50, -1, 1};
  writeImage(folder / "sky.pfm", panorama);
  const cSceneFile file = read("a.toml", ball + "[sky]\npanorama = 'sky.pfm'\nstrength = 2\nturn = 90");
  EXPECT_THAT(file.scene.sky.environment->pixels(),
              ElementsAre(cColor{100, 0, 2}, cColor{}, cColor{}, cColor{}));
  EXPECT_EQ(file.inputs.back(), folder / "sky.pfm");
}

TEST_F(Toml, EachMistakeGetsItsLineAndItsLikelyFix) {
  put("teapot.obj", "v 0 0 0\nf 1 1 9\n");
  ASSERT_EQ(mkfifo((folder / "pipe.obj").c_str(), 0600), 0);
  std::filesystem::create_symlink("/dev/null", folder / "device.png");
  std::string endless = "a";
  for (int part = 0; part < 100000; ++part) endless += ".a";
  const std::vector<std::tuple<std::string, int, std::string>> mistakes{
      {"[[sphere]]\nradius = 1", 1, "version = 1"},
      {"version = 2\n[[torus]]", 1, "'version' must be 1"},
      {start, 0, "nothing to draw"},
      {start + "[[shpere]]", 2, "did you mean 'sphere'?"},
      {start + "[[lights]]", 2, "did you mean 'light'?"},
      {start + "[[sphere]]", 2, "add a line such as radius = "},
      {start + "[[sphere]]\nradius = '1'", 3, "leave the quotes out"},
      {start + "[[sphere]]\nradius = -1", 3, "must be above 0, not -1"},
      {start + "[[sphere]]\nradius = nan", 3, "not nan"},
      {start + "[[sphere]]\nradius = .5", 3, "as in 0.5"},
      {start + "[[sphere]]\nradius = 1.", 3, "as in 0.5"},
      {start + "[[sphere]]\nradius = 1,5", 3, "a decimal mark is a point"},
      {start + "[sphere]\n[sphere]", 3, "double brackets"},
      {start + endless + " = 1", 2, "too many parts"},
      {ball + "centre = [0, 0, 0]", 4, "did you mean 'center'?"},
      {ball + "position = [0, 0, 0]", 4, "use 'center', 'radius'"},
      {ball + "center = [0, 0]", 4, "three numbers, as in [0, 1.5, -2], not a list of 2"},
      {ball + "center = [0 0 0]", 4, "write a list as in"},
      {ball + "center = [\n0,\n'x', 0]", 6, "must be a number"},
      {ball + "ambient = 0.1", 4, "move it above"},
      {ball + "scale = [1, 0, 1]", 4, "a scale of 0"},
      {ball + "transform = [{ scale = 1e15 }, { scale = 1e15 }]", 2, "scaled too far"},
      {ball + "transform = []\nscale = 2", 5, "does not go with 'transform'"},
      {ball + "material = 'glod'\n[material.gold]", 4, "did you mean 'gold'?"},
      {ball + "material = gold", 4, "quotes"},
      {ball + "[material]\ncolor = 1", 4, "as in [material.gold]"},
      {ball + "[material.a]\ncolor = #FF0000", 5, "quotes"},
      {ball + "material = { type = 'metl' }", 4, "did you mean 'metal'?"},
      {ball + "material = { roughness = 0.5 }", 4, "set type = \"metal\""},
      {ball + "material = { color = [255, 0, 0] }", 4, "#RRGGBB"},
      {ball + "material = { color = '#12345G' }", 4, "a color such as"},
      {ball + "material = { texture = 'device.png' }", 4, "not a regular file"},
      {ball + "material = { texture = \"maps\\tile.png\" }", 4, "with / between"},
      {ball + "[camera]\neye = [0, 0, 0]", 5, "must differ"},
      {ball + "[camera]\nfov = 180", 5, "not 180"},
      {ball + "[camera]\nsize = [60000, 60000]", 5, "too large"},
      {ball + "[[sun]]\nfrom = [0, 0, 0]", 5, "is a direction"},
      {ball + "[sky]\ncolor = 1\nzenith = 1", 6, "does not go with"},
      {start + "[[box]]\nmin = [0, 2, 0]\nmax = [1, 1, 1]", 4, "must be above 'min'"},
      {start + "[[quad]]\ncorners = [[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 1, 0]]", 3, "the sides cross"},
      {start + "[[mesh]]\nfile = 'teapto.obj'", 3, "did you mean 'teapot.obj'?"},
      {start + "[[mesh]]\n\nfile = 'teapot.obj'", 2, "the index 9 is out of range"},
      {start + "[[mesh]]\nfile = 'a.toml'", 3, "cannot hold itself"},
      {start + "[[mesh]]\nfile = 'pipe.obj'", 3, "not a regular file"}};
  for (const auto& mistake : mistakes) {
    const auto& [text, line, fix] = mistake;
    EXPECT_THAT(errorOf([&] { sceneOf(std::get<0>(mistake)); }),
                AllOf(StartsWith(std::to_string(line) + ": "), HasSubstr(fix)))
        << text.substr(0, 200);
  }
}

TEST_F(Toml, AWatchSeesAMissingMeshTurnUp) {
  cFileWatch watch;
  const auto scene = put("a.toml", start + "[[mesh]]\nfile = 'later.obj'");
  EXPECT_THROW(loadScene(scene, {.onInput = [&](const auto& input) { watch.add(input); }}), cError);
  EXPECT_FALSE(watch.hasChanged());
  put("later.obj", "");
  EXPECT_TRUE(watch.hasChanged());
}

}  // namespace
}  // namespace raywick
