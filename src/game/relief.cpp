#include "game/relief.hpp"

#include <algorithm>
#include <cmath>

#include "raywick/game/dice.hpp"

namespace raywick {
namespace {

float smoothNoise(float x, float y, int count) {
  const float across = (x - std::floor(x)) * static_cast<float>(count);
  const float up = (y - std::floor(y)) * static_cast<float>(count);
  const int column = static_cast<int>(across);
  const int row = static_cast<int>(up);
  const auto along = [&](int line) {
    const float left = scatter(column % count + count, line % count);
    const float right = scatter((column + 1) % count + count, line % count);
    return left + (right - left) * ramp(across - static_cast<float>(column), 0, 1);
  };
  const float below = along(row);
  return below + (along(row + 1) - below) * ramp(up - static_cast<float>(row), 0, 1);
}

/// Where the outline of one shape crosses another, the height jumps on one side only.
float gentler(float before, float after) {
  const float slope = abs(before) < abs(after) ? before : after;
  return std::isfinite(slope) ? slope : 0;
}

}  // namespace

float scatter(int first, int second) {
  const std::uint64_t pair = static_cast<std::uint64_t>(first) << 32 | static_cast<std::uint32_t>(second);
  return static_cast<float>(cDice{pair}.next() >> 40) / (1 << 24);
}

float clouds(float x, float y, int count) {
  return (4 * smoothNoise(x, y, count) + 2 * smoothNoise(x, y, 2 * count + 1) +
          smoothNoise(x, y, 5 * count)) /
         7;
}

float ramp(float value, float from, float to) {
  const float share = limited((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

void cRelief::rework(const std::function<void(float, float, cDab&)>& change) {
  const auto side = static_cast<float>(dabs.width());
  for (int row = 0; row < dabs.height(); ++row) {
    for (int column = 0; column < dabs.width(); ++column) {
      change((static_cast<float>(column) + 0.5F) / side - 0.5F, (static_cast<float>(row) + 0.5F) / side,
             dabs.at(column, row));
    }
  }
}

/// `heightAt(x, y)` is the shape's front between the corners `low` and `high`, or minus infinity beside it.
template <class HeightAt>
void cRelief::press(const cVector& low, const cVector& high, const cPaint& paint, const HeightAt& heightAt) {
  const auto side = static_cast<float>(dabs.width());
  const auto indexOf = [&](float share) { return static_cast<int>(limited(share * side, 0, side - 1)); };
  for (int row = indexOf(low.y); row <= indexOf(high.y); ++row) {
    for (int column = indexOf(low.x + 0.5F); column <= indexOf(high.x + 0.5F); ++column) {
      const float height = heightAt((static_cast<float>(column) + 0.5F) / side - 0.5F,
                                    (static_cast<float>(row) + 0.5F) / side);
      if (height == -infinity) continue;
      cDab& dab = dabs.at(column, row);
      const float melt = minimum(paint.flesh, dab.paint.flesh);
      const float overlap = maximum(melt - abs(height - dab.height), 0);
      if (overlap > 0) {
        // A fillet: the surface swells where the two are nearly level.
        dab.paint.color = mix(dab.paint.color, paint.color, ramp(height - dab.height, -melt, melt));
        dab.height = maximum(height, dab.height) + overlap * overlap / (4 * melt);
      } else if (height > dab.height) {
        dab = {height, paint};
      }
    }
  }
}

void cRelief::ball(const cVector& center, const cVector& radii, const cPaint& paint) {
  press(center - radii, center + radii, paint, [&](float x, float y) {
    const cVector offset{(x - center.x) / radii.x, (y - center.y) / radii.y, 0};
    const float rest = 1 - dot(offset, offset);
    return rest > 0 ? center.z + radii.z * sqrt(rest) : -infinity;
  });
}

void cRelief::limb(const cVector& from, float fromRadius, const cVector& to, float toRadius,
                   const cPaint& paint) {
  const cVector margin = cVector{1, 1, 0} * maximum(fromRadius, toRadius);
  const cVector axis{to.x - from.x, to.y - from.y, 0};
  press(minimum(from, to) - margin, maximum(from, to) + margin, paint, [&](float x, float y) {
    const cVector offset{x - from.x, y - from.y, 0};
    const float share = limited(dot(offset, axis) / dot(axis, axis), 0, 1);
    const cVector aside = offset - axis * share;
    const float radius = std::lerp(fromRadius, toRadius, share);
    const float rest = radius * radius - dot(aside, aside);
    return rest > 0 ? std::lerp(from.z, to.z, share) + sqrt(rest) : -infinity;
  });
}

void cRelief::block(const cVector& center, const cVector& reach, const cPaint& paint) {
  press(center - reach, center + reach, paint, [&](float x, float y) {
    const float inset = minimum(reach.x - abs(x - center.x), reach.y - abs(y - center.y));
    return inset > 0 ? center.z + minimum(inset, reach.z) : -infinity;
  });
}

float cRelief::heightAt(int column, int row) const {
  const int side = dabs.width();
  const auto wrapped = [&](int index) {
    return index < 0 ? index + side : index < side ? index : index - side;
  };
  return dabs.at(wrapped(column), wrapped(row)).height;
}

/// From 0 to 1, how far the relief rises over the point that is `offset` from this one.
float cRelief::shadeFrom(int column, int row, const cVector& offset) const {
  const auto side = static_cast<float>(dabs.width());
  const float there =
      heightAt(column + static_cast<int>(offset.x * side), row + static_cast<int>(offset.y * side));
  return limited((there - dabs.at(column, row).height - offset.z) / (abs(offset.x) + abs(offset.y)), 0, 1);
}

cPixel cRelief::litPixel(int column, int row) const {
  const cDab& dab = dabs.at(column, row);
  const auto side = static_cast<float>(dabs.width());
  const float left = dab.height - heightAt(column - 1, row);
  const float right = heightAt(column + 1, row) - dab.height;
  const float below = dab.height - heightAt(column, row - 1);
  const float above = heightAt(column, row + 1) - dab.height;
  cVector normal = normalize(cVector{-gentler(left, right), -gentler(below, above), 1 / side});
  cColor color = dab.paint.color;
  if (dab.paint.flesh > 0) {
    const float x = static_cast<float>(column) / side;
    const float y = static_cast<float>(row) / side;
    color = color * (0.6F + 0.8F * smoothNoise(x, y, 22));
    normal = normalize(normal + cVector{0, 0.5F * smoothNoise(x, y, 70) - 0.25F, 0});
  }

  constexpr cVector toLight{-0.42F, 0.58F, 0.70F};
  constexpr cVector halfway{-0.228F, 0.315F, 0.921F};  // Between the light and the viewer.
  float enclosed = 0;
  float shadow = 0;
  for (const float reach : {0.012F, 0.03F, 0.06F}) {
    shadow = maximum(shadow, shadeFrom(column, row, toLight * reach));
    for (const cVector& way : {cVector::X, cVector::Y, -cVector::X, -cVector::Y}) {
      enclosed += shadeFrom(column, row, way * reach) / 12;
    }
  }
  const float direct = maximum(dot(normal, toLight), 0) * (1 - 0.8F * shadow);
  const float rim = maximum(normal.x, 0) * (1 - normal.z);
  const cColor light = cColor{1.15F, 1.05F, 0.9F} * direct + cColor{0.2F, 0.21F, 0.26F} * (1 - enclosed) +
                       cColor{0.35F, 0.45F, 0.7F} * rim;
  const float highlight = dab.paint.gloss * direct * std::pow(maximum(dot(normal, halfway), 0), 28.0F);
  const cColor shown = mix(color * light * (1 - enclosed), color, dab.paint.glow) + cColor::gray(highlight);
  // The outline is half clear, which softens its steps.
  const bool isOutline = !std::isfinite(left + below) || !std::isfinite(right + above);
  return toPixel(shown) & (isOutline ? 0x90FFFFFFU : 0xFFFFFFFFU);
}

cImage cRelief::lit() const {
  cImage picture(dabs.width(), dabs.height());
  for (int row = 0; row < dabs.height(); ++row) {
    for (int column = 0; column < dabs.width(); ++column) {
      if (dabs.at(column, row).height == -infinity) continue;
      picture.at(column, dabs.height() - 1 - row) = litPixel(column, row);
    }
  }
  return picture;
}

}  // namespace raywick
