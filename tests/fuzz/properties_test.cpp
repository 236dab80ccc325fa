// What must hold for any file, tried on inputs that a seeded generator makes from our own.
#include <gtest/gtest.h>

#include <random>

#include "parsers.hpp"
#include "raywick/base/file.hpp"
#include "raywick/raywick.hpp"
#include "support/scratch.hpp"

namespace raywick {
namespace {

/// @p text after one of the things that happen to files: a wrong number, a lost or doubled part, a bad byte.
std::string damaged(std::string text, std::mt19937& dice) {
  constexpr std::array oddNumbers{"0",     "-1",    "3",    "0.5",  "-0.0",  "65536", "4294967296",
                                  "1e-46", "1e-30", "1e-9", "9e14", "-9e14", "1e38",  "1e308"};
  if (text.empty()) return text;
  const std::size_t at = dice() % text.size();
  const std::size_t lineStart = text.rfind('\n', at) + 1;
  const std::size_t lineLength = std::min(text.find('\n', lineStart), text.size()) + 1 - lineStart;
  switch (dice() % 8) {
    case 0:
      return text.substr(0, at);
    case 1:
      return text.erase(lineStart, lineLength);
    case 2:
      return text.insert(lineStart, text.substr(lineStart, lineLength));
    case 3:
      return text.replace(at, 1, 1, static_cast<char>(dice()));
    default:
      const std::size_t digit = std::min(text.find_first_of("0123456789", at), text.size());
      const std::size_t start = std::min(digit, text.find_last_not_of("-.0123456789", digit) + 1);
      const std::size_t end = text.find_first_not_of(".0123456789", digit);
      return text.replace(start, end - start, oddNumbers[dice() % oddNumbers.size()]);
  }
}

cFloatImage glimpseOf(const cScene& scene, cRenderMode mode = cRenderMode::shaded) {
  cFloatImage picture{8, 6};
  cRenderer{scene, 1}.render(viewOf(scene, picture.aspect()).camera(8, 6), picture, {.mode = mode});
  return picture;
}

void expectPictures(const cScene& scene) {
  for (const cRenderMode mode : {cRenderMode::shaded, cRenderMode::path}) {
    const cFloatImage picture = glimpseOf(scene, mode);
    EXPECT_TRUE(
        std::ranges::none_of(picture.pixels(), [](const cColor& c) { return std::isnan(c.r + c.g + c.b); }));
  }
  wireframe(scene, {.width = 8, .height = 6, .threads = 1});
}

using Format = testing::TestWithParam<std::string>;

TEST_P(Format, ADamagedFileIsRefusedOrGivesPictures) {
  const cParser parser{GetParam()};
  const std::vector<std::filesystem::path> seeds = seedFiles(GetParam());
  std::mt19937 dice{1};
  const char* const asked = std::getenv("RAYWICK_DAMAGED_FILES");
  const std::size_t rounds = asked != nullptr ? std::stoul(asked) : 200;
  std::size_t accepted = 0;
  for (std::size_t round = 0; round < rounds; ++round) {
    std::string text = readFile(seeds[round % seeds.size()]);
    for (std::size_t blow = 0; blow <= round % 3; ++blow) text = damaged(text, dice);
    SCOPED_TRACE(text);
    EXPECT_NO_THROW({
      const cParsed parsed = parser.parse(text);
      if (parsed.isAccepted) ++accepted;
      if (parsed.scene) expectPictures(*parsed.scene);
    });
  }
  EXPECT_GT(accepted, 0U);
  EXPECT_LT(accepted, rounds);
}

TEST_P(Format, HowATextIsSavedChangesNothing) {
  const cParser parser{GetParam()};
  for (const std::filesystem::path& seed : seedFiles(GetParam())) {
    SCOPED_TRACE(seed);
    std::string text = readFile(seed);
    const cParsed plain = parser.parse(text);
    ASSERT_TRUE(plain.isAccepted);
    if (!plain.scene || text.find('\0') != std::string::npos) continue;
    std::erase(text, '\r');
    for (const char* const lineEnd : {"\r\n", "\r", " \t\n"}) {
      std::string saved = "\xEF\xBB\xBF";
      for (const char letter : text) saved += letter == '\n' ? lineEnd : std::string{letter};
      EXPECT_TRUE(glimpseOf(parser.parse(saved).scene.value()) == glimpseOf(*plain.scene));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Each, Format,
                         testing::Values("cub", "fdf", "mtl", "nff", "obj", "pdb", "ppm", "replay", "sff",
                                         "stl", "toml", "txt", "xyz"),
                         [](const auto& format) { return format.param; });

using RoundTrip = cScratchTest;

TEST_F(RoundTrip, EachMeshFormatGivesBackEveryBitOfRandomTriangles) {
  std::mt19937 dice{1};
  const auto number = [&] {
    return std::ldexp(static_cast<float>(dice()) - 2e9F, -static_cast<int>(dice() % 60));
  };
  std::vector<cVector> corners;
  std::map<std::string, std::string> texts{{"sff", "100\n"}, {"stl", "solid\n"}};
  for (int face = 0; face < 100; ++face) {
    texts["nff"] += "p 3\n";
    texts["sff"] += "3\n";
    texts["stl"] += "facet normal 0 0 0\nouter loop\n";
    for (int corner = 0; corner < 3; ++corner) {
      const cVector& place = corners.emplace_back(cVector{number(), number(), number()});
      std::ostringstream line;
      line << std::setprecision(9) << place.x << ' ' << place.y << ' ' << place.z << '\n';
      texts["nff"] += line.str();
      texts["obj"] += "v " + line.str();
      texts["sff"] += line.str();
      texts["stl"] += "vertex " + line.str();
    }
    texts["obj"] += "f -3 -2 -1\n";
    texts["stl"] += "endloop\nendfacet\n";
  }
  texts["stl"] += "endsolid\n";
  for (const auto& [format, text] : texts) {
    const cScene scene = loadScene(put("random." + format, text));
    const cMesh& mesh = scene.objects.at(0).geometry()->mesh;
    EXPECT_TRUE(std::ranges::equal(mesh.corners, corners, {}, [&](std::uint32_t at) {
      return mesh.vertices[at];
    })) << format;
  }
}

}  // namespace
}  // namespace raywick
