// Drawing sharp and smooth lines, a lanes' worth at a time.
//
// Lanes work out which pixel gets which color, and add these "marks" to a list. When that is full, a plain
// loop puts them into the picture. Neither has a branch that depends on where one line ends, and guessing
// that wrong is what a line-by-line loop spends most of its time on.
#if defined(RAYWICK_IMAGE_LINE_PAINTER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RAYWICK_IMAGE_LINE_PAINTER_INL
#undef RAYWICK_IMAGE_LINE_PAINTER_INL
#else
#define RAYWICK_IMAGE_LINE_PAINTER_INL
#endif

#include "image/canvas.hpp"
#include "image/line_steps-inl.hpp"
#include "simd/lookup-inl.hpp"
#include "simd/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace raywick::HWY_NAMESPACE {

/// Shares of a color are counted in parts of this.
inline constexpr int wholeShare = 256;

/// `share` of each level of `pixel`, and no opacity. Red and blue have room to be multiplied together.
template <class Pixel>
inline Pixel faded(const Pixel& pixel, const Pixel& share) {
  return (((pixel & 0xFF00FF) * share >> 8) & 0xFF00FF) | (((pixel & 0xFF00) * share >> 8) & 0xFF00);
}

/// Marks that wait to be put into the picture. Each makes a pixel `paint + faded(pixel, kept)`.
struct cMarks {
  static constexpr std::size_t capacity = 2048;  ///< Few enough to stay in the nearest cache.
  using cRow = std::array<std::int32_t, capacity + 2 * laneCount>;

  cRow places;  ///< Counted from the first pixel of the canvas.
  cRow paints;
  cRow kepts;  ///< Sharp lines keep nothing, and leave this out.
};

/// Draws lines on a canvas. What it does to a pixel, and in which order, does not depend on the canvas's
/// rows.
template <cLineStyle Style>
class tLinePainter {
 public:
  /// The list is apart from the painter so that the painter's own fields can stay in registers.
  tLinePainter(const cCanvas& canvas, cMarks& list)
      : marks(list),
        pixels(&canvas.picture.at(0, canvas.beginRow)),
        pixelCount(static_cast<std::uint32_t>((canvas.endRow - canvas.beginRow) * canvas.picture.width())),
        width(canvas.picture.width()),
        height(canvas.picture.height()),
        beginRow(canvas.beginRow),
        endRow(canvas.endRow),
        boldness(canvas.boldness) {}

  /// Draws the lines of the `wanted` lanes, which must have been clipped to the picture.
  void draw(const cLineEnds& from, const cLineEnds& to, const cMask& wanted) {
    // A smooth line reaches up to a row and a half past its ends.
    const cMask onCanvas =
        wanted && maximum(from.y, to.y) >= beginRow - 2 && minimum(from.y, to.y) <= endRow + 2;
    if (!any(onCanvas)) return;
    const cLineSteps lines = Style == cLineStyle::sharp ? cLineSteps::sharp(inside(from), inside(to))
                                                        : cLineSteps::smooth(inside(from), inside(to));
    // Side by side takes as many rounds as the longest line has steps, and one by one a round for each line.
    if (any(wanted && lines.lastStep >= countOf(wanted))) {
      drawOneByOne(lines, onCanvas);
    } else {
      drawSideBySide(lines, onCanvas);
    }
  }

  /// Puts the marks that are waiting into the picture. Call it after the last line.
  void flush() {
    HWY_UNROLL(4)
    for (std::size_t mark = 0; mark < count; ++mark) {
      const auto place = static_cast<std::uint32_t>(marks.places[mark]);
      if (HWY_UNLIKELY(place >= pixelCount)) continue;  // It is in another thread's rows.
      auto paint = static_cast<cPixel>(marks.paints[mark]);
      if (Style == cLineStyle::smooth) paint += faded(pixels[place], static_cast<cPixel>(marks.kepts[mark]));
      pixels[place] = paint;
    }
    count = 0;
  }

