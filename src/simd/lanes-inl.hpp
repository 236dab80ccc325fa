// Rows of numbers that the processor works on at once, with the operators that the formulas in `math` use.
//
// Highway compiles a file that includes <hwy/foreach_target.h> once for each instruction set, each time into
// a namespace of its own, and picks the best at run time. A header whose name ends in "-inl" is read anew in
// each of those passes, which is what its unusual include guard arranges.
#if defined(RAYWICK_SIMD_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_SIMD_LANES_INL
#undef RAYWICK_SIMD_LANES_INL
#else
#define RAYWICK_SIMD_LANES_INL
#endif

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

#include <bit>
#include <concepts>
#include <cstdint>

#include "raywick/math/scalar.hpp"

/// Marks a loop over lanes: everything that it calls becomes part of it, and so stays in registers.
#define RAYWICK_KERNEL HWY_FLATTEN HWY_NOINLINE

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// The overloads below would otherwise hide these from plain floats.
using raywick::abs, raywick::any, raywick::maximum, raywick::minimum, raywick::select;

// Four things here look needless and are not:
// - The formulas in `math` are compiled for no instruction set until they are inlined, so they cannot hold
//   Highway's own types. These wrappers hide them.
// - For the same reason, the operators are plain inline functions, neither friends nor forced inline.
// - The empty destructors make the wrappers travel in memory if a formula is ever left uninlined. In
//   registers, it and its caller would disagree on which ones.
// - Without `mutable`, g++ 12 keeps every `const` struct of lanes in memory, which slows a frame by a third.

/// A row of numbers. `Tag` is Highway's name for their type and how many there are.
template <class Tag>
struct alignas(sizeof(hn::Vec<Tag>)) tLanes {
  using Kind = Tag;
  using Number = hn::TFromD<Tag>;
  static constexpr int count = static_cast<int>(hn::MaxLanes(Tag{}));

  mutable hn::Vec<Tag> raw;

  tLanes() = default;
  tLanes(hn::Vec<Tag> values) : raw(values) {}
  /// The same `value` in every lane.
  template <class Scalar>
    requires std::is_arithmetic_v<Scalar>
  tLanes(Scalar value) : raw(hn::Set(Tag{}, static_cast<Number>(value))) {}
  ~tLanes() {}

  /// 0, 1, 2 and so on.
  static tLanes indices() { return hn::Iota(Tag{}, 0); }
  static tLanes load(const Number* from) { return hn::LoadU(Tag{}, from); }
  void store(Number* to) const { hn::StoreU(raw, Tag{}, to); }

  /// One lane. This goes through memory, so it is for the rare path or for lanes that are there already.
  Number operator[](int lane) const {
    Number value;
    hwy::CopyBytes<sizeof value>(reinterpret_cast<const Number*>(&raw) + lane, &value);
    return value;
  }
  void set(int lane, Number value) {
    hwy::CopyBytes<sizeof value>(&value, reinterpret_cast<Number*>(&raw) + lane);
  }
};

/// One truth value for each lane, of floats and of integers alike.
template <class FloatTag>
struct alignas(sizeof(hn::Mask<FloatTag>)) tLaneMask {
  mutable hn::Mask<FloatTag> raw;

  tLaneMask() = default;
  tLaneMask(hn::Mask<FloatTag> values) : raw(values) {}
  ~tLaneMask() {}

  static tLaneMask none() { return hn::FirstN(FloatTag{}, 0); }
};

template <class Tag>
using tMaskOf = tLaneMask<hn::Rebind<float, Tag>>;

template <class Tag>
using tFloatsOf = tLanes<hn::Rebind<float, Tag>>;
template <class Tag>
using tIntsOf = tLanes<hn::Rebind<std::int32_t, Tag>>;

/// Up to 16 floats, as many as the instruction set has room for. It may be just one.
using cLanes = tLanes<hn::CappedTag<float, 16>>;
using cInts = tLanes<hn::CappedTag<std::int32_t, 16>>;
using cMask = tLaneMask<hn::CappedTag<float, 16>>;
inline constexpr int laneCount = cLanes::count;

// In each function below, the second operand may also be a plain number.
// clang-format off
template <class Tag> using tOther = const tSame<tLanes<Tag>>&;

