// The calls that trace rays, which are all that differs between Embree 3 and Embree 4.
#pragma once

#if RAYWICK_EMBREE_MAJOR == 3
#include <embree3/rtcore.h>
#else
#include <embree4/rtcore.h>
#endif

#include <stdexcept>

namespace raywick::bench {

/// Only Embree 3 takes many rays or packets in one call.
inline constexpr bool hasStreams = RTC_VERSION_MAJOR == 3;

/// Asks a scene for the nearest hits of rays that have room for a `hit`, and else whether they meet anything.
class cEmbreeCalls {
 public:
  /// If @p coherent, Embree is told that neighboring rays go the same way.
  explicit cEmbreeCalls(RTCScene asked, bool coherent = false) : scene(asked) {
#if RTC_VERSION_MAJOR == 3
    rtcInitIntersectContext(&context);
    if (coherent) context.flags = RTC_INTERSECT_CONTEXT_FLAG_COHERENT;
#else
    rtcInitIntersectArguments(&forNearest);
    rtcInitOccludedArguments(&forAny);
    if (coherent) forNearest.flags = forAny.flags = RTC_RAY_QUERY_FLAG_COHERENT;
#endif
  }

  void trace(RTCRayHit& ray) { call(rtcIntersect1, ray); }
  void trace(RTCRay& ray) { call(rtcOccluded1, ray); }

  /// Traces those of the `Width` rays of @p packet for which @p valid holds -1.
  template <int Width, class Packet>
  void tracePacket(Packet& packet, const int* valid) {
    if constexpr (Width == 16) {
      callEither(rtcIntersect16, rtcOccluded16, packet, valid);
    } else if constexpr (Width == 8) {
      callEither(rtcIntersect8, rtcOccluded8, packet, valid);
    } else if constexpr (Width == 4) {
      callEither(rtcIntersect4, rtcOccluded4, packet, valid);
    } else {
      throw std::runtime_error("Embree has no packets for this processor's vectors");
    }
  }

  /// Traces @p count packets or single rays, which are @p stride bytes apart. See ::hasStreams.
  template <int Width, class Packet>
  void traceStream([[maybe_unused]] Packet* first, [[maybe_unused]] unsigned count,
                   [[maybe_unused]] std::size_t stride = sizeof(Packet)) {
#if RTC_VERSION_MAJOR == 3
    if constexpr (Width == 1 && wantsHit<Packet>) {
      rtcIntersect1M(scene, &context, reinterpret_cast<RTCRayHit*>(first), count, stride);
    } else if constexpr (Width == 1) {
      rtcOccluded1M(scene, &context, reinterpret_cast<RTCRay*>(first), count, stride);
    } else if constexpr (wantsHit<Packet>) {
      rtcIntersectNM(scene, &context, reinterpret_cast<RTCRayHitN*>(first), Width, count, stride);
    } else {
      rtcOccludedNM(scene, &context, reinterpret_cast<RTCRayN*>(first), Width, count, stride);
    }
#else
    throw std::logic_error("Embree 4 has no streams");
#endif
  }

 private:
  template <class Rays>
  static constexpr bool wantsHit = requires(Rays rays) { rays.hit; };

  /// Embree has two names for each layout of a packet: a template, and the one that its calls take.
  template <class Packet>
  struct tEitherName {
    Packet* packet;
    template <class Other>
    operator Other*() const {
      return reinterpret_cast<Other*>(packet);
    }
  };

  template <class Packet>
  void callEither(auto intersect, auto occluded, Packet& packet, const int* valid) {
    if constexpr (wantsHit<Packet>) {
      call(intersect, packet, valid);
    } else {
      call(occluded, packet, valid);
    }
  }

  template <class Rays>
  void call(auto function, Rays& rays, auto... valid) {
#if RTC_VERSION_MAJOR == 3
    function(valid..., scene, &context, tEitherName<Rays>{&rays});
#else
    if constexpr (wantsHit<Rays>) {
      function(valid..., scene, tEitherName<Rays>{&rays}, &forNearest);
    } else {
      function(valid..., scene, tEitherName<Rays>{&rays}, &forAny);
    }
#endif
  }

  RTCScene scene;
#if RTC_VERSION_MAJOR == 3
  RTCIntersectContext context{};
#else
  RTCIntersectArguments forNearest{};
  RTCOccludedArguments forAny{};
#endif
};

}  // namespace raywick::bench
