"""Draws the benchmarks' ratios as an SVG: chart.py TABLE OUT.svg

Each line of the table is a heading, a row and a ratio, with tabs between. A later line replaces an earlier one.
"""

import math
import sys
from html import escape
from pathlib import Path

TICKS = [0.0625, 0.125, 0.25, 0.5, 1, 2, 4, 8, 16, 32]
COLUMN_WIDTH = 490
LABEL_WIDTH = 170
PIXELS_PER_DOUBLING = 30
LINE = 15  # The height of a row.
TOP = 64
FASTER, SLOWER = "#2b6cb0", "#d9480f"


def read_table(path):
    groups = {}
    for line in path.read_text().splitlines():
        heading, row, ratio = line.split("\t")
        groups.setdefault(heading, {})[row] = float(ratio)
    return list(groups.items())


def lines_of(groups):
    return sum(len(rows) + 1.6 for _, rows in groups)


def x_of(ratio):
    """A bar past the scale stops at its end, and its label still tells."""
    return LABEL_WIDTH + PIXELS_PER_DOUBLING * math.log2(min(max(ratio, TICKS[0]), TICKS[-1]) / TICKS[0])


def text(x, y, words, style=""):
    return f'<text x="{x:.0f}" y="{y:.0f}" {style}>{escape(words)}</text>'


def column(groups):
    for tick in TICKS:
        yield text(x_of(tick), TOP - 6, f"{tick:g}×" if tick >= 1 else f"1/{1 / tick:g}", 'text-anchor="middle"')
    y = TOP
    for heading, rows in groups:
        yield text(10, y + 1.3 * LINE, heading, 'font-weight="bold" font-size="12"')
        y += 1.6 * LINE
        for tick in TICKS:
            color = "#222" if tick == 1 else "#e4e4e4"
            yield f'<path d="M{x_of(tick):.0f} {y:.0f}v{len(rows) * LINE}" stroke="{color}"/>'
        for row, ratio in rows.items():
            left, right = sorted([x_of(1), x_of(ratio)])
            color = FASTER if ratio >= 1 else SLOWER
            yield text(LABEL_WIDTH - 6, y + 11, row, 'text-anchor="end"')
            yield f'<rect x="{left:.1f}" y="{y + 2:.0f}" width="{right - left:.1f}" height="11" fill="{color}"/>'
            yield text(right + 4, y + 11, f"{ratio:.{2 if ratio < 1 else 1}f}×", f'fill="{color}"')
            y += LINE


def chart(groups):
    def height_with(split):
        return max(lines_of(groups[:split]), lines_of(groups[split:]))

    split = min(range(1, len(groups) + 1), key=height_with)
    width, height = 2 * COLUMN_WIDTH, round(TOP + LINE * (height_with(split) + 1))
    yield (f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
           f'height="{height}" font-family="sans-serif" font-size="11" fill="#222">')
    yield '<rect width="100%" height="100%" fill="white"/>'
    yield text(10, 26, "How many times as fast raywick is as its peer. Left of the 1× line, the peer wins.", 'font-size="16"')
    for place, part in enumerate(filter(None, [groups[:split], groups[split:]])):
        yield from [f'<g transform="translate({place * COLUMN_WIDTH})">', *column(part), "</g>"]
    yield "</svg>\n"


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    Path(sys.argv[2]).write_text("\n".join(chart(read_table(Path(sys.argv[1])))), encoding="utf-8")
