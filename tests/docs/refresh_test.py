"""Makes a copy of lesson 01 stale in each way, and sees that the check fails and a refresh mends it."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import excerpt

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = Path(os.environ["RAYWICK_PROGRAMS"])

SOURCE = """\
/// Twice as much.
template <class T>
T twice(T value) {
  const char* brace = "}";  // {
  T sum = value +
          value;
  return sum;
}

int half(int value) {
  return value / 2;
}
"""


class Selectors(unittest.TestCase):
    lines = SOURCE.splitlines()

    def test_each_form(self):
        for selector, expected in {
            "all": (0, 11),
            "lines 2-3": (1, 2),
            "`T twice(`": (1, 7),
            "`T twice(` with comment": (0, 7),
            "`const char*` to `T sum`": (3, 5),
            "`const char*` to line `T sum`": (3, 4),
            "inside `T twice(`": (3, 6),
            "after `int half(`, `return`": (10, 10),
        }.items():
            self.assertEqual(excerpt.span(self.lines, selector), expected, selector)

    def test_refuses_what_is_missing_or_ambiguous(self):
        for selector in ["`return`", "`T thrice(`", "`int half(` to `T sum`", "lines 3-99", "twice"]:
            with self.assertRaises(excerpt.Fault, msg=selector):
                excerpt.span(self.lines, selector)


class Staleness(unittest.TestCase):
    def setUp(self):
        self.root = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.root)
        self.lesson = self.root / "lessons/01_vectors"
        self.lesson.mkdir(parents=True)
        self.text, self.source = self.lesson / "README.md", self.lesson / "main.cpp"
        self.source.write_text(SOURCE)
        self.text.write_text(
            "<!-- from main.cpp -->\n```cpp\nint half(int value) {\n  return value / 2;\n}\n```\n"
            "<!-- from output -->\n```text\n```\n![Arrows](picture.png)\n"
        )
        self.assertEqual(self.refresh().returncode, 0)
        self.assertEqual(self.refresh("--check").returncode, 0)

    def refresh(self, *options):
        command = [sys.executable, "-B", ROOT / "tools/refresh.py", "--root", self.root, "--programs", PROGRAMS]
        return subprocess.run([*command, *options], capture_output=True, encoding="utf-8")

    def edit(self, path, old, new):
        self.assertIn(old, path.read_text())
        path.write_text(path.read_text().replace(old, new))

    def expect_failure(self, message, *options):
        before = {path: path.read_bytes() for path in self.lesson.iterdir()}
        result = self.refresh(*options)
        self.assertEqual(result.returncode, 1)
        self.assertIn(message, result.stderr)
        self.assertEqual({path: path.read_bytes() for path in self.lesson.iterdir()}, before)

    def expect_stale(self, message):
        self.expect_failure(message, "--check")
        self.assertEqual(self.refresh().returncode, 0)
        self.assertEqual(self.refresh("--check").returncode, 0)

    def test_a_listing(self):
        self.edit(self.source, "int half(int value) {\n", "// Moved.\nint half(int number) {\n  int value = number;\n")
        self.expect_stale("README.md:1: the listing is stale")
        self.assertIn("```cpp\nint half(int number) {\n  int value = number;\n  return value / 2;\n}\n```", self.text.read_text())

    def test_a_printed_result(self):
        self.edit(self.text, "= (3, 7, 0)", "= (3, 8, 0)")
        self.expect_stale("the listing is stale")
        self.assertIn("= (3, 7, 0)", self.text.read_text())

    def test_a_picture(self):
        shutil.copyfile(ROOT / "lessons/02_transforms/picture.png", self.lesson / "picture.png")
        self.expect_stale("pixels differ")

    def test_a_picture_may_differ_by_rounding(self):
        # A picture is known by its bytes, whatever its name.
        subprocess.run([PROGRAMS / "lesson01_vectors", "-o", self.root / "drawn.ppm"], check=True, capture_output=True)
        drawn = (self.root / "drawn.ppm").read_bytes()
        for pixels, flip, status in [(9000, 1, 0), (100, 128, 0), (400, 128, 1)]:
            changed = bytes(level ^ flip for level in drawn[-3 * pixels :])
            (self.lesson / "picture.png").write_bytes(drawn[: -3 * pixels] + changed)
            self.assertEqual(self.refresh("--check").returncode, status, pixels)

    def test_a_function_that_is_gone(self):
        self.edit(self.source, "half", "halve")
        self.expect_failure("0 lines start with `int half(`")

    def test_what_has_no_source(self):
        fresh = self.text.read_text()
        for addition, message in [
            ("```cpp\nint x;\n```\n", "this listing needs a marker"),
            ("![A shot](shot.png)\n", "this picture needs a marker"),
            ("<!-- from main.cpp -->\n\n```text\n```\n", "no listing or picture follows"),
            ("<!-- from main.cpp -->\n```cpp\nint x;\n```\n", "the listing is not in it"),
            ('<!-- from output of "raywick info gone.obj": all -->\n```text\n```\n', "ended with status"),
        ]:
            self.text.write_text(fresh + addition)
            self.expect_failure(message, "--check")
