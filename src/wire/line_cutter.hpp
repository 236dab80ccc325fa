// From lines in camera space to segments in the picture.
#pragma once

#include <variant>

#include "raywick/wire/drawing.hpp"
#include "wire/depth_test.hpp"
#include "wire/occluders.hpp"

namespace raywick {

/// What hides lines, if anything does.
using cHider = std::variant<std::monostate, cOccluders, cDepthTest>;

/// Each thread needs its own.
class cLineCutter {
 public:
  cLineCutter(const cSight& camera, const cHider& hiding, std::span<const cPixel> vertexColors,
              bool withHidden)
      : sight(camera), hider(hiding), colors(vertexColors), keepsHidden(withHidden) {}

  /// Adds what the picture shows of `line` to #segments.
  void cut(const cLine& line);

  std::vector<cSegment> segments;

 private:
  const cSight& sight;
  const cHider& hider;
  std::span<const cPixel> colors;
  bool keepsHidden;
  cRemainder visible;
  std::optional<std::uint32_t> lastCover;
};

}  // namespace raywick
