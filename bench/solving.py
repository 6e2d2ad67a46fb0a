"""Times solving against two floors, the plain solutions and the earlier releases."""
import argparse
import filecmp
import random
import subprocess
import sys
import tempfile
from array import array
from pathlib import Path
from statistics import geometric_mean

from common import FFWD, RELEASES, ROOT, TOOLS, Command, build_release, measure, race, row, table

CONTEST_SIZE = {"daggers": 200_000, "conductors": 100_000, "shuffler": 100_000}
SMALL_PAGES = "--small-pages"


class Bench:
    def __init__(self, folder: Path, turns: int) -> None:
        self.given, self.output, self.folder = folder / "input", folder / "output", folder
        self.turns = turns
        self.release, self.older = map(build_release, RELEASES[1:])
        self.speed_ups: list[float] = []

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

    def race(self, scale: int, *commands: Command) -> list[float]:
        turns = self.turns if scale == 1 else max(self.turns // (3 if scale < 100 else 9), 1)
        return race([(command, self.given) for command in commands], self.output, turns)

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
        own: Command = [FFWD, problem]
        peak = self.check_answer(problem, own)[1]
        both, one, small, floor, text_floor = self.race(
            scale, own, [*own, "--threads=1"], [SMALL_PAGES, *own], *self.floors(problem))
        row(problem, scale, f"{both * 1e3:.1f}", f"{both / floor:.1f}", f"{both / text_floor:.1f}",
            f"{one / both:.1f}", f"{small / both:.1f}", f"{peak:.0f}")

    def report_release(self, problem: str, scale: int) -> None:
        self.generate(problem, "random", scale)
        own: Command = [FFWD, problem]
        earlier: Command = [self.release, problem]
        earlier_peak, peak = self.check_answer(problem, own)
        both, before, again, one, one_before = self.race(
            scale, own, earlier, earlier, [*own, "--threads=1"], [*earlier, "--threads=1"])
        self.speed_ups.append(before / both)
        row(problem, scale, before / both, one_before / one, before / again, peak / earlier_peak)

    def report_families(self, problem: str, scale: int) -> None:
        listed = subprocess.check_output([FFWD, "gen", problem, "--list"], text=True)
        ratios = []
        for family in (line.split()[0] for line in listed.splitlines()):
            self.generate(problem, family, scale)
            self.check_answer(problem, [FFWD, problem])
            own, *before = self.race(scale, [FFWD, problem], [self.release, problem],
                                     [self.older, problem])
            ratios.append((min(before) / own, family))
        row(problem, scale,
            ", ".join(f"`{name}` {ratio:.2f}" for ratio, name in sorted(ratios)[:3]))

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
            command: Command = [FFWD, "conductors"]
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
            theirs, own = self.race(1, program, [FFWD, problem])
            ratios.append(f"{theirs / own:.1f}")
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
    table("problem", "scale", f"speed-up over {RELEASES[1]}", "on one thread",
          "the release against itself", "share of its memory")
    for problem in CONTEST_SIZE:
        for scale in scales:
            bench.report_release(problem, scale)
    row("geometric mean", "", geometric_mean(bench.speed_ups), "", "", "")
    table("problem", "scale", "least speed-ups of any family, over the faster release")
    for problem in CONTEST_SIZE:
        for scale in scales[:2]:
            bench.report_families(problem, scale)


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
