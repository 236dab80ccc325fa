"""Runs clang-tidy on some files, or on all, with the flags of a build folder.

Most of clang-tidy's time goes into the standard library's and GoogleTest's headers, so files are linted many at a
time, as one unit that includes them. That can only save time: if a unit has a finding or does not compile, its
files are tried alone, and only what they say then counts.
"""

import argparse
import functools
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FOLDERS = ["bench", "lessons", "src", "tests", "tools"]
MOST_FILES_IN_A_UNIT = 24
# Highway's files are the same code for each instruction set, so one is enough. The build reports the warnings.
COMMON_FLAGS = ["-std=c++20", "-DHWY_COMPILE_ONLY_STATIC", "-fno-caret-diagnostics", "-w"]
# What is declared outside any function or class starts in the first column.
DECLARED = re.compile(
    r"^(?!namespace|template|using \w+::|static_assert|[A-Z_]+\()"
    r"(?:(?:struct|class|enum class) (\w+)|[\w\[][^\n(={]*?[ *&](\w+) ?[({=;\[])",
    re.MULTILINE,
)
INCLUDED = re.compile(r'^#include ["<](.+?)[">]', re.MULTILINE)


def all_files():
    """An exercise.cpp is the learner's, in whatever state, and the solutions are linted as part of their test."""
    files = [file for folder in FOLDERS for file in (ROOT / folder).rglob("*.cpp")]
    return sorted(file for file in files if file.name != "exercise.cpp" and file.parent.name != "solutions")


def flags_by_file(build):
    """The macros, the folders of headers and the limits on the language that each file is compiled with."""
    wanted = ("-D", "-I", "-isystem", "-fno-exceptions", "-fno-rtti")
    flags = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        words = shlex.split(entry["command"].replace(" -isystem ", " -isystem"))
        flags[Path(entry["file"]).resolve()] = [word for word in words if word.startswith(wanted)]
    return flags


@functools.cache
def stands_apart(file):
    """Whether it can go into a namespace of its own, as a program can that adds nothing to ours."""
    text = file.read_text(encoding="utf-8")
    return file.match("lessons/[0-9]*/main.cpp") and "namespace raywick {" not in text


@functools.cache
def names_in(file):
    return {kind or other for kind, other in DECLARED.findall(file.read_text(encoding="utf-8"))}


@functools.cache
def names_seen_by(file):
    """Those of all our headers that it includes, directly or not."""
    names = set()
    for name in INCLUDED.findall(file.read_text(encoding="utf-8")):
        for header in (folder / name for folder in (file.parent, ROOT / "src", ROOT / "include", ROOT / "tests")):
            if header.is_file():
                names |= names_in(header) | names_seen_by(header)
    return names


def clash(one, other):
    """Whether a name that is the one's own is taken where the other is compiled."""
    own = set() if stands_apart(one) else names_in(one) - names_seen_by(one)
    return not own.isdisjoint(names_seen_by(other) | (set() if stands_apart(other) else names_in(other)))


def units_of(files, flags):
    """Puts each file in the first unit of its top folder that has room, and that it does not clash with."""

    def kind_of(file):
        return file.relative_to(ROOT).parts[0], "-fno-exceptions" in flags.get(file, [])

    units = []
    for file in files:
        for unit in units:
            has_room = kind_of(unit[0]) == kind_of(file) and len(unit) < MOST_FILES_IN_A_UNIT
            if has_room and not any(clash(file, member) or clash(member, file) for member in unit):
                unit.append(file)
                break
        else:
            units.append([file])
    return units


def text_of(unit):
    lines = []
    for number, file in enumerate(unit):
        include = f'#include "{file}"  // NOLINT(bugprone-suspicious-include)'
        if not stands_apart(file):
            lines.append(include)
            continue
        # Its headers come first, so that they stay outside the namespace.
        for name in INCLUDED.findall(file.read_text(encoding="utf-8")):
            path = file.parent / name
            lines.append(f'#include "{path if path.exists() else name}"  // NOLINT(readability-duplicate-include)')
        lines += [f"namespace program{number} {{", include, "}"]
    return "\n".join(lines) + "\n"


def tidy(file, flags):
    """What clang-tidy has against the file: nothing, if it passes."""
    command = ["clang-tidy-19", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", file, "--", *COMMON_FLAGS, *flags]
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    return "" if result.returncode == 0 else result.stdout or f"{file}: clang-tidy ended with {result.returncode}\n"


def findings_in(unit, flags):
    unit_flags = list(dict.fromkeys(flag for file in unit for flag in flags.get(file, [f"-I{ROOT / 'include'}"])))
    if len(unit) <= 1:
        return "".join(tidy(file, unit_flags) for file in unit)
    with tempfile.NamedTemporaryFile("w", suffix=".cpp", encoding="utf-8") as whole:
        whole.write(text_of(unit))
        whole.flush()
        said = tidy(whole.name, unit_flags)
    if not said:
        return ""
    errors = [line for line in said.splitlines() if ": error: " in line] or [said]
    suspects = [file for file in unit if any(line.startswith(f"{file}:") for line in errors)] or unit
    print(f"Trying {len(suspects)} of {len(unit)} files alone, because of: {errors[0]}", file=sys.stderr, flush=True)
    rest = [file for file in unit if file not in suspects]
    return "".join(findings_in([file], flags) for file in suspects) + findings_in(rest, flags)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("files", type=Path, nargs="*")
    arguments = parser.parse_args()
    flags = flags_by_file(arguments.build)
    units = units_of([file.resolve() for file in arguments.files] or all_files(), flags)
    # The largest go first, so that no core is left alone with one at the end.
    units.sort(key=lambda unit: -sum(file.stat().st_size for file in unit))
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        findings = "".join(pool.map(lambda unit: findings_in(unit, flags), units))
    print(findings or f"No findings in {sum(map(len, units))} files.")
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main())
