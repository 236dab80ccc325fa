// The arguments and results of all exercises in one form, which can be shown and compared.
#pragma once

#include <sstream>
#include <string>

#include "common/exercise.hpp"

namespace raywick::checks {

struct cValue {
  std::string text;
  std::vector<float> numbers;
};

inline cValue valueOf(float number) {
  // Five digits show any difference that counts. Less than this is what rounding leaves of a zero.
  constexpr float noise = 1e-5F;
  if (std::isnan(number)) return {"NaN", {number}};
  if (std::isinf(number)) return {number > 0 ? "infinity" : "-infinity", {number}};
  std::ostringstream text;
  text.precision(5);
  text << (abs(number) < noise ? 0 : number);
  return {text.str(), {number}};
}

inline cValue valueOf(int number) { return {std::to_string(number), {static_cast<float>(number)}}; }
inline cValue valueOf(bool truth) { return {truth ? "true" : "false", {truth ? 1.0F : 0.0F}}; }

inline cValue joined(const std::vector<cValue>& parts, const char* before = "(", const char* between = ", ",
                     const char* after = ")") {
  cValue whole{before, {}};
  for (const cValue& part : parts) {
    whole.text.append(&part == parts.data() ? "" : between).append(part.text);
    whole.numbers.insert(whole.numbers.end(), part.numbers.begin(), part.numbers.end());
  }
  whole.text += after;
  return whole;
}

inline cValue valueOf(const cVector& v) { return joined({valueOf(v.x), valueOf(v.y), valueOf(v.z)}); }
inline cValue valueOf(const cUv& place) { return joined({valueOf(place.u), valueOf(place.v)}); }
inline cValue valueOf(const cPixelPlace& place) { return joined({valueOf(place.x), valueOf(place.y)}); }
inline cValue valueOf(const cPicturePoint& place) { return joined({valueOf(place.x), valueOf(place.y)}); }

inline cValue valueOf(const cRay& ray) {
  return joined({valueOf(ray.start), valueOf(ray.dir)}, "from ", " along ", "");
}

inline cValue valueOf(const cSphere& sphere) {
  return joined({valueOf(sphere.center), valueOf(sphere.radius)}, "center ", ", radius ", "");
}

inline cValue valueOf(const cBox& box) {
  return joined({valueOf(box.min), valueOf(box.max)}, "from ", " to ", "");
}

inline cValue valueOf(const cTriangle& triangle) {
  return joined({valueOf(triangle.a), valueOf(triangle.b), valueOf(triangle.c)}, "corners ", " ", "");
}

inline cValue valueOf(const cTransform& t) {
  const cValue columns = joined({valueOf(t.xAxis), valueOf(t.yAxis), valueOf(t.zAxis)}, "", " ", "");
  return joined({columns, valueOf(t.offset)}, "columns ", ", offset ", "");
}

inline cValue valueOf(const cCamera2& camera) {
  return joined({valueOf(camera.loc), valueOf(camera.dir)}, "loc ", ", dir ", "");
}

template <class T>
cValue valueOf(const std::vector<T>& list) {
  std::vector<cValue> parts;
  parts.reserve(list.size());
  for (const T& item : list) parts.push_back(valueOf(item));
  return joined(parts, "{", "; ", "}");
}

/// Whether each number is within `tolerance` of its twin. NaN is like NaN, as some mistakes give just that.
inline bool areAlike(const cValue& a, const cValue& b, float tolerance) {
  // Large numbers round more coarsely.
  constexpr float relativeTolerance = 1e-4F;
  return std::ranges::equal(a.numbers, b.numbers, [&](float x, float y) {
    if (std::isfinite(x) && std::isfinite(y)) return abs(x - y) <= tolerance + relativeTolerance * abs(y);
    return x == y || (std::isnan(x) && std::isnan(y));
  });
}

}  // namespace raywick::checks