template <class Tag> inline tLanes<Tag> operator+(const tLanes<Tag>& a, tOther<Tag> b) { return hn::Add(a.raw, b.raw); }
template <class Tag> inline tLanes<Tag> operator-(const tLanes<Tag>& a, tOther<Tag> b) { return hn::Sub(a.raw, b.raw); }
template <class Tag> inline tLanes<Tag> operator*(const tLanes<Tag>& a, tOther<Tag> b) { return hn::Mul(a.raw, b.raw); }
template <class Tag> inline tLanes<Tag> operator/(const tLanes<Tag>& a, tOther<Tag> b) { return hn::Div(a.raw, b.raw); }
template <class Tag> inline tLanes<Tag> operator&(const tLanes<Tag>& a, tOther<Tag> b) { return hn::And(a.raw, b.raw); }
template <class Tag> inline tLanes<Tag> operator|(const tLanes<Tag>& a, tOther<Tag> b) { return hn::Or(a.raw, b.raw); }
template <class Tag> inline tLanes<Tag> operator^(const tLanes<Tag>& a, tOther<Tag> b) { return hn::Xor(a.raw, b.raw); }
template <class Tag> inline tLanes<Tag> operator-(const tLanes<Tag>& a) { return hn::Neg(a.raw); }
template <class Tag> inline tLanes<Tag> minimum(const tLanes<Tag>& a, tOther<Tag> b) { return hn::Min(a.raw, b.raw); }
template <class Tag> inline tLanes<Tag> maximum(const tLanes<Tag>& a, tOther<Tag> b) { return hn::Max(a.raw, b.raw); }
template <class Tag> inline tLanes<Tag> abs(const tLanes<Tag>& a) { return hn::Abs(a.raw); }
template <class Tag> inline tLanes<Tag> sqrt(const tLanes<Tag>& a) { return hn::Sqrt(a.raw); }
template <class Tag> inline tLanes<Tag> floor(const tLanes<Tag>& a) { return hn::Floor(a.raw); }
template <class Tag> inline tLanes<Tag> ceil(const tLanes<Tag>& a) { return hn::Ceil(a.raw); }
template <class Tag> inline tLanes<Tag> mulAdd(const tLanes<Tag>& a, tOther<Tag> b, tOther<Tag> c) { return hn::MulAdd(a.raw, b.raw, c.raw); }

template <class Tag> inline tMaskOf<Tag> maskOf(Tag, hn::Mask<Tag> raw) { return hn::RebindMask(hn::Rebind<float, Tag>{}, raw); }
template <class Tag> inline tMaskOf<Tag> operator<(const tLanes<Tag>& a, tOther<Tag> b) { return maskOf(Tag{}, hn::Lt(a.raw, b.raw)); }
template <class Tag> inline tMaskOf<Tag> operator>(const tLanes<Tag>& a, tOther<Tag> b) { return maskOf(Tag{}, hn::Gt(a.raw, b.raw)); }
template <class Tag> inline tMaskOf<Tag> operator<=(const tLanes<Tag>& a, tOther<Tag> b) { return maskOf(Tag{}, hn::Le(a.raw, b.raw)); }
template <class Tag> inline tMaskOf<Tag> operator>=(const tLanes<Tag>& a, tOther<Tag> b) { return maskOf(Tag{}, hn::Ge(a.raw, b.raw)); }
template <class Tag> inline tMaskOf<Tag> equal(const tLanes<Tag>& a, tOther<Tag> b) { return maskOf(Tag{}, hn::Eq(a.raw, b.raw)); }

template <class Tag> inline tLaneMask<Tag> operator&&(const tLaneMask<Tag>& a, const tLaneMask<Tag>& b) { return hn::And(a.raw, b.raw); }
template <class Tag> inline tLaneMask<Tag> operator||(const tLaneMask<Tag>& a, const tLaneMask<Tag>& b) { return hn::Or(a.raw, b.raw); }
template <class Tag> inline tLaneMask<Tag> operator!(const tLaneMask<Tag>& a) { return hn::Not(a.raw); }
template <class Tag> inline tLaneMask<Tag> without(const tLaneMask<Tag>& a, const tLaneMask<Tag>& b) { return hn::AndNot(b.raw, a.raw); }
template <class Tag> inline bool any(const tLaneMask<Tag>& mask) { return !hn::AllFalse(Tag{}, mask.raw); }
template <class Tag> inline std::size_t countOf(const tLaneMask<Tag>& mask) { return hn::CountTrue(Tag{}, mask.raw); }

template <class Tag> inline tLanes<Tag> leastOfLanes(const tLanes<Tag>& a) { return hn::MinOfLanes(Tag{}, a.raw); }
template <class Tag> inline hn::TFromD<Tag> smallestLane(const tLanes<Tag>& a) { return hn::GetLane(hn::MinOfLanes(Tag{}, a.raw)); }
template <class Tag> inline hn::TFromD<Tag> largestLane(const tLanes<Tag>& a) { return hn::GetLane(hn::MaxOfLanes(Tag{}, a.raw)); }
// clang-format on

template <class Tag>
inline tLanes<Tag> select(const tMaskOf<Tag>& condition, const tLanes<Tag>& ifTrue, tOther<Tag> ifFalse) {
  return hn::IfThenElse(hn::RebindMask(Tag{}, condition.raw), ifTrue.raw, ifFalse.raw);
}

