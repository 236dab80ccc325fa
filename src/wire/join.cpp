// The ends that meet at one place are paired off, the straightest pair first. Following the pairs then gives
// polylines that stop only where an end is left over.
#include <bit>

#include "wire/strokes.hpp"

namespace raywick {
namespace {

constexpr std::uint32_t none = UINT32_MAX;

/// In pixels: ends that round to the same multiple of this meet, and a bend that is smaller is none.
constexpr double grain = 1.0 / 4096;

/// Piece i has the ends 2i and 2i + 1, so `end ^ 1` is the other end of the same piece.
const cPicturePointD& placeOf(std::span<const cPiece> pieces, std::uint32_t end) {
  return end % 2 == 0 ? pieces[end / 2].from : pieces[end / 2].to;
}

/// Calls `visit(ends)` for each place at which pieces end.
template <class Visit>
void forEachMeeting(std::span<const cPiece> pieces, const Visit& visit) {
  const auto keyOf = [&](std::uint32_t end) {
    const cPicturePointD& place = placeOf(pieces, end);
    return static_cast<std::uint64_t>((place.x + grain / 2) / grain) << 32 |
           static_cast<std::uint64_t>((place.y + grain / 2) / grain);
  };
  // A hash table holds the last end at each place, and each end the one before it.
  std::vector<std::uint32_t> lastEnds(std::bit_ceil(3 * pieces.size() + 2), none);
  std::vector<std::uint32_t> earlier(2 * pieces.size());
  const int shift = 64 - std::countr_zero(lastEnds.size());
  for (std::uint32_t end = 0; end < earlier.size(); ++end) {
    constexpr std::uint64_t scatter = 0x9E3779B97F4A7C15;  // 2⁶⁴ over the golden ratio.
    const std::uint64_t key = keyOf(end);
    std::size_t slot = key * scatter >> shift;
    while (lastEnds[slot] != none && keyOf(lastEnds[slot]) != key) slot = (slot + 1) & (lastEnds.size() - 1);
    earlier[end] = std::exchange(lastEnds[slot], end);
  }
  std::vector<std::uint32_t> ends;
  for (const std::uint32_t last : lastEnds) {
    if (last == none) continue;
    ends.clear();
    for (std::uint32_t end = last; end != none; end = earlier[end]) ends.push_back(end);
    visit(ends);
  }
}

/// For each end, the one at which the pen goes on, or none.
std::vector<std::uint32_t> partnersOf(std::span<const cPiece> pieces) {
  std::vector<cVector> ways;
  std::vector<std::uint32_t> partners(2 * pieces.size(), none);
  forEachMeeting(pieces, [&](std::vector<std::uint32_t>& ends) {
    ways.clear();
    for (const std::uint32_t end : ends) {
      ways.push_back(normalize((flat(placeOf(pieces, end ^ 1)) - flat(placeOf(pieces, end))).as<float>()));
    }
    for (std::size_t left = ends.size(); left >= 2; left -= 2) {
      constexpr std::size_t mostTried = 8;  // The hub of a fan may have thousands.
      std::pair best{left - 2, left - 1};
      float straightest = infinity;
      for (std::size_t one = left - std::min(left, mostTried); one < left; ++one) {
        for (std::size_t other = one + 1; other < left; ++other) {
          const float cosine = dot(ways[one], ways[other]);
          best = cosine < straightest ? std::pair{one, other} : best;
          straightest = minimum(cosine, straightest);
        }
      }
      partners[ends[best.first]] = ends[best.second];
      partners[ends[best.second]] = ends[best.first];
      for (const auto& [gone, last] : {std::pair{best.second, left - 1}, {best.first, left - 2}}) {
        ends[gone] = ends[last];
        ways[gone] = ways[last];
      }
    }
  });
  return partners;
}

/// Adds `place` to `stroke`, in place of its last point if that is on the way.
void extend(cPolyline& stroke, const cPicturePointD& place) {
  if (stroke.size() >= 2) {
    const cVectorD before = flat(stroke.back()) - flat(stroke[stroke.size() - 2]);
    const cVectorD after = flat(place) - flat(stroke.back());
    // Measured at the far end of the longer part, so that many slight bends cannot add up to a curve.
    const double bend = cross(before, after).z;
    if (dot(before, after) > 0 &&
        bend * bend <= grain * grain * minimum(dot(before, before), dot(after, after))) {
      stroke.pop_back();
    }
  }
  stroke.push_back(place);
}

}  // namespace

std::vector<cPolyline> joined(std::span<const cPiece> pieces) {
  const std::vector<std::uint32_t> partners = partnersOf(pieces);
  std::vector<bool> isDrawn(pieces.size());
  std::vector<cPolyline> strokes;
  cPolyline stroke;
  // What is left after the strokes that have ends are loops.
  for (const bool mayLoop : {false, true}) {
    for (std::uint32_t first = 0; first < partners.size(); ++first) {
      if (isDrawn[first / 2] || (partners[first] != none && !mayLoop)) continue;
      stroke.assign(1, placeOf(pieces, first));
      for (std::uint32_t end = first; end != none && !isDrawn[end / 2]; end = partners[end ^ 1]) {
        isDrawn[end / 2] = true;
        extend(stroke, placeOf(pieces, end ^ 1));
      }
      strokes.push_back(stroke);
    }
  }
  return strokes;
}

}  // namespace raywick
