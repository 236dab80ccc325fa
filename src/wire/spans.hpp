// Stretches of a line, and what is left of it when some are taken away.
#pragma once

#include <algorithm>
#include <vector>

#include "raywick/math/scalar.hpp"

namespace raywick {

/// In pixels. No pen can draw a piece or leave a gap that is shorter, or tell lines apart that are closer.
inline constexpr double speck = 0.02;

/// A stretch of a line that runs from 0 to 1.
struct cSpan {
  double begin = 0;
  double end = 1;

  bool empty() const { return !(begin < end); }

  /// Keeps the part where something is not negative that changes evenly from `atZero` to `atOne`.
  void keepPositive(double atZero, double atOne) {
    if (atZero < 0 && atOne < 0) end = begin;
    if (atZero < 0 && atOne >= 0) begin = maximum(begin, atZero / (atZero - atOne));
    if (atZero >= 0 && atOne < 0) end = minimum(end, atZero / (atZero - atOne));
  }
};

/// What is left of a line.
class cRemainder {
 public:
  /// Makes it a whole line that is `pixels` long.
  void reset(double pixels) {
    spans.assign(1, cSpan{});
    shortest = speck / maximum(pixels, 2 * speck);
  }

  bool empty() const { return spans.empty(); }

  /// Takes `gone` away, and with it any speck that this would leave.
  void remove(const cSpan& gone) {
    if (gone.empty()) return;
    const auto first = std::ranges::upper_bound(spans, gone.begin, {}, &cSpan::end);
    const auto last = std::ranges::lower_bound(first, spans.end(), gone.end, {}, &cSpan::begin);
    if (first == last) return;
    const cSpan before{first->begin, gone.begin};
    const cSpan after{gone.end, std::prev(last)->end};
    auto place = spans.erase(first, last);
    if (after.end - after.begin >= shortest) place = spans.insert(place, after);
    if (before.end - before.begin >= shortest) spans.insert(place, before);
  }

  /// Calls `visit(span, isLeft)` for the pieces from one end to the other. A gap of a speck is closed.
  template <class Visit>
  void forEachPiece(const Visit& visit) const {
    double done = 0;
    for (std::size_t index = 0; index < spans.size(); ++index) {
      const double begin = spans[index].begin < shortest ? 0 : spans[index].begin;
      while (index + 1 < spans.size() && spans[index + 1].begin - spans[index].end < shortest) ++index;
      if (begin > done) visit(cSpan{done, begin}, false);
      done = spans[index].end > 1 - shortest ? 1 : spans[index].end;
      visit(cSpan{begin, done}, true);
    }
    if (done < 1) visit(cSpan{done, 1}, false);
  }

 private:
  std::vector<cSpan> spans;  ///< In order, and apart.
  double shortest = 0;
};

}  // namespace raywick