static_assert(std::endian::native == std::endian::little, "bitsOf() reads bytes as one number");

/// A mask as a number, with lane 0 in its lowest bit.
using cLaneBits = std::uint32_t;

template <class Tag>
inline cLaneBits bitsOf(const tLaneMask<Tag>& mask) {
  std::uint64_t bits = 0;  // Highway may write eight bytes.
  hn::StoreMaskBits(Tag{}, mask.raw, reinterpret_cast<std::uint8_t*>(&bits));
  return static_cast<std::uint32_t>(bits);
}

/// Whether `mask` holds in one lane.
inline bool holdsIn(const cMask& mask, int lane) { return (bitsOf(mask) >> lane & 1) != 0; }

/// The opposite of bitsOf().
inline cMask maskOfBits(std::uint64_t bits) {
  return hn::LoadMaskBits(hn::CappedTag<float, 16>{}, reinterpret_cast<const std::uint8_t*>(&bits));
}

/// The first lane in which `mask` holds. There must be one.
template <class Tag>
inline int firstOf(const tLaneMask<Tag>& mask) {
  return static_cast<int>(hn::FindKnownFirstTrue(Tag{}, mask.raw));
}

/// Holds in the first `count` lanes.
inline cMask firstLanes(std::size_t count) {
  return hn::FirstN(hn::CappedTag<float, 16>{}, HWY_MIN(count, std::size_t{laneCount}));
}

/// The nearest whole numbers, for values within 2^22 of zero.
inline cInts rounded(const cLanes& values) {
  // From 2^23 to 2^24, a float has no bits left for a fraction. So going there rounds, and leaves the whole
  // number in the low bits. It is quicker than a conversion, which has to care for values out of range.
  const cLanes shift{3 << 22};
  const hn::CappedTag<std::int32_t, 16> tag;
  return hn::Sub(hn::BitCast(tag, (values + shift).raw), hn::BitCast(tag, shift.raw));
}

/// The same bits, taken as integers.
template <class Tag>
inline tIntsOf<Tag> bitsAsInts(const tLanes<Tag>& values) {
  return hn::BitCast(hn::Rebind<std::int32_t, Tag>{}, values.raw);
}

/// The same bits, taken as floats.
template <class Tag>
inline tFloatsOf<Tag> bitsAsFloats(const tLanes<Tag>& values) {
  return hn::BitCast(hn::Rebind<float, Tag>{}, values.raw);
}

template <int Bits>
inline cInts shiftedLeft(const cInts& values) {
  return hn::ShiftLeft<Bits>(values.raw);
}

inline cInts powerOfTwo(const cInts& exponents) { return hn::Shl(cInts{1}.raw, exponents.raw); }

/// Shifts in zeros, as for numbers that have no sign.
template <int Bits>
inline cInts shiftedRight(const cInts& values) {
  const hn::CappedTag<std::uint32_t, 16> withoutSign;
  return hn::BitCast(cInts::Kind{}, hn::ShiftRight<Bits>(hn::BitCast(withoutSign, values.raw)));
}

/// The low 32 bits of `a * b + c`. Numbers with a sign must not overflow, so this takes them as having none.
inline cInts wrappingMulAdd(const cInts& a, const cInts& b, const cInts& c = 0) {
  const hn::CappedTag<std::uint32_t, 16> tag;
  return hn::BitCast(cInts::Kind{}, hn::Add(hn::Mul(hn::BitCast(tag, a.raw), hn::BitCast(tag, b.raw)),
                                            hn::BitCast(tag, c.raw)));
}

/// `base` to the power `exponent`, for a base from 0 to 1 and an exponent that is not negative.
inline cLanes pow(const cLanes& base, const cLanes& exponent) {
  const hn::CappedTag<float, 16> tag;
  const cLanes logarithm = cLanes{hn::Log(tag, maximum(base, 1e-30F).raw)} * exponent;
  // Anything under e^-30 is far too dark to see, and nearer to zero the processor slows down.
  return hn::Exp(tag, maximum(logarithm, -30).raw);
}

/// The angle of the point (x, y), from -pi to pi.
template <class Tag>
inline tLanes<Tag> atan2(const tLanes<Tag>& y, const tLanes<Tag>& x) {
  using Lanes = tLanes<Tag>;
  const Lanes slope = minimum(abs(x), abs(y)) / maximum(maximum(abs(x), abs(y)), 1e-37F);
  Lanes angle = hn::Atan(Tag{}, slope.raw);
  angle = select(abs(y) > abs(x), Lanes{pi / 2} - angle, angle);
  angle = select(x < 0, Lanes{pi} - angle, angle);
  return select(y < 0, -angle, angle);
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
