"""Times raywick, POV-Ray and Tachyon from start to finish on one scene. It fails if their pictures differ."""

import argparse
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from program_scenes import SCENES, for_povray, for_raywick, for_tachyon

WIDTH, HEIGHT = 1920, 1080
BOUNCES = 4

# The programs place a pixel's ray up to half a pixel apart, so squares of this many pixels a side are compared.
SQUARE = 24

# The most that the squares may differ on average, as a share of their light.
MOST_DIFFERENT = 0.02

LIGHT_OF_SRGB = [x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in (n / 255 for n in range(256))]
LIGHT_OF_LINEAR = [level / 255 for level in range(256)]


@dataclass
class Entry:
    """One way to call a program, and its best times in seconds."""

    program: str
    command: list
    wall: float = float("inf")
    cpu: float = float("inf")

    def run(self, folder):
        def cpu_so_far():
            return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

        wall, cpu = time.perf_counter(), cpu_so_far()
        done = subprocess.run(self.command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True)
        self.wall, self.cpu = min(self.wall, time.perf_counter() - wall), min(self.cpu, cpu_so_far() - cpu)
        if done.returncode != 0:
            sys.exit(f"{self.program} failed:\n{done.stdout}{done.stderr}")


def entries_for(scene, raywick, threads):
    """Each peer enters with several settings of its acceleration. Tachyon cannot bend rays."""
    ours = f"render scene.toml -o raywick.ppm --size {WIDTH}x{HEIGHT} --samples 1 --bounces {BOUNCES}"
    povray = f"povray +Iscene.pov +OPOV-Ray.ppm +FP File_Gamma=sRGB +W{WIDTH} +H{HEIGHT} -A -D -V -GA +WT{threads}"
    tachyon = f"tachyon scene.dat -o Tachyon.ppm -format PPM -res {WIDTH} {HEIGHT} -shade_phong -numthreads {threads}"
    entries = [Entry("raywick", [raywick, *ours.split(), "--threads", str(threads)])]
    entries += [Entry("POV-Ray", [*povray.split(), tree]) for tree in ["+BM1", "+BM2"]]
    if not any(part.clear for part in scene.parts):
        entries += [Entry("Tachyon", [*tachyon.split(), "-boundthresh", most]) for most in ["8", "16", "32"]]
    return entries


def race(entries, folder, rounds):
    """The quickest entry of each program in a first round, after they have taken turns for the others."""
    for entry in entries:
        entry.run(folder)
    best = {entry.program: entry for entry in sorted(entries, key=lambda entry: -entry.wall)}
    for entry in [*best.values()] * (rounds - 1):
        entry.run(folder)
    return best


def squares_of(folder, program):
    """The light of each channel in each square of the program's picture."""
    light_of = LIGHT_OF_LINEAR if program == "Tachyon" else LIGHT_OF_SRGB
    data = (folder / f"{program}.ppm").read_bytes()
    if not re.match(rb"P6\s+(#.*\s+)*%d\s+%d\s+255\s" % (WIDTH, HEIGHT), data):
        sys.exit(f"{program} wrote no picture of {WIDTH}x{HEIGHT}")
    levels = data[-3 * WIDTH * HEIGHT:]

    def light(left, top, channel):
        starts = (3 * (y * WIDTH + left) + channel for y in range(top, top + SQUARE))
        return sum(sum(map(light_of.__getitem__, levels[at:at + 3 * SQUARE:3])) for at in starts)

    return [light(x, y, c) for y in range(0, HEIGHT, SQUARE) for x in range(0, WIDTH, SQUARE) for c in range(3)]


def note_ratio(heading, row, ratio):
    """As noteRatio() in contest.hpp."""
    if table := os.environ.get("RAYWICK_RATIOS"):
        with open(table, "a") as file:
            print(heading, row, ratio, sep="\t", file=file)


def time_scene(name, folder, options):
    """Prints the scene's rows, and returns whether the pictures agree."""
    scene = SCENES[name]()
    folder.mkdir(parents=True, exist_ok=True)
    files = for_raywick(scene) | for_povray(scene, WIDTH / HEIGHT, BOUNCES) | for_tachyon(scene, BOUNCES)
    for file, lines in files.items():
        (folder / file).write_text("\n".join(lines) + "\n")
    best = race(entries_for(scene, options.raywick.resolve(), options.threads), folder, options.rounds)

    ours, our_squares = best.pop("raywick"), squares_of(folder, "raywick")
    print(f"{name:13}{'raywick':9}{ours.wall:8.3f}{'':8}{ours.cpu:8.3f}")
    all_agree = True
    for program, peer in sorted(best.items()):
        differ = sum(abs(a - b) for a, b in zip(our_squares, squares_of(folder, program))) / sum(our_squares)
        all_agree &= differ <= MOST_DIFFERENT
        print(f"{'':13}{program:9}{peer.wall:8.3f}{peer.wall / ours.wall:7.1f}x{peer.cpu:8.3f}{peer.cpu / ours.cpu:7.1f}x"
              f"{differ:8.2%}{'' if differ <= MOST_DIFFERENT else '  THE PICTURES DIFFER'}", flush=True)
        note_ratio(f"Whole programs, against {program}", name, peer.cpu / ours.cpu)
    return all_agree


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", help=f"only these of {', '.join(SCENES)}")
    parser.add_argument("--raywick", type=Path, required=True, help="the program to time")
    parser.add_argument("--rounds", type=int, default=3, help="how many turns each program gets")
    parser.add_argument("--threads", type=int, default=1, help="how many each program may use")
    parser.add_argument("--save", type=Path, help="keep the scenes and pictures in this folder")
    options = parser.parse_args()
    if unknown := set(options.scenes) - set(SCENES):
        parser.error(f"there is no scene {unknown.pop()}")

    print(f"Seconds from the start of a program to its end, for a PPM of {WIDTH}x{HEIGHT} with one sample a pixel\n"
          f"and {BOUNCES} bounces, on {options.threads} thread(s): the best of {options.rounds} rounds.\n"
          f"'differ' is the mean difference from raywick's light in squares of {SQUARE} pixels.\n\n"
          f"{'scene':13}{'program':9}{'wall':>8}{'ratio':>8}{'CPU':>8}{'ratio':>8}{'differ':>8}")
    with tempfile.TemporaryDirectory() as scratch:
        agree = [time_scene(name, (options.save or Path(scratch)) / name, options) for name in options.scenes or SCENES]
    return 0 if all(agree) else 1


if __name__ == "__main__":
    sys.exit(main())
