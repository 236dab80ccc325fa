#include "io/mtl.hpp"

#include <algorithm>
#include <cmath>

#include "io/named_files.hpp"

namespace raywick {
namespace {

/// Many programs give this `Ks` to everything that is not metal.
constexpr float usualSpecular = 0.5F;

/// From this `Ns` on, a surface is smooth enough to show a picture of its surroundings.
constexpr float polishedShine = 100;

/// The top of the range of `Ns`, which stands for a perfect mirror.
constexpr float mirrorShine = 1000;

float readAmount(cLineReader& reader, std::string_view what, double most) {
  return static_cast<float>(std::clamp(reader.number(what), 0.0, most));
}

/// One number stands for all three.
std::optional<cColor> readColor(cLineReader& reader, std::string_view what) {
  if (const std::string form = lowercase(reader.peekWord()); form == "spectral" || form == "xyz") {
    reader.warn("a color in the form " + inQuotes(form) + " is skipped: only r g b is read");
    return std::nullopt;
  }
  const float red = readAmount(reader, what, maxInputCoordinate);
  if (reader.atLineEnd()) return cColor::gray(red);
  return cColor{red, readAmount(reader, what, maxInputCoordinate),
                readAmount(reader, what, maxInputCoordinate)};
}

/// A color that says how much of the light is given back, which cannot be more than all.
std::optional<cColor> readShares(cLineReader& reader, std::string_view what) {
  std::optional<cColor> color = readColor(reader, what);
  if (!color) return color;
  if (brightest(*color) > brightestFraction) {
    reader.warn(std::string{what} + " has a value above 2, so it is read as running from 0 to 255");
    color = *color * (1.0F / 255);
  }
  return cColor{minimum(color->r, 1.0F), minimum(color->g, 1.0F), minimum(color->b, 1.0F)};
}

/// Reads the one to three numbers of `-o`, `-s` or `-t`.
cUv readUv(cLineReader& reader, float usualV) {
  const auto next = [&] {
    return static_cast<float>(
        limited(reader.number("a texture's option"), -maxInputCoordinate, maxInputCoordinate));
  };
  cUv uv{next(), usualV};
  if (toNumber(reader.peekWord())) uv.v = next();
  if (toNumber(reader.peekWord())) next();
  return uv;
}

std::optional<cMtlTexture> readTexture(cLineReader& reader) {
  constexpr std::array<std::string_view, 10> withOneValue{
      "-blendu", "-blendv", "-bm", "-boost", "-cc", "-clamp", "-colorspace", "-imfchan", "-texres", "-type"};
  cMtlTexture texture{.place = {reader.path(), reader.lineNumber()}};
  while (true) {
    const std::string option = lowercase(reader.peekWord());
    const bool hasNumbers = option == "-s" || option == "-o" || option == "-t" || option == "-mm";
    if (!hasNumbers && std::ranges::count(withOneValue, option) == 0) break;
    reader.word();
    if (!hasNumbers) {
      reader.word();
    } else if (option == "-s") {
      texture.scale = readUv(reader, 1);
    } else if (const cUv value = readUv(reader, 0); option == "-o") {
      texture.offset = value;
    }
  }
  const std::string name = readName(reader);
  if (name.empty()) return std::nullopt;
  texture.path = findExported(reader.path(), name);
  if (std::error_code unknown; !std::filesystem::exists(texture.path, unknown)) {
    texture.path = findExported(reader.path(), beforeComment(name));
  }
  return texture;
}

bool namesPicture(std::string_view keyword) {
  constexpr std::array<std::string_view, 5> others{"bump", "decal", "disp", "norm", "refl"};
  return keyword.starts_with("map_") || std::ranges::count(others, keyword) > 0;
}

void readStatement(cLineReader& reader, const std::string& keyword, cMtl& mtl) {
  if (keyword == "kd") {
    mtl.diffuse = readShares(reader, "Kd");
  } else if (keyword == "ks") {
    mtl.specular = readShares(reader, "Ks").value_or(cColor{});
  } else if (keyword == "ke") {
    mtl.glow = readColor(reader, "Ke").value_or(cColor{});
  } else if (keyword == "ns") {
    mtl.shine = readAmount(reader, "Ns", maxInputCoordinate);
  } else if (keyword == "ni") {
    mtl.index = readAmount(reader, "Ni", maxInputCoordinate);
  } else if (keyword == "d") {
    if (reader.peekWord() == "-halo") reader.word();
    mtl.dissolve = readAmount(reader, "d", 1);
    if (mtl.dissolve == 0) reader.warn("'d 0' makes a material wholly see-through: 'd 1' is opaque");
  } else if (keyword == "tr") {
    mtl.transparency = readAmount(reader, "Tr", 1);
  } else if (keyword == "illum") {
    mtl.model = static_cast<std::int64_t>(readAmount(reader, "illum", maxInputCoordinate));
  } else if (namesPicture(keyword)) {
    const std::optional<cMtlTexture> texture = readTexture(reader);
    if (texture) mtl.pictures.push_back(texture->path);
    if (keyword == "map_kd") mtl.texture = texture;
  }
}

float opacityOf(const cMtl& mtl, const cColor& color) {
  // MeshLab writes a lone `Tr 1` for what is opaque.
  const float given = mtl.dissolve.value_or(mtl.transparency < 1 ? 1 - mtl.transparency : 1);
  // These two models refract. With no opacity to go by, what they do not scatter passes through.
  return given == 1 && (mtl.model == 6 || mtl.model == 7) ? brightest(color) : given;
}

bool mirrors(const cMtl& mtl, const cColor& color) {
  if (mtl.model == 3 || mtl.model == 5 || mtl.model == 8) return brightest(mtl.specular) > 0;
  // Something polished that has all its color in `Ks` is metal, and would otherwise be black.
  return color == cColor{} && brightest(mtl.specular) > usualSpecular && mtl.shine >= polishedShine;
}

/// The lobe of the exponent n is about √(2 / (n + 2)) wide, and a width is the square of a roughness.
float roughnessOf(float shine) { return shine < mirrorShine ? std::sqrt(std::sqrt(2 / (shine + 2))) : 0; }

}  // namespace

std::string readName(cLineReader& reader) {
  const std::string_view rest = reader.restOfLine();
  while (!reader.atLineEnd() && reader.peekWord() != "#") reader.word();
  std::string name{trimmed(rest.substr(0, rest.size() - reader.restOfLine().size()))};
  reader.skipRestOfLine();
  return name;
}

std::string beforeComment(std::string_view name) {
  return std::string{trimmed(name.substr(0, name.find('#')))};
}

cMaterial cMtl::material(const std::shared_ptr<const cTexture>& picture) const {
  cMaterial made{.texture = picture, .glow = glow};
  // Programs that show a texture in place of `Kd` leave that out, or black.
  if (diffuse && (!texture || *diffuse != cColor{})) {
    made.color = *diffuse;
  } else if (picture) {
    made.color = cColor::gray(1);
  }
  // An exponent of 0 is written for no highlight. Taken at its word, it would wash everything out.
  made.shine = shine.value_or(made.shine);
  if (model >= 2 && made.shine >= 1) made.highlight = brightest(specular);

  const float opacity = opacityOf(*this, made.color);
  made.transmission = cColor::gray(1 - opacity);
  made.fresnel = opacity < 1 && (model == 4 || model == 6 || model == 7);
  if (!made.fresnel) {
    made.refractiveIndex = 1;
  } else if (index && std::isnormal(*index)) {
    made.refractiveIndex = *index;
  }
  if (mirrors(*this, made.color)) {
    made.mirror = specular * opacity;
    made.roughness = shine > 0 ? roughnessOf(*shine) : 0;
    // Together they must not give back more light than they get.
    const float room = 1 - brightest(specular);
    if (brightest(made.color) > room) made.color = made.color * (room / brightest(made.color));
  }
  made.color = made.color * opacity;
  return made;
}

std::vector<cMtl> readMtl(cLineReader& reader) {
  std::vector<cMtl> materials;
  while (reader.nextFilledLine()) {
    const std::string keyword = lowercase(reader.word());
    if (keyword == "newmtl") {
      materials.push_back({.name = readName(reader)});
    } else if (!materials.empty()) {
      readStatement(reader, keyword, materials.back());
    }
  }
  return materials;
}

}  // namespace raywick
