// How a surface sends on the light that it gets.
//
// Each part of a material is *defined* by a way to pick directions: it sends light along each as often as it
// would pick it. So no part can make or lose any light but by its color. A pick that would go into the
// surface, as some do for rough metal and for smoothed normals, is folded back out.
#if defined(RAYWICK_RENDER_SCATTERING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_RENDER_SCATTERING_INL
#undef RAYWICK_RENDER_SCATTERING_INL
#else
#define RAYWICK_RENDER_SCATTERING_INL
#endif

#include "render/chance-inl.hpp"
#include "render/path_scene.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

/// A material at one hit in each lane.
struct cScattering {
  /// How much of the light from one direction goes on toward the eye.
  struct cResponse {
    tColor<cLanes> matte;
    tColor<cLanes> highlight;
    cLanes density;  ///< The chance that pick() goes that way, for each unit of solid angle.
  };

  /// Where a path goes on.
  struct cPick {
    tVector<cLanes> dir;
    tColor<cLanes> weight;
    cMask isMatte;
    cMask isSharp;  ///< Whether there was just one way to go, which no aiming at a light could have found.
    cMask passes;   ///< Whether it goes through the surface.
  };

  tVector<cLanes> toEye;
  tVector<cLanes> faceNormal;  ///< Both normals are on the eye's side.
  tVector<cLanes> normal;
  tColor<cLanes> matte;
  tColor<cLanes> mirror;
  tColor<cLanes> clear;
  cLanes slope;    ///< As in tPathMaterial.
  cLanes ratio;    ///< As refract() takes it.
  cLanes fresnel;  ///< 1 or 0.

  /// Puts a varnish over the matte part. It mirrors a twenty-fifth from straight on, and all at a flat angle.
  void addCoat(const cLanes& coat) {
    const cLanes flatness = maximum(cLanes{1} - dot(toEye, normal), 0);
    const cLanes share = coat * mulAdd(flatness * flatness * (flatness * flatness), flatness * 0.96F, 0.04F);
    mirror += tColor<cLanes>::gray(share);
    matte = matte * (cLanes{1} - share);
  }

  cResponse respondTo(const tVector<cLanes>& toLight) const {
    const tVector<cLanes> unfolded = reflect(toLight, faceNormal);
    const cMask isOutside = dot(toLight, faceNormal) > 0;
    const cLanes ofMatte = select(
        isOutside, (maximum(dot(toLight, normal), 0) + maximum(dot(unfolded, normal), 0)) * (1 / pi), 0);
    const cMask isBlurred = isOutside && slope > 0;
    const cLanes ofMirror =
        any(isBlurred) ? select(isBlurred, mirrorDensity(toLight) + mirrorDensity(unfolded), 0) : 0;
    return {matte * ofMatte, mirror * ofMirror,
            (brightest(matte) * ofMatte + brightest(mirror) * ofMirror) / strength()};
  }

  /// Picks a part by `which`, each as often as it is strong, and then a direction by `round` and `down`.
  cPick pick(const cLanes& which, const cLanes& round, const cLanes& down) const {
    const cLanes pastMatte = mulAdd(which, strength(), -brightest(matte));
    const cLanes pastMirror = pastMatte - brightest(mirror);
    const cMask isMatte = pastMatte < 0;
    const cMask isClear = pastMirror >= 0 && brightest(clear) > 0;
    const cMask isBlurred = without(slope > 0, isMatte || isClear);

    // A point on a ball that rests on the surface is seen from its foot as often as Lambert's law wants.
    const tVector<cLanes> onBall = normal + onSphere(round, down * 2);
    tVector<cLanes> dir =
        select(isMatte, onBall,
               reflect(-toEye, any(isBlurred) ? select(isBlurred, facet(round, down), normal) : normal));
    cMask passes = cMask::none();
    if (any(isClear)) {
      const tRefraction<cLanes> bent = refract(-toEye, normal, ratio);
      passes = isClear && bent.passes && pastMirror >= bent.reflectance * fresnel * brightest(clear);
      dir = select(passes, bent.dir, dir);
    }
    const cLanes rise = dot(dir, faceNormal);
    dir = normalize(mulAdd(faceNormal, select(passes, -abs(rise), abs(rise)) - rise, dir));
    const tColor<cLanes> color = select(isMatte, matte, select(isClear, clear, mirror));
    return {dir, color * (strength() / maximum(brightest(color), 1e-30F)), isMatte, !(isMatte || isBlurred),
            passes};
  }

 private:
  cLanes strength() const { return maximum(brightest(matte) + brightest(mirror) + brightest(clear), 1e-30F); }

  /// `v`, with what lies along the surface made `slope` times as long.
  tVector<cLanes> squeezed(const tVector<cLanes>& v) const {
    return mulAdd(normal, dot(v, normal) * (cLanes{1} - slope), v * slope);
  }

  /// The normal of a tiny facet that the eye sees. The facets are those of a flattened dome (GGX). Made
  /// round, it mirrors the eye evenly over a cap of the sphere, as Dupuy and Benyoub saw.
  tVector<cLanes> facet(const cLanes& round, const cLanes& down) const {
    const tVector<cLanes> eye = normalize(squeezed(toEye));
    const tVector<cLanes> mirrored =
        turnedTo(normal).direction(onSphere(round, down * (dot(eye, normal) + 1)));
    return normalize(squeezed(eye + mirrored));
  }

  /// How often facet() mirrors the eye toward `dir`, for each unit of solid angle.
  cLanes mirrorDensity(const tVector<cLanes>& dir) const {
    const tVector<cLanes> halfway = normalize(toEye + dir);
    const cLanes rise = dot(halfway, normal);
    const tVector<cLanes> aside = mulAdd(normal, -rise, halfway);
    const cLanes squared = slope * slope;
    const cLanes spread = mulAdd(rise * rise, squared, dot(aside, aside));
    const cLanes eyeRise = dot(toEye, normal);
    const cLanes seen = eyeRise + sqrt(mulAdd(eyeRise * eyeRise, cLanes{1} - squared, squared));
    return select(rise > 0, squared / (spread * spread * seen * (2 * pi)), 0);
  }
};

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
