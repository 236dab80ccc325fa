#include "io/toml_looks.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/input_file.hpp"
#include "io/named_files.hpp"
#include "raywick/base/words.hpp"
#include "raywick/image/image_file.hpp"

namespace raywick {
namespace {

namespace fs = std::filesystem;
using cKind = cTomlValue::cKind;

/// The limit for a strength, and for a panorama's pixels. The sun is about 100,000 times as bright as a wall.
constexpr double brightestLight = 1e9;

/// Well past diamond's 2.42, and silicon's 4.
constexpr double highestIndex = 10;

/// The values of `type`.
enum class cType : std::uint8_t { matte, plastic, metal, glass, glowing };

cNames keysOf(cType type) {
  switch (type) {
    case cType::matte:
    case cType::plastic:
      return {"type", "color", "texture", "checker", "squares"};
    case cType::metal:
      return {"type", "color", "roughness"};
    case cType::glass:
      return {"type", "color", "index"};
    default:
      return {"type", "color", "strength"};
  }
}

cColor hexColorOf(const cTomlValue& value) {
  const std::string& text = value.letters;
  const char* const end = text.data() + text.size();
  cPixel levels = 0;
  if (text.size() != 7 || text.front() != '#' || std::from_chars(&text[1], end, levels, 16).ptr != end) {
    throw value.mustBe("a color such as \"#FF8000\" or [1, 0.2, 0]");
  }
  return toColor(levels);
}

cColor colorOr(const cTomlValue& table, std::string_view key, const cColor& usual) {
  const cTomlValue* const value = table.find(key);
  return value != nullptr ? colorOf(*value) : usual;
}

float strengthOf(const cTomlValue& table) {
  return static_cast<float>(table.numberOr("strength", 1, 0, brightestLight));
}

}  // namespace

cColor colorOf(const cTomlValue& value) {
  if (value.kind == cKind::text) return hexColorOf(value);
  const auto channel = [](const cTomlValue& part) {
    if (part.kind == cKind::number && part.amount > 1) {
      throw part.error(inQuotes(part.key) +
                       " must be from 0 to 1: write levels up to 255 as \"#RRGGBB\", and give a bright light "
                       "a 'strength'");
    }
    return static_cast<float>(part.number(0, 1));
  };
  if (value.kind == cKind::number) return cColor::gray(channel(value));
  const auto parts = value.list(3, "a color such as \"#FF8000\" or [1, 0.2, 0]");
  return {channel(parts[0]), channel(parts[1]), channel(parts[2])};
}

cColor lightOf(const cTomlValue& table) {
  return colorOr(table, "color", cColor::gray(1)) * strengthOf(table);
}

fs::path pathOf(const cTomlValue& value) {
  // In double quotes, TOML reads the \t of "maps\tile.png" as a tab.
  if (value.text().empty() ||
      std::ranges::any_of(value.letters, [](unsigned char letter) { return letter < ' '; })) {
    throw value.mustBe("a file's name, with / between its folders");
  }
  return namedBy(*value.file, value.letters);
}

std::string nearestFileTo(const fs::path& path) {
  std::error_code failed;
  if (fs::exists(path, failed)) return "";
  std::vector<std::string> names;
  fs::directory_iterator entry{path.has_parent_path() ? path.parent_path() : ".", failed};
  for (; entry != fs::end(entry); entry.increment(failed)) names.push_back(entry->path().filename().string());
  std::ranges::sort(names);
  const std::string fix = suggestionFor(path.filename().string(), {names.begin(), names.end()});
  return fix.ends_with('?') ? "; " + fix : "; a name is relative to the scene's folder";
}

/// Lists @p picture as an input, and checks that it can be opened. @return Whether its pixels are needed.
bool cTomlLooks::needs(const fs::path& picture) {
  noteInput(file, picture, options);
  const cInputFile isReadable{picture};
  return options.readsPictures;
}

std::shared_ptr<const cTexture> cTomlLooks::pictureOf(const cTomlValue& name) {
  return readNamed(name, [this](const fs::path& path) {
    const auto [entry, isNew] = pictures.try_emplace(path.lexically_normal());
    if (isNew && needs(path)) entry->second = std::make_shared<cTexture>(cTexture::image(readImage(path)));
    return entry->second;
  });
}

/// The matte part: a color, and perhaps a pattern that it tints.
cMaterial cTomlLooks::paint(const cTomlValue& table) {
  table.exclude("texture", {"checker", "squares"});
  cMaterial material;
  if (const cTomlValue* const name = table.find("texture")) {
    material = {.color = cColor::gray(1), .texture = pictureOf(*name)};
  } else if (table.find("checker") != nullptr || table.find("squares") != nullptr) {
    const std::string example = R"(["#FFFFFF", "#202020"])";
    const auto colors = table.require("checker", example).list(2, "two colors, as in " + example);
    const cTomlValue* const squares = table.find("squares");
    material = cMaterial::textured(
        cTexture::checker(colorOf(colors[0]), colorOf(colors[1]),
                          squares != nullptr ? static_cast<float>(squares->positive()) : 1));
  }
  material.color = colorOr(table, "color", material.color);
  return material;
}

cMaterial cTomlLooks::materialOf(const cTomlValue& table) {
  table.allowOnly({"type", "color", "texture", "checker", "squares", "roughness", "index", "strength"},
                  "a material");
  const cNames types{"matte", "plastic", "metal", "glass", "glowing"};
  const cTomlValue* const typeName = table.find("type");
  const std::size_t chosen = typeName != nullptr ? typeName->choice(types) : 0;
  for (const cTomlValue& item : table.items) {
    const auto takesIt = [&](std::size_t type) {
      return std::ranges::count(keysOf(static_cast<cType>(type)), item.key) > 0;
    };
    if (takesIt(chosen)) continue;
    std::size_t fitting = 0;
    while (!takesIt(fitting)) ++fitting;
    throw item.error("a material of the type " + inQuotes(types[chosen]) + " has no " + inQuotes(item.key) +
                     ": remove it, or set type = \"" + std::string{types[fitting]} + '"');
  }

  switch (static_cast<cType>(chosen)) {
    case cType::matte:
      return paint(table);
    case cType::plastic: {
      const cMaterial matte = paint(table);
      cMaterial plastic = cMaterial::plastic(matte.color);
      plastic.texture = matte.texture;
      return plastic;
    }
    case cType::metal:
      return cMaterial::metal(colorOr(table, "color", cColor::gray(0.9F)),
                              static_cast<float>(table.numberOr("roughness", 0, 0, 1)));
    case cType::glass: {
      cMaterial glass =
          cMaterial::glass(static_cast<float>(table.numberOr("index", 1.5, 1 / highestIndex, highestIndex)));
      glass.transmission = glass.transmission * colorOr(table, "color", cColor::gray(1));
      return glass;
    }
    default:
      return cMaterial::glowing(lightOf(table));
  }
}

cSky cTomlLooks::skyOf(const cTomlValue& table) {
  table.allowOnly({"color", "horizon", "zenith", "panorama", "turn", "strength", "backdrop"}, "the sky");
  table.exclude("color", {"horizon", "zenith", "panorama", "turn"});
  table.exclude("horizon", {"panorama", "turn"});
  table.exclude("zenith", {"panorama", "turn"});
  const float strength = strengthOf(table);
  cSky sky;
  if (table.find("panorama") != nullptr || table.find("turn") != nullptr) {
    const double turns = table.numberOr("turn", 0, -360, 360) / 360;
    cFloatImage panorama = readNamed(table.require("panorama", "\"sky.hdr\""), [this](const fs::path& path) {
      return needs(path) ? readFloatImage(path) : cFloatImage{1, 1};
    });
    for (cColor& light : panorama.pixels()) {
      const auto usable = [strength](float channel) {
        return channel > 0 ? minimum(channel, static_cast<float>(brightestLight)) * strength : 0;
      };
      light = {usable(light.r), usable(light.g), usable(light.b)};
    }
    // Seen from inside, the columns run clockwise. So a counterclockwise turn slides them to the left.
    const long slide = std::lround((turns - std::floor(turns)) * panorama.width());
    for (int y = 0; y < panorama.height(); ++y) {
      cColor* const row = &panorama.at(0, y);
      std::rotate(row, row + slide, row + panorama.width());
    }
    sky.environment = std::make_shared<const cFloatImage>(std::move(panorama));
  } else if (table.find("horizon") != nullptr || table.find("zenith") != nullptr) {
    sky.horizon = colorOf(table.require("horizon", "\"#E8EEF4\"")) * strength;
    sky.zenith = colorOf(table.require("zenith", "\"#5A8FD8\"")) * strength;
  } else {
    sky = cSky::plain(colorOf(table.require("color", "\"#A0C0F0\"")) * strength);
  }
  sky.isBackdrop = table.truthOr("backdrop", false);
  return sky;
}

}  // namespace raywick
