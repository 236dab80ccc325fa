// Random numbers and random directions, in lanes.
#if defined(RAYWICK_RENDER_CHANCE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_RENDER_CHANCE_INL
#undef RAYWICK_RENDER_CHANCE_INL
#else
#define RAYWICK_RENDER_CHANCE_INL
#endif

#include "raywick/math/transform.hpp"
#include "simd/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

/// Stirs the bits of each lane, so that numbers that are alike give results that are not.
inline cInts stirred(cInts bits) {
  // The finishing step of MurmurHash3.
  bits = wrappingMulAdd(bits ^ shiftedRight<16>(bits), 0x85EBCA6BU);
  bits = wrappingMulAdd(bits ^ shiftedRight<13>(bits), 0xC2B2AE35U);
  return bits ^ shiftedRight<16>(bits);
}

/// The number from 0 to 1, and never quite either, that 32 random bits stand for.
inline cLanes fractionOf(const cInts& bits) {
  // Floats from 1 to 2 are evenly spaced, and differ only in their low 23 bits.
  return bitsAsFloats(shiftedRight<9>(bits) | bitsAsInts(cLanes{1})) - (1 - 0x1p-24F);
}

/// What a path decides by chance.
enum class cChoice : std::uint8_t {
  lens,
  part,
  direction,
  lamp,
  glower,
  onGlower,
  skyCell,
  inSkyCell,
  count
};

/// Two random numbers of 32 bits.
struct cThrow {
  cInts first;
  cInts second;
};

/// Dice with no memory. A throw follows from the pixel, the sample and what is being decided, so it is the
/// same whichever thread makes it, and whenever.
struct cPathDice {
  cInts pixel;  ///< Stirred.
  cInts sample;

  cThrow throwFor(cChoice choice, std::uint32_t bounce) const {
    const std::uint32_t question =
        bounce * static_cast<std::uint32_t>(cChoice::count) + static_cast<std::uint32_t>(choice);
    // A run of samples starts at a random place and takes the steps of placeOfSample(), which cover the
    // square far more evenly than chance would. Each question takes them in another order, or all would move
    // in step. Some of them still do, so each run starts afresh, and its error is not that of the one before.
    constexpr int runBits = 6;
    const cInts run = wrappingMulAdd(shiftedRight<runBits>(sample), 0x2545F491U, pixel);
    const cInts first = stirred(run ^ (question + 1) * 0x9E3779B9U);
    const cInts second = stirred(first ^ 0x68E31DA4U);
    const cInts turn = sample ^ ((first ^ second) & 0xFFFF);
    return {wrappingMulAdd(turn, 0xC13FA9A9U, first), wrappingMulAdd(turn, 0x91E10DA5U, second)};
  }
};

/// The point that is `share` of the way round the unit circle, from (-1, 0) on.
inline tUv<cLanes> onCircle(const cLanes& share) {
  // For a quarter of the angle, a few terms of the sine's series are exact in floats. Then it is doubled
  // twice.
  const cLanes angle = (share - 0.5F) * (pi / 2);
  const cLanes squared = angle * angle;
  const cLanes sine =
      angle * mulAdd(mulAdd(mulAdd(squared, -1.0F / 5040, 1.0F / 120), squared, -1.0F / 6), squared, 1);
  const cLanes halfCosine = mulAdd(sine * -2, sine, 1);
  const cLanes halfSine = sine * 2 * sqrt(mulAdd(-sine, sine, 1));
  return {mulAdd(halfSine * -2, halfSine, 1), halfSine * halfCosine * 2};
}

/// A unit vector that is `share` of the way round the Z axis, and `drop` lower than its tip. Any band of a
/// sphere has an area in proportion to its height, so an even `drop` covers a cap of it evenly.
inline tVector<cLanes> onSphere(const cLanes& share, const cLanes& drop) {
  const cLanes aside = sqrt(maximum(drop * (cLanes{2} - drop), 0));
  const auto [x, y] = onCircle(share);
  return {x * aside, y * aside, cLanes{1} - drop};
}

/// The turn that takes Z to the unit vector `axis`.
inline tTransform<cLanes> turnedTo(const tVector<cLanes>& axis) {
  const auto [across, upward] = perpendiculars(axis);
  return {across, upward, axis};
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
