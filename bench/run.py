"""Times ffwd against the I/O floor and a textbook solution, and prints Markdown tables."""
import argparse
import filecmp
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import chart

ROOT = Path(__file__).resolve().parent.parent
FFWD = ROOT / "build/ffwd"
TOOLS = ROOT / "build/bench"
CONTEST_SIZE = {"daggers": 200_000, "conductors": 100_000, "shuffler": 100_000}
Command = list[str | Path]


@dataclass
class Bench:
    problem: str
    folder: Path
    turns: int

    @property
    def given(self) -> Path:
        return self.folder / "input"

    def generate(self, family: str, scale: int) -> None:
        """The shape `crlf` is the random family with Windows line ends."""
        size = str(CONTEST_SIZE[self.problem] * scale)
        text = subprocess.check_output([FFWD, "gen", self.problem, "--size", size,
                                        "--family", "random" if family == "crlf" else family])
        self.given.write_bytes(text.replace(b"\n", b"\r\n") if family == "crlf" else text)

    def compile(self, name: str, source: str) -> Command:
        subprocess.run(["cc", "-O2", "-x", "c", "-", "-o", self.folder / name], input=source,
                       text=True, check=True)
        return [self.folder / name]

    def baseline(self, scale: int) -> Command:
        """The plain solution, with its arrays grown to the scale."""
        source = (ROOT / f"problems/{self.problem}/solutions/plain.c").read_text()
        factor = 1 << (scale - 1).bit_length() if "MOST = 1 <<" in source else scale
        grown = re.sub(r"MOST = (.*) }", rf"MOST = (\1) * {factor} }}", source)
        return self.compile("plain", grown)

    def measure(self, command: Command, given: Path | None = None) -> tuple[float, float]:
        """Seconds and peak megabytes, from a file to a new file."""
        (self.folder / "output").unlink(missing_ok=True)
        with open(given or self.given, "rb") as stdin, open(self.folder / "output", "wb") as stdout:
            done = subprocess.run([TOOLS / "measure", *command], stdin=stdin, stdout=stdout,
                                  stderr=subprocess.PIPE, check=True)
        seconds, kilobytes = done.stderr.split()
        return float(seconds), int(kilobytes) / 1024

    def check_answer(self, command: Command, baseline: Command) -> tuple[float, int]:
        """The baseline's seconds, and the answer's bytes."""
        seconds, _ = self.measure(baseline)
        expected = (self.folder / "output").rename(self.folder / "expected")
        self.measure(command)
        if not filecmp.cmp(expected, self.folder / "output", shallow=False):
            sys.exit(f"{self.problem}: {command[0]} and the baseline disagree")
        return seconds, expected.stat().st_size

    def race(self, runs: list[tuple[Command, Path]], turns: int) -> list[float]:
        laps = [[self.measure(*run)[0] for run in runs] for _ in range(turns)]
        return [median(column) for column in zip(*laps)]

    def library_seconds(self, turns: int) -> dict[str, float]:
        laps: dict[str, list[float]] = {}
        for _ in range(turns):
            with open(self.given, "rb") as stdin:
                lines = subprocess.check_output([TOOLS / "engines", self.problem], stdin=stdin)
            for name, seconds in map(bytes.split, lines.splitlines()):
                laps.setdefault(name.decode(), []).append(float(seconds))
        return {name: median(seconds) for name, seconds in laps.items()}


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def table(*headings: str) -> None:
    print()
    row(*headings)
    row(*["---"] * len(headings))


def report_scale(bench: Bench, scale: int) -> tuple[str, float, float]:
    """The baseline is slow at larger scales, so there it runs once."""
    bench.generate("random", scale)
    command: Command = [FFWD, bench.problem]
    baseline = bench.baseline(scale)
    once, answer_bytes = bench.check_answer(command, baseline)
    commands: list[Command] = [command, [TOOLS / "floor", str(answer_bytes)]]
    commands += [baseline] if scale == 1 else []
    turns = bench.turns if scale < 100 else min(bench.turns, 5)
    own, floor, textbook, *_ = bench.race([(c, bench.given) for c in commands], turns) + [once]
    engine = bench.library_seconds(min(turns, 5))["batch"]
    times = [f"{seconds * 1e3:.1f}" for seconds in (own, engine, floor, textbook)]
    row(bench.problem, scale, *times, f"{own / floor:.1f}", f"{textbook / own:.1f}",
        f"{bench.measure(command)[1]:.0f}")
    return f"{bench.problem}, scale {scale}", own / floor, textbook / floor


def report_shapes(bench: Bench) -> None:
    command: Command = [FFWD, bench.problem]
    baseline = bench.baseline(1)
    bench.generate("random", 1)
    usual = bench.given.rename(bench.folder / "random")
    listed = subprocess.check_output([FFWD, "gen", bench.problem, "--list"], text=True)
    ratios = []
    for shape in [line.split()[0] for line in listed.splitlines()] + ["crlf"]:
        bench.generate(shape, 1)
        bench.check_answer(command, baseline)
        own, reference = bench.race([(command, bench.given), (command, usual)], bench.turns)
        ratios.append((own / reference, shape))
    worst = sorted((pair for pair in ratios if pair[1] != "random"), reverse=True)[:3]
    row(bench.problem, ", ".join(f"`{shape}` {ratio:.2f}" for ratio, shape in worst))


def report_bundle_and_questions(bench: Bench) -> None:
    bench.generate("random", 1)
    source = subprocess.check_output([FFWD, "bundle", bench.problem], text=True)
    bundle = bench.compile("bundle", source)
    bench.check_answer(bundle, bench.baseline(1))
    command: Command = [FFWD, bench.problem]
    bundled, own = bench.race([(bundle, bench.given), (command, bench.given)], bench.turns)
    row(bench.problem, "bundle, built with `-O2`", f"{bundled / own:.2f} of `ffwd`")
    seconds = bench.library_seconds(bench.turns)
    batch = seconds.pop("batch")
    per_query = bench.problem == "shuffler"
    share = batch / CONTEST_SIZE[bench.problem] if per_query else batch
    unit = "a query's share of the batch call" if per_query else "the batch call"
    for name, cost in seconds.items():
        row(bench.problem, f"`{name}`", f"{cost / share:.2f} of {unit}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--scales", type=int, nargs="+", default=[1, 10, 100])
    parser.add_argument("--turns", type=int, default=21)
    parser.add_argument("--chart", type=Path, default=ROOT / "build/performance.svg")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        benches = [Bench(problem, Path(folder), options.turns) for problem in CONTEST_SIZE]
        table("problem", "scale", "ffwd ms", "engine ms", "floor ms", "textbook ms",
              "times the floor", "speed-up", "peak MB")
        bars = [report_scale(bench, scale) for bench in benches for scale in options.scales]
        options.chart.write_text(chart.draw(bars))
        table("problem", "slowest shapes, against `random`")
        for bench in benches:
            report_shapes(bench)
        table("problem", "what", "time")
        for bench in benches:
            report_bundle_and_questions(bench)


if __name__ == "__main__":
    main()
