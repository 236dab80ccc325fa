/// @file
/// Transforming many points at once, with the widest instructions that the processor has.
#pragma once

#include <span>

#include "raywick/math/transform.hpp"

namespace raywick {

/// Points whose coordinates are in three arrays of one length.
template <class Number>
struct tPointArrays {
  std::span<Number> x;  ///< The x of each point.
  std::span<Number> y;  ///< The y of each point.
  std::span<Number> z;  ///< The z of each point.
};

/// Sets each of @p to to cTransform::point() of its counterpart in @p from, but for rounding. The two may be
/// the very same array, and must not overlap otherwise. For directions, give @p transform no offset.
/// @throws cError if they differ in length.
void transformPoints(const cTransform& transform, std::span<const cVector> from, std::span<cVector> to);

/// The same for separate arrays of x, y and z. It is quicker, as nothing has to be sorted into lanes.
/// @throws cError unless all six have one length.
void transformPoints(const cTransform& transform, const tPointArrays<const float>& from,
                     const tPointArrays<float>& to);

}  // namespace raywick