 private:
  /// Clipping leaves an end on the picture's far edge, or by rounding just past any edge.
  cLineEnds inside(const cLineEnds& end) const {
    constexpr float lastPlace = 1 - 1.0F / 256;  // As near to a pixel's far edge as floats tell at any size.
    return {limited(end.x, 0, cLanes{width - 1} + lastPlace),
            limited(end.y, 0, cLanes{height - 1} + lastPlace), end.color};
  }

  void drawSideBySide(const cLineSteps& lines, cMask unfinished) {
    cLanes number = 0;
    do {
      markStep(lines, number, countOf(unfinished),
               [&](const cInts& values) HWY_ATTR { return packed(values, unfinished); });
      number = number + 1;
      unfinished = unfinished && number <= lines.lastStep;
    } while (any(unfinished));
  }

  void drawOneByOne(const cLineSteps& lines, const cMask& wanted) {
    // Picking lanes out of the original would keep it out of registers.
    const cLineSteps inMemory = lines;  // NOLINT(performance-unnecessary-copy-initialization)
    forEachLane(wanted, [&](int lane) HWY_ATTR {
      const cLineSteps line = inMemory.spread(lane);
      cLanes number = cLanes::indices();
      for (int left = static_cast<int>(inMemory.lastStep[lane]) + 1; left > 0; left -= laneCount) {
        const auto asTheyAre = [](const cInts& values) HWY_ATTR { return values; };
        markStep(line, number, static_cast<std::size_t>(std::min(left, laneCount)), asTheyAre);
        number = number + laneCount;
      }
    });
  }

  /// Lists the marks of step `number` of `lines`: those of the first `used` lanes after `arranged`.
  template <class Arrange>
  void markStep(const cLineSteps& lines, const cLanes& number, std::size_t used, const Arrange& arranged) {
    const cInts color = arranged(lines.colorAt(number));
    if constexpr (Style == cLineStyle::sharp) {
      arranged(placeOf(lines.xAt(number), lines.yAt(number))).store(&marks.places[count]);
      color.store(&marks.paints[count]);
      count += used;
    } else {
      const cLanes x = limited(lines.xAt(number), 0, width - 1);
      const cLanes y = limited(lines.yAt(number), 0, height - 1);
      // One of x and y is whole. The other says how far the line is from one pixel toward the next.
      const cLanes toNext = (x - floor(x)) + (y - floor(y));
      const cLanes extraCover = toNext * (cLanes{1} - toNext) * boldness;
      const auto mark = [&](const cInts& place, const cLanes& distance) HWY_ATTR {
        const cInts kept = arranged(rounded((distance - extraCover) * wholeShare));
        arranged(place).store(&marks.places[count]);
        // Rounded this way, a color that is painted over itself stays exactly as it is.
        (color - faded(color, kept)).store(&marks.paints[count]);
        kept.store(&marks.kepts[count]);
        count += used;
      };
      mark(placeOf(floor(x), floor(y)), toNext);
      mark(placeOf(ceil(x), ceil(y)), cLanes{1} - toNext);
    }
    if (count >= cMarks::capacity) flush();
  }

  /// The pixel whose middle is nearest.
  cInts placeOf(const cLanes& x, const cLanes& y) const {
    return (rounded(y) - beginRow) * width + rounded(x);
  }

  cMarks& marks;
  std::size_t count = 0;
  cPixel* pixels;
  std::uint32_t pixelCount;
  int width, height, beginRow, endRow;
  float boldness;
};

/// Calls `work(painter)` with a painter for `canvas`, and finishes what it draws.
template <class Work>
inline void paintLines(const cCanvas& canvas, const Work& work) {
  const auto paintWith = [&](auto painter) HWY_ATTR {
    work(painter);
    painter.flush();
  };
  cMarks marks;
  if (canvas.style == cLineStyle::sharp) {
    paintWith(tLinePainter<cLineStyle::sharp>{canvas, marks});
  } else {
    paintWith(tLinePainter<cLineStyle::smooth>{canvas, marks});
  }
}

}  // namespace raywick::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
