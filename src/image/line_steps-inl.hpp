// Which pixels a line lights, and in which colors.
//
// Bresenham's method finds each pixel from the one before. Here each is found from its number alone, as
// `start + number * step`, so lanes can work on the same step of many lines or on many steps of one line.
#if defined(RAYWICK_IMAGE_LINE_STEPS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_IMAGE_LINE_STEPS_INL
#undef RAYWICK_IMAGE_LINE_STEPS_INL
#else
#define RAYWICK_IMAGE_LINE_STEPS_INL
#endif

#include "raywick/image/draw.hpp"
#include "simd/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

inline cInts operator&(const cInts& a, const cInts& b) { return hn::And(a.raw, b.raw); }
inline cInts operator|(const cInts& a, const cInts& b) { return hn::Or(a.raw, b.raw); }
inline cInts operator>>(const cInts& values, int bits) { return hn::ShiftRightSame(values.raw, bits); }

/// In each lane, one end of a line: a place in the picture as a cPicturePoint gives it, and a cPixel.
struct cLineEnds {
  cLanes x, y;
  cInts color;

  void set(int lane, const cPicturePoint& place, cPixel pixel) {
    x.set(lane, place.x);
    y.set(lane, place.y);
    color.set(lane, static_cast<std::int32_t>(pixel));
  }
};

/// Whole numbers are kept with this added. A float that large has no bits left for a fraction, so whatever
/// is added to it gets rounded, and the whole number can be read from its low bits at no cost.
inline constexpr float wholeBias = 1 << 23;

/// One sRGB level along a line.
struct cRamp {
  cLanes start;  ///< With wholeBias.
  cLanes step;

  static cRamp between(const cInts& from, const cInts& to, const cLanes& perStep) {
    const auto biased = [](const cInts& level)
                            HWY_ATTR { return bitsAsFloats((level & 0xFF) | bitsAsInts(cLanes{wholeBias})); };
    return {biased(from), (biased(to) - biased(from)) * perStep};
  }

  /// The level is in the low byte. The two bytes above it are zero.
  cInts at(const cLanes& number) const { return bitsAsInts(mulAdd(number, step, start)); }
};

/// In each lane, a line as equal steps, each one pixel further along the axis on which the line is longer.
/// Its places count from the middle of the first pixel.
struct cLineSteps {
  cLanes x, y;
  cLanes stepX, stepY;
  cLanes lastStep;  ///< The first is number 0.
  cRamp red, green, blue;

  /// From the middle of the pixel that holds one end to the middle of that which holds the other.
  static cLineSteps sharp(const cLineEnds& from, const cLineEnds& to) {
    const cLanes across = floor(to.x) - floor(from.x);
    const cLanes down = floor(to.y) - floor(from.y);
    cLineSteps lines = colored(from, to, maximum(abs(across), abs(down)));
    lines.x = floor(from.x);
    lines.y = floor(from.y);
    lines.stepX = across * perStep(lines.lastStep);
    lines.stepY = down * perStep(lines.lastStep);
    return lines;
  }

  /// Along the true line, where it crosses the middle of each column, or of each row if it is steep.
  static cLineSteps smooth(const cLineEnds& from, const cLineEnds& to) {
    const cLanes across = to.x - from.x;
    const cLanes down = to.y - from.y;
    const cMask steep = abs(down) > abs(across);
    const cLanes first = select(steep, from.y, from.x);
    const cLanes last = select(steep, to.y, to.x);
    const cLanes aside = select(steep, from.x, from.y);

    // A dot has no direction to be smoothed across, so it fills its pixel.
    const cMask isDot = equal(first, last);
    const cLanes slope = select(isDot, cLanes{0}, select(steep, across, down) / (last - first));
    const cLanes firstAside =
        select(isDot, floor(aside), mulAdd(floor(first) + 0.5F - first, slope, aside - 0.5F));
    const cLanes forward = select(last < first, cLanes{-1}, 1);

    cLineSteps lines = colored(from, to, abs(floor(last) - floor(first)));
    lines.x = select(steep, firstAside, floor(first));
    lines.y = select(steep, floor(first), firstAside);
    lines.stepX = select(steep, slope * forward, forward);
    lines.stepY = select(steep, forward, slope * forward);
    return lines;
  }

  /// The line of one lane, in all lanes.
  cLineSteps spread(int lane) const {
    const auto ofRamp = [lane](const cRamp& ramp)
                            HWY_ATTR { return cRamp{ramp.start[lane], ramp.step[lane]}; };
    return {x[lane],        y[lane],     stepX[lane],   stepY[lane],
            lastStep[lane], ofRamp(red), ofRamp(green), ofRamp(blue)};
  }

  cLanes xAt(const cLanes& number) const { return mulAdd(number, stepX, x); }
  cLanes yAt(const cLanes& number) const { return mulAdd(number, stepY, y); }

  cInts colorAt(const cLanes& number) const {
    return shiftedLeft<16>(red.at(number)) | shiftedLeft<8>(green.at(number)) | blue.at(number) |
           packPixel(0, 0, 0);
  }

 private:
  static cLanes perStep(const cLanes& lastStep) { return cLanes{1} / maximum(lastStep, 1); }

  static cLineSteps colored(const cLineEnds& from, const cLineEnds& to, const cLanes& lastStep) {
    const auto ramp = [&](int shift) HWY_ATTR {
      return cRamp::between(from.color >> shift, to.color >> shift, perStep(lastStep));
    };
    return {0, 0, 0, 0, lastStep, ramp(16), ramp(8), ramp(0)};
  }
};

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
