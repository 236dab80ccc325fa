// Highway's vectors, wrapped so that the formulas of raywick::math take them. Included once for each target.
#if defined(RAYWICK_BENCH_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_BENCH_LANES
#undef RAYWICK_BENCH_LANES
#else
#define RAYWICK_BENCH_LANES
#endif

HWY_BEFORE_NAMESPACE();
namespace raywick::bench::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
using cTag = hn::CappedTag<float, 16>;
using cIntTag = hn::RebindToSigned<cTag>;
constexpr int width = static_cast<int>(hn::MaxLanes(cTag{}));
struct cMask {
  hn::Mask<cTag> raw;
  cMask(hn::Mask<cTag> m) : raw(m) {}
  ~cMask() {}
};
struct cLanes {
  hn::Vec<cTag> raw;
  cLanes(hn::Vec<cTag> m) : raw(m) {}
  cLanes(float f) : raw(hn::Set(cTag{}, f)) {}
  ~cLanes() {}
};
inline cLanes operator+(const cLanes& a, const cLanes& b) { return a.raw + b.raw; }
inline cLanes operator-(const cLanes& a, const cLanes& b) { return a.raw - b.raw; }
inline cLanes operator*(const cLanes& a, const cLanes& b) { return a.raw * b.raw; }
inline cLanes operator/(const cLanes& a, const cLanes& b) { return a.raw / b.raw; }
inline cLanes operator-(const cLanes& a) { return hn::Neg(a.raw); }
inline cMask operator<(const cLanes& a, const cLanes& b) { return a.raw < b.raw; }
inline cMask operator>(const cLanes& a, const cLanes& b) { return a.raw > b.raw; }
inline cMask operator&&(const cMask& a, const cMask& b) { return hn::And(a.raw, b.raw); }
inline cMask operator!(const cMask& a) { return hn::Not(a.raw); }
inline bool any(const cMask& a) { return !hn::AllFalse(cTag{}, a.raw); }
inline cLanes select(const cMask& m, const cLanes& a, const cLanes& b) {
  return hn::IfThenElse(m.raw, a.raw, b.raw);
}
inline cLanes mulAdd(const cLanes& a, const cLanes& b, const cLanes& c) {
  return hn::MulAdd(a.raw, b.raw, c.raw);
}
inline cLanes minimum(const cLanes& a, const cLanes& b) { return hn::Min(a.raw, b.raw); }
inline cLanes maximum(const cLanes& a, const cLanes& b) { return hn::Max(a.raw, b.raw); }
inline cLanes sqrt(const cLanes& a) { return hn::Sqrt(a.raw); }
inline cLanes abs(const cLanes& a) { return hn::Abs(a.raw); }
}  // namespace raywick::bench::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
