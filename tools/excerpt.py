"""Finds the lines of a source that a marker's selector names. docs/writing.md describes the selectors."""

import re
import textwrap

SELECTOR = re.compile(
    r"(?:after `(?P<after>[^`]+)`, )?`(?P<first>[^`]+)`(?: to (?P<line>line )?`(?P<last>[^`]+)`)?"
    r"(?P<comment> with comment)?"
)
NOT_CODE = re.compile(r'"(?:\\.|[^"\\])*"|\'(?:\\.|[^\'\\])\'|//.*|/\*.*?\*/')


class Fault(Exception):
    """Something that only the writer can mend."""


def cut(lines, selector):
    """The lines that the selector names, without their common indentation."""
    first, last = span(lines, selector)
    return textwrap.dedent("\n".join(lines[first : last + 1])).split("\n")


def span(lines, selector):
    """The indexes of the first and the last line that the selector names."""
    if selector == "all":
        return 0, len(lines) - 1
    if numbers := re.fullmatch(r"lines (\d+)-(\d+)", selector):
        first, last = int(numbers[1]), int(numbers[2])
        if not 1 <= first <= last <= len(lines):
            raise Fault(f"there are no {selector}, as it has {len(lines)}")
        return first - 1, last - 1
    if selector.startswith("inside "):
        first, last = span(lines, selector.removeprefix("inside "))
        opening = next((index for index in range(first, last - 1) if lines[index].endswith("{")), None)
        if opening is None:
            raise Fault(f"there is nothing {selector}")
        return opening + 1, last - 1
    parts = SELECTOR.fullmatch(selector)
    if not parts:
        raise Fault(f"'{selector}' is not a selector")

    if parts["after"]:
        first = next_line(lines, parts["first"], only_line(lines, parts["after"]))
    else:
        first = only_line(lines, parts["first"])
    last = next_line(lines, parts["last"], first) if parts["last"] else first
    if not parts["line"]:
        last = statement_end(lines, last)
    if last is None:
        raise Fault(f"the statement in '{selector}' has no end")
    while first > 0 and is_heading(lines[first - 1], bool(parts["comment"])):
        first -= 1
    return first, last


def starts(line, text):
    return line.lstrip().startswith(text)


def is_heading(line, with_comment):
    """Whether the line belongs to the one below it."""
    return (starts(line, "template <") and line.endswith(">")) or (with_comment and starts(line, "//"))


def only_line(lines, text):
    found = [index for index, line in enumerate(lines) if starts(line, text)]
    if len(found) != 1:
        raise Fault(f"{len(found)} lines start with `{text}`, and one should")
    return found[0]


def next_line(lines, text, after):
    for index in range(after + 1, len(lines)):
        if starts(lines[index], text):
            return index
    raise Fault(f"no line after line {after + 1} starts with `{text}`")


def statement_end(lines, first):
    """The last line of the C++ statement or definition that starts on line `first`, or None."""
    depth = 0
    for index in range(first, len(lines)):
        code = NOT_CODE.sub("", lines[index]).strip()
        depth += sum(map(code.count, "([{")) - sum(map(code.count, ")]}"))
        if depth < 0:
            return None
        if depth == 0 and code.endswith((";", "}")):
            return index
    return None


def find_verbatim(lines, listing):
    """The span of the lines that equal the listing but for their indentation."""
    bare, wanted = [line.strip() for line in lines], [line.strip() for line in listing]
    for first in range(len(bare)):
        if bare[first : first + len(wanted)] == wanted:
            return first, first + len(wanted) - 1
    raise Fault("the listing is not in it, and its marker has no selector to cut it again by")


def selector_for(lines, first, last, is_code):
    """The shortest selector for a span that is likely to outlast edits to the source."""
    if (first, last) == (0, len(lines) - 1):
        return "all"
    for selector in candidates(lines, first, last) if is_code else []:
        try:
            if span(lines, selector) == (first, last):
                return selector
        except Fault:
            continue
    # A printed result keeps its place when its numbers change.
    return f"lines {first + 1}-{last + 1}"


def openings(line):
    """Ever longer starts of a line. The first is often just what it declares."""
    line = line.strip()
    ends = [match.end() for match in re.finditer(r"[({,)]| = |$", line)]
    return [line[:end].rstrip() for end in ends if end >= min(8, len(line)) and not re.search("`|--", line[:end])]


def candidates(lines, first, last):
    code = first
    while code < last and is_heading(lines[code], True):
        code += 1
    comment = " with comment" if starts(lines[first], "//") else ""
    heads = [(f"`{text}`", comment) for text in openings(lines[code])]
    for above in range(first - 1, -1, -1):
        if lines[above].endswith("{"):
            heads += [(f"after `{text}`, {heads[0][0]}", comment) for text in openings(lines[above]) if heads]
    heads += [(f"`{text}`", "") for text in openings(lines[first])]

    tails = [""]
    for index in range(code + 1, last + 1):
        if not is_heading(lines[index], True) and statement_end(lines, index) == last:
            tails += [f" to `{text}`" for text in openings(lines[index])]
    tails += [f" to line `{text}`" for text in openings(lines[last])]
    return (head + tail + suffix for head, suffix in heads for tail in tails)
