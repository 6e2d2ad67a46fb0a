"""Times solving against release 2629fbb and the I/O floor."""
import argparse
import filecmp
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from common import FFWD, ROOT, TOOLS, Command, measure, race, row, table

RELEASE = "2629fbb"
CONTEST_SIZE = {"daggers": 200_000, "conductors": 100_000, "shuffler": 100_000}
SMALL_PAGES = "--small-pages"


def build_release() -> Path:
    folder = ROOT / "build-earlier"
    if not (folder / "build/ffwd").exists():
        folder.mkdir(exist_ok=True)
        archive = subprocess.check_output(["git", "-C", ROOT, "archive", RELEASE])
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        for step in ["-S", ".", "-B", "build"], ["--build", "build", "-j", "4"]:
            subprocess.run(["cmake", *step], cwd=folder, stdout=subprocess.DEVNULL, check=True)
    return folder / "build/ffwd"


class Bench:
    def __init__(self, folder: Path, turns: int) -> None:
        self.given, self.output, self.folder = folder / "input", folder / "output", folder
        self.turns = turns
        self.release = build_release()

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

    def report_scale(self, problem: str, scale: int) -> None:
        self.generate(problem, "random", scale)
        own: Command = [FFWD, problem]
        earlier: Command = [self.release, problem]
        earlier_peak, peak = self.check_answer(problem, own)
        floor: Command = [TOOLS / "floor", str(self.output.stat().st_size)]
        both, one, before, least, small, small_before = self.race(
            scale, own, [*own, "--threads=1"], earlier, floor, [SMALL_PAGES, *own],
            [SMALL_PAGES, *earlier])
        row(problem, scale, f"{both * 1e3:.1f}", before / both, before / one, f"{both / least:.1f}",
            f"{peak:.1f} ({earlier_peak:.1f})", f"{small * 1e3:.1f}", small_before / small)

    def report_families(self, problem: str, scale: int) -> None:
        listed = subprocess.check_output([FFWD, "gen", problem, "--list"], text=True)
        ratios = []
        for family in (line.split()[0] for line in listed.splitlines()):
            self.generate(problem, family, scale)
            self.check_answer(problem, [FFWD, problem])
            own, before = self.race(scale, [FFWD, problem], [self.release, problem])
            ratios.append((before / own, family))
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

    def report_bundle(self, problem: str) -> None:
        self.generate(problem, "random", 1)
        source = subprocess.check_output([FFWD, "bundle", problem])
        program = self.folder / "bundle"
        subprocess.run(["cc", "-O2", "-x", "c", "-", "-o", program], input=source, check=True)
        self.check_answer(problem, [program])
        bundled, before = self.race(1, [program], [self.release, problem])
        row(problem, len(source) + source.count(b"\n"), bundled / before)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench solving", description=__doc__)
    parser.add_argument("--scales", type=int, nargs="+", default=[1, 10, 100])
    parser.add_argument("--turns", type=int, default=63)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), options.turns)
        table("problem", "scale", "ms", "speed-up", "on one thread", "times the floor",
              "peak MB (release)", "ms, small pages", "speed-up, small pages")
        for problem in CONTEST_SIZE:
            for scale in options.scales:
                bench.report_scale(problem, scale)
        smaller = [scale for scale in options.scales if scale < 100]
        table("problem", "scale", "least speed-ups of any family")
        for problem in CONTEST_SIZE:
            for scale in smaller:
                bench.report_families(problem, scale)
        table("scale", "equal paces and one slow conductor, as multiples of `random`")
        for scale in smaller:
            bench.report_equal_paces(scale)
        table("bundle", "bytes with CRLF", "time, as a multiple of the release's `ffwd`")
        for problem in CONTEST_SIZE:
            bench.report_bundle(problem)


if __name__ == "__main__":
    main()
