"""Brings each listing, printed result and picture in the texts up to date. docs/writing.md has the markers."""

import argparse
import difflib
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from excerpt import Fault, cut, find_verbatim, selector_for

TEXTS = ["README.md", "docs/*.md", "docs/*.dox", "lessons/README.md", "lessons/*/README.md"]
# A command finds the files of these folders in its own.
DATA_FOLDERS = ["lessons/data", "docs/examples/data", "docs/examples/faulty"]
NEEDS_SOURCE = {"cpp", "c++", "toml", "cmake"}

PIECE = re.compile(
    r"^(?:<!-- from (?P<marker>[^\n]*) -->\n)?"
    r"(?P<fence>```+)(?P<language>[^\n]*)\n(?P<listing>.*?)^(?P=fence)$"
    r'|(?:^<!-- picture from "(?P<command>[^\n]*)" -->\n)?'
    r'(?:!\[[^\]]*\]\(|<img src=")(?P<picture>[^)"]+)'
    r"|^(?P<stray><!-- (?:picture )?from [^\n]*)",
    re.MULTILINE | re.DOTALL,
)
MARKER = re.compile(
    r'(?P<source>(?P<stream>output|errors) of "(?P<command>[^"]+)"|[^\s:]+)(?:: (?P<selector>.+))?'
)


class Refresher:
    def __init__(self, root, programs, scratch, writes):
        self.root, self.programs, self.scratch, self.writes = root, programs, scratch, writes
        self.runs = {}
        self.complaints = []

    def run(self, command, fails=False):
        """Runs one of our programs with no display, once. Returns its result and the folder that it ran in."""
        if command not in self.runs:
            folder = Path(tempfile.mkdtemp(dir=self.scratch))
            for data in DATA_FOLDERS:
                if (self.root / data).is_dir():
                    shutil.copytree(self.root / data, folder, dirs_exist_ok=True)
            program, *arguments = shlex.split(command)
            hidden = {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"}
            environment = {name: value for name, value in os.environ.items() if name not in hidden}
            result = subprocess.run(
                [self.programs / program, *arguments], cwd=folder, env=environment, capture_output=True, encoding="utf-8"
            )
            self.runs[command] = result, folder
        result, folder = self.runs[command]
        if result.returncode < 0 or (result.returncode != 0) != fails:
            raise Fault(f"'{command}' ended with status {result.returncode}\n{result.stderr}")
        return result, folder

    def source_lines(self, folder, marker):
        if marker["stream"] == "errors":
            return self.run(marker["command"], fails=True)[0].stderr.splitlines()
        if marker["stream"] or marker["source"] == "output":
            return self.run(marker["command"] or f"lesson{folder.name}")[0].stdout.splitlines()
        return (folder / marker["source"]).read_text(encoding="utf-8").splitlines()

    def fresh_listing(self, folder, piece):
        if not piece["marker"]:
            if piece["language"].strip() in NEEDS_SOURCE:
                raise Fault("this listing needs a marker, <!-- from FILE -->, on the line above")
            return piece[0]
        marker = MARKER.fullmatch(piece["marker"])
        if not marker:
            raise Fault(f"'{piece['marker']}' is not a source and a selector")
        lines, shown = self.source_lines(folder, marker), piece["listing"].splitlines()
        try:
            selector = marker["selector"] or (None if shown else "all")
            if not selector:
                first, last = find_verbatim(lines, shown)
                if not self.writes:
                    return piece[0]
                selector = selector_for(lines, first, last, marker["source"].endswith("pp"))
            fresh = cut(lines, selector)
        except Fault as fault:
            raise Fault(f"{marker['source']}: {fault}") from None
        if fresh != shown and not self.writes:
            changes = difflib.unified_diff(shown, fresh, "shown", marker["source"], lineterm="")
            raise Fault("\n".join(["the listing is stale", *changes]))
        fence = piece["fence"]
        return "\n".join([f"<!-- from {marker['source']}: {selector} -->", fence + piece["language"], *fresh, fence])

    def refresh_picture(self, folder, piece):
        shown = (folder / piece["picture"]).resolve()
        is_lesson = shown.name == "picture.png" and shown.parent.parent == self.root / "lessons"
        if piece["command"]:
            drawn = self.run(piece["command"])[1] / shown.name
        elif is_lesson and shown.parent == folder:
            drawn = self.run(f"lesson{folder.name}")[1] / f"lesson{folder.name}.png"
        elif is_lesson or shown.suffix == ".svg":
            return  # Its own lesson keeps it fresh, or it is a diagram.
        else:
            raise Fault('this picture needs a marker, <!-- picture from "COMMAND" -->, on the line above')
        if not drawn.exists():
            raise Fault(f"the program wrote no {drawn.name}")
        if shown.exists() and shown.read_bytes() == drawn.read_bytes():
            return
        verdict = subprocess.run([self.programs / "same_picture", shown, drawn], capture_output=True, encoding="utf-8")
        if verdict.returncode == 0:
            return
        if not self.writes:
            raise Fault(f"the picture {piece['picture']} is stale: {verdict.stderr.strip()}")
        shutil.copyfile(drawn, shown)
        print(f"Refreshed {shown.relative_to(self.root)}")

    def refresh(self, path):
        text = path.read_text(encoding="utf-8")

        def fresh_piece(piece):
            try:
                if piece["stray"]:
                    raise Fault("no listing or picture follows this marker")
                if piece["fence"]:
                    return self.fresh_listing(path.parent, piece)
                self.refresh_picture(path.parent, piece)
            except (Fault, OSError) as fault:
                line = text.count("\n", 0, piece.start()) + 1
                self.complaints.append(f"{path.relative_to(self.root)}:{line}: {fault}")
            return piece[0]

        fresh = PIECE.sub(fresh_piece, text)
        if self.writes and fresh != text:
            path.write_text(fresh, encoding="utf-8")
            print(f"Refreshed {path.relative_to(self.root)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", nargs="*", type=Path, help="the texts to refresh (default: all)")
    parser.add_argument("--programs", type=Path, required=True, help="the folder of the built programs")
    parser.add_argument("--root", type=Path, default=Path(__file__).parent.parent, help="the repository")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if anything is stale")
    options = parser.parse_args()
    root = options.root.resolve()
    texts = [path.resolve() for path in options.texts] or [path for kind in TEXTS for path in sorted(root.glob(kind))]
    for path in texts:
        if not path.is_file() or not path.is_relative_to(root):
            parser.error(f"{path} is not a text of this repository")
    with tempfile.TemporaryDirectory() as scratch:
        refresher = Refresher(root, options.programs.resolve(), scratch, not options.check)
        for path in texts:
            refresher.refresh(path)
    if refresher.complaints:
        advice = "./run refresh rewrites what is stale, and docs/writing.md describes the markers."
        sys.exit("\n".join([*refresher.complaints, advice]))


if __name__ == "__main__":
    main()
