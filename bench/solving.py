"""Times solving against two floors, the plain solutions and the earlier releases."""
import argparse
import filecmp
import random
import shutil
import subprocess
import sys
import tempfile
from array import array
from pathlib import Path
from statistics import geometric_mean, median

from common import (FFWD, RELEASES, ROOT, TOOLS, Command, Times, build_release, measure, race,
                    ratio, row, table, take_turns)

CONTEST_SIZE = {"daggers": 200_000, "conductors": 100_000, "shuffler": 100_000}
SMALL_PAGES = "--small-pages"
FASTEST_IN_OLDER_RELEASE = ["clock", "close", "few", "edge"]  # of Conductors


class Bench:
    def __init__(self, folder: Path, turns: int) -> None:
        self.given, self.output, self.folder = folder / "input", folder / "output", folder
        self.turns = turns
        # A program that a linker wrote starts more slowly than its copy, so all are copies.
        self.own, self.release, self.older = (
            Path(shutil.copy(program, folder / f"ffwd{number}"))
            for number, program in enumerate([FFWD, *map(build_release, RELEASES[:2])]))

    def generate(self, problem: str, family: str, scale: int) -> None:
        with open(self.given, "wb") as given:
            subprocess.run([FFWD, "gen", problem, "--family", family, "--size",
                            str(CONTEST_SIZE[problem] * scale)], stdout=given, check=True)

    def check_answer(self, problem: str, command: Command) -> tuple[float, float]:
        """The peak megabytes of the release and of the command."""
        expected = self.folder / "expected"
        peaks = (measure([self.release, problem], self.given, expected)[1],
                 measure(command, self.given, self.output)[1])
        if not filecmp.cmp(expected, self.output, shallow=False):
            sys.exit(f"{problem}: {command[0]} and the release disagree")
        return peaks

    def race(self, scale: int, *commands: Command) -> list[Times]:
        turns = self.turns if scale == 1 else max(self.turns // (3 if scale < 100 else 9), 1)
        return take_turns([(command, self.given) for command in commands], self.output, turns)

    def floors(self, problem: str) -> tuple[Command, Command]:
        """For the answer that is in the output file."""
        answers = self.folder / "answers"
        numbers = array("i" if problem == "daggers" else "q")
        numbers.extend(map(int, self.output.read_bytes().split()))
        answers.write_bytes(numbers.tobytes())
        return ([TOOLS / "floor", str(self.output.stat().st_size)],
                [TOOLS / "text_floor", problem, answers])

    def compile(self, source: bytes) -> Command:
        program = self.folder / "program"
        subprocess.run(["cc", "-O2", "-x", "c", "-", "-o", program, "-lm"], input=source,
                       check=True)
        return [program]

    def report_peers(self, problem: str, scale: int) -> None:
        self.generate(problem, "random", scale)
        own: Command = [self.own, problem]
        peak = self.check_answer(problem, own)[1]
        both, one, small, floor, text_floor = self.race(
            scale, own, [*own, "--threads=1"], [SMALL_PAGES, *own], *self.floors(problem))
        ratios = (ratio(both, floor), ratio(both, text_floor), ratio(one, both), ratio(small, both))
        row(problem, scale, f"{median(both) * 1e3:.1f}", *(f"{each:.1f}" for each in ratios),
            f"{peak:.0f}")

    def report_release(self, problem: str, scale: int) -> tuple[float, float]:
        """Returns the speed-ups with all threads, and with one."""
        self.generate(problem, "random", scale)
        own: Command = [self.own, problem]
        earlier: Command = [self.release, problem]
        earlier_peak, peak = self.check_answer(problem, own)
        both, before, again, one, one_before = self.race(
            scale, own, earlier, earlier, [*own, "--threads=1"], [*earlier, "--threads=1"])
        speed_ups = ratio(before, both), ratio(one_before, one)
        row(problem, scale, *speed_ups, ratio(before, again), peak / earlier_peak)
        return speed_ups

    def list_families(self, problem: str) -> list[str]:
        listed = subprocess.check_output([FFWD, "gen", problem, "--list"], text=True)
        return [line.split()[0] for line in listed.splitlines()]

    def report_families(self, problem: str, scale: int, families: list[str], other: Path) -> None:
        ratios = []
        for family in families:
            self.generate(problem, family, scale)
            self.check_answer(problem, [self.own, problem])
            own, before = self.race(scale, [self.own, problem], [other, problem])
            ratios.append((ratio(before, own), family))
        row(problem, scale, ", ".join(f"`{name}` {each:.2f}" for each, name in sorted(ratios)[:4]))

    def report_equal_paces(self, scale: int) -> None:
        self.generate("conductors", "random", scale)
        count = CONTEST_SIZE["conductors"] * scale
        divisors = [d for d in range(1, 841) if 840 % d == 0]
        shapes = {f"each pace {copies} times": [1 + i // copies for i in range(count)]
                  for copies in (4, 5, 100)}
        shapes["all of pace 1"] = [1] * count
        shapes["divisors and multiples of 840"] = [
            divisors[i // 2 % len(divisors)] if i % 2 else 840 * (1 + i // 2 % (count // 840))
            for i in range(count)]
        ratios = []
        for name, paces in shapes.items():
            random.Random(1).shuffle(paces)
            equal = self.folder / "equal"
            equal.write_text(f"{10**17} {count}\n{' '.join(map(str, paces[1:]))} {count}\n")
            command: Command = [self.own, "conductors"]
            own, usual = race([(command, equal), (command, self.given)], self.output, 3)
            ratios.append(f"{name} {own / usual:.1f}")
        row(scale, ", ".join(ratios))

    def report_sources(self, problem: str) -> None:
        self.generate(problem, "random", 1)
        bundle = subprocess.check_output([FFWD, "bundle", problem])
        ratios = []
        for source in (ROOT / "problems" / problem / "solutions/plain.c").read_bytes(), bundle:
            program = self.compile(source)
            self.check_answer(problem, program)
            ratios.append(f"{ratio(*self.race(1, program, [self.own, problem])):.1f}")
        row(problem, *ratios, len(bundle) + bundle.count(b"\n"))


def compare_with_peers(bench: Bench, scales: list[int]) -> None:
    table("problem", "scale", "ms", "times the floor", "times the text floor", "one thread takes",
          "small pages take", "peak MB")
    for problem in CONTEST_SIZE:
        for scale in scales:
            bench.report_peers(problem, scale)
    table("problem", "the plain solution takes", "the bundle takes", "its bytes, with CRLF")
    for problem in CONTEST_SIZE:
        bench.report_sources(problem)
    table("scale", "equal paces and one slow conductor, as multiples of `random`")
    for scale in scales[:2]:
        bench.report_equal_paces(scale)


def compare_with_releases(bench: Bench, scales: list[int]) -> None:
    table("problem", "scale", f"speed-up over {RELEASES[0]}", "on one thread",
          "the release against itself", "share of its memory")
    for scale in scales:
        speed_ups = [bench.report_release(problem, scale) for problem in CONTEST_SIZE]
        row("geometric mean", scale, *map(geometric_mean, zip(*speed_ups)), "", "")
    table("problem", "scale", "least speed-ups of any family")
    for problem in CONTEST_SIZE:
        for scale in scales[:2]:
            bench.report_families(problem, scale, bench.list_families(problem), bench.release)
    table("problem", "scale", f"speed-up over {RELEASES[1]}")
    for scale in scales[:2]:
        bench.report_families("conductors", scale, FASTEST_IN_OLDER_RELEASE, bench.older)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench solving", description=__doc__)
    parser.add_argument("--scales", type=int, nargs="+", default=[1, 10, 100])
    parser.add_argument("--turns", type=int, default=63)
    parser.add_argument("--releases", action="store_true", help="compare with those instead")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        compare = compare_with_releases if options.releases else compare_with_peers
        compare(Bench(Path(folder), options.turns), options.scales)


if __name__ == "__main__":
    main()
