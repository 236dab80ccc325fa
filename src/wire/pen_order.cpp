// The shortest tour is out of reach, but always going on to the nearest free end comes close to it.
#include <numeric>

#include "wire/strokes.hpp"

namespace raywick {
namespace {

/// The ends of strokes in a k-d tree that knows which of its branches are used up.
class cFreeEnds {
 public:
  struct cEnd {
    cVectorD place;
    std::size_t stroke;
    bool isLast;
    bool isUsedUp = false;  ///< Whether no end is free in the run that this is the middle of.
  };

  explicit cFreeEnds(std::span<const cPolyline> strokes) : isTaken(strokes.size()) {
    ends.reserve(2 * strokes.size());
    for (std::size_t stroke = 0; stroke < strokes.size(); ++stroke) {
      ends.push_back({flat(strokes[stroke].front()), stroke, false});
      ends.push_back({flat(strokes[stroke].back()), stroke, true});
    }
    axes.resize(ends.size());
    split(0, ends.size());
  }

  /// The free end that is nearest to `place`. Its stroke is then no longer free.
  const cEnd& takeNearest(const cPicturePointD& place) {
    pen = flat(place);
    nearestSquare = infinity;
    search(0, ends.size());
    isTaken[nearest->stroke] = true;
    return *nearest;
  }

 private:
  void split(std::size_t begin, std::size_t end) {
    if (end - begin < 2) return;
    const std::span<cEnd> run = std::span{ends}.subspan(begin, end - begin);
    cBoxD box;
    for (const cEnd& each : run) box.grow(each.place);
    const int axis = box.size().x > box.size().y ? 0 : 1;
    std::ranges::nth_element(run, run.begin() + std::ssize(run) / 2, {},
                             [axis](const cEnd& each) { return each.place[axis]; });
    const std::size_t middle = std::midpoint(begin, end);
    axes[middle] = axis;
    split(begin, middle);
    split(middle + 1, end);
  }

  bool isUsedUp(std::size_t begin, std::size_t end) const {
    return begin == end || ends[std::midpoint(begin, end)].isUsedUp;
  }

  void search(std::size_t begin, std::size_t end) {
    if (isUsedUp(begin, end)) return;
    const std::size_t middle = std::midpoint(begin, end);
    cEnd& here = ends[middle];
    const cVectorD offset = pen - here.place;
    if (!isTaken[here.stroke] && dot(offset, offset) < nearestSquare) {
      nearest = &here;
      nearestSquare = dot(offset, offset);
    }
    const double beyond = offset[axes[middle]];
    if (beyond < 0) search(begin, middle);
    if (beyond >= 0 || beyond * beyond < nearestSquare) search(middle + 1, end);
    if (beyond >= 0 && beyond * beyond < nearestSquare) search(begin, middle);
    here.isUsedUp = isTaken[here.stroke] && isUsedUp(begin, middle) && isUsedUp(middle + 1, end);
  }

  std::vector<cEnd> ends;
  std::vector<int> axes;  ///< Along which each end parts the run that it is the middle of.
  std::vector<bool> isTaken;
  cVectorD pen;
  const cEnd* nearest = nullptr;
  double nearestSquare = 0;
};

}  // namespace

std::vector<cPolyline> inPenOrder(std::vector<cPolyline> strokes) {
  cFreeEnds ends{strokes};
  std::vector<cPolyline> ordered;
  cPicturePointD pen;
  for (std::size_t count = 0; count < strokes.size(); ++count) {
    const cFreeEnds::cEnd& next = ends.takeNearest(pen);
    cPolyline& stroke = strokes[next.stroke];
    if (next.isLast) std::ranges::reverse(stroke);
    if (!ordered.empty() && distanceBetween(pen, stroke.front()) <= speck) {
      ordered.back().insert(ordered.back().end(), stroke.begin() + 1, stroke.end());
    } else {
      ordered.push_back(std::move(stroke));
    }
    pen = ordered.back().back();
  }
  return ordered;
}

}  // namespace raywick
