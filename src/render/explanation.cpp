#include "raywick/render/explanation.hpp"

#include <locale>
#include <sstream>

#include "raywick/math/print.hpp"

namespace raywick {
namespace {

/// Past this many, the colors of further samples would only bury the result.
constexpr std::size_t mostSamplesListed = 16;

/// Enough to follow the sums by hand. A model that is far from zero needs more for its places.
constexpr int digits = 5;
constexpr int digitsFarFromZero = 12;

std::ostream& operator<<(std::ostream& out, const cColor& color) {
  return out << '(' << color.r << ", " << color.g << ", " << color.b << ')';
}

class cWriter {
 public:
  explicit cWriter(const cVectorD& sceneOrigin) : origin(sceneOrigin) {
    out.imbue(std::locale::classic());
    out.precision(digits);
  }

  void writeRay(const std::vector<cExplainedRay>& rays, std::size_t index, const std::string& indent) {
    constexpr std::array kinds{"eye", "mirror", "refracted", "scattered"};
    const cExplainedRay& ray = rays[index];
    out << indent << kinds[static_cast<std::size_t>(ray.kind)] << " ray from " << placeText(ray.ray.start)
        << " along " << ray.ray.dir << ", weight " << ray.weight << '\n';
    const std::string inner = indent + "  ";
    if (ray.hit) {
      writeHit(ray, inner);
    } else {
      out << inner << "misses everything: sky " << ray.sky << '\n';
    }
    out << inner << "light " << ray.light() << ", which adds " << ray.light() * ray.weight << '\n';
    for (std::size_t child = index + 1; child < rays.size(); ++child) {
      if (rays[child].parent == index) writeRay(rays, child, inner);
    }
  }

  std::ostringstream out;

 private:
  std::string placeText(const cVector& place) const {
    cWriter text{origin};
    if (origin != cVectorD::O) text.out.precision(digitsFarFromZero);
    text.out << place.as<double>() + origin;
    return text.out.str();
  }

  void writeWhat(const cHit& hit) {
    out << "object " << hit.object << ", primitive " << hit.primitive << ", at distance " << hit.distance;
  }

  void writeHit(const cExplainedRay& ray, const std::string& indent) {
    const cHit& hit = ray.hit.value_or(cHit{});
    out << indent << "hits ";
    writeWhat(hit);
    out << ", on its " << (dot(hit.faceNormal, hit.dir) > 0 ? "back" : "front") << '\n';
    out << indent << "position " << placeText(hit.position) << ", normal " << hit.normal << ", uv ("
        << hit.uv.u << ", " << hit.uv.v << ")\n";
    out << indent << "material " << hit.material << ", color " << ray.surface << '\n';
    if (ray.glow != cColor{}) out << indent << "glow " << ray.glow << '\n';
    if (ray.ambient != cColor{}) out << indent << "ambient " << ray.ambient << '\n';
    for (const cLightTerm& term : ray.lights) writeTerm(term, facing(hit.dir, hit.normal), indent);
  }

  void writeTerm(const cLightTerm& term, const cVector& normal, const std::string& indent) {
    out << indent;
    if (term.kind == cLightKind::sky) {
      out << "sky";
    } else {
      out << (term.kind == cLightKind::lamp ? "light " : "glow of object ") << term.number;
    }
    out << " toward " << term.dir << ": ";
    if (term.visibility == cVisibility::lit) {
      out << "matte " << term.matte << ", highlight " << term.highlight;
    } else if (term.visibility == cVisibility::blocked) {
      out << "blocked";
    } else {
      out << (dot(term.dir, normal) > 0 ? "none of it goes back along the ray" : "the surface faces away");
    }
    if (term.blocker) {
      out << " by ";
      writeWhat(*term.blocker);
    }
    out << '\n';
  }

  cVectorD origin;
};

}  // namespace

cColor cExplainedRay::light() const {
  cColor sum = sky + glow + ambient;
  for (const cLightTerm& term : lights) sum += term.matte + term.highlight;
  return sum;
}

std::string toText(const cExplanation& explanation, const cVectorD& origin, std::size_t trees) {
  cWriter writer{origin};
  std::ostream& out = writer.out;
  const std::size_t count = explanation.samples.size();
  out << "pixel " << explanation.place.x << ',' << explanation.place.y << '\n';
  const std::size_t listed = std::min(count, std::max(trees, mostSamplesListed));
  for (std::size_t index = 0; index < listed; ++index) {
    const cExplainedSample& sample = explanation.samples[index];
    out << "sample " << index + 1 << " of " << count << ": " << sample.color << '\n';
    if (index < trees && !sample.rays.empty()) writer.writeRay(sample.rays, 0, "  ");
  }
  if (listed < count) out << "and " << count - listed << " more\n";
  out << "color " << explanation.color << " in linear light, " << redOf(explanation.pixel) << ' '
      << greenOf(explanation.pixel) << ' ' << blueOf(explanation.pixel) << " in the picture\n";
  return writer.out.str();
}

}  // namespace raywick
