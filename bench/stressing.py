"""Measures shrinking, the finding of bugs, and the speed of generating and of running."""
import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import geometric_mean, mean
from typing import Any

import bugs
from common import FFWD, ROOT, TOOLS, Command, build_release, race, row, table

ANY_NUMBER = "-2^63..2^63-1"
# Each case's layout, its smallest input, and the published mean of Hypothesis.
CHALLENGES = {
    "reverse": (f"n in 0..100\na[n] in {ANY_NUMBER}", "2 0 1", 46),
    "lengthlist": ("n in 1..100\na[n] in 0..1000", "1 900", 85),
    "bound5": ("repeat 5\nn in 0..10\na[n] in -32768..32767\nend", "0 0 0 1 -1 1 -32768", 137),
    "union":
    (f"t in 0..20\nrepeat t\nn in 0..20\na[n] in {ANY_NUMBER}\nend", "1 5 0 1 -1 2 -2", 341),
}


def stress(*arguments: str | Path, given: str = "", ffwd: Path = FFWD) -> dict[str, Any]:
    done = subprocess.run([ffwd, "stress", "--format=json", *arguments], input=given, text=True,
                          stdout=subprocess.PIPE)
    report: dict[str, Any] = json.loads(done.stdout)
    return report


def report_challenges(folder: Path, seeds: int) -> None:
    table("case", "smallest reached", "mean runs while shrinking", "Hypothesis")
    layout = folder / "case.layout"
    for name, (text, smallest, published) in CHALLENGES.items():
        layout.write_text(text)
        reports = [stress(layout, f"--seed={seed}", "--reference=true", TOOLS / "challenge", name)
                   for seed in range(1, seeds + 1)]
        reached = sum((report.get("input") or "").split() == smallest.split() for report in reports)
        runs = mean(report.get("shrink_runs", 0) for report in reports)
        row(name, f"{reached} of {seeds}", f"{runs:.1f}", published)
    creep = stress("daggers", "--input=-", TOOLS / "challenge", "creep", "--checker=true",
                   given="300000 2 250001 250001")
    row("Daggers, n > 250,000", f"`{' '.join(creep['input'].split())}`", creep["shrink_runs"], "")


def report_bugs(folder: Path) -> None:
    table("layout", "each bug: runs to find it, runs to shrink it, tokens left")
    runs, earlier_runs, same = [], [], 0
    for example, kinds in bugs.BUGS.items():
        cells = []
        for bug in kinds:
            (folder / "mine.cpp").write_text(bugs.wrong_program(example, bug))
            arguments = [*bugs.stress_arguments(example), folder / "mine.cpp"]
            report, fresh = stress(*arguments), stress(*arguments, "--fresh")
            same += all(report.get(key) == fresh.get(key) for key in ("verdict", "runs", "input"))
            runs.append(report["runs"])
            earlier_runs.append(stress(*arguments, "--no-shrink", ffwd=build_release())["runs"])
            found = f"{report['runs']}, {report.get('shrink_runs')}, {report.get('numbers')}"
            is_caught = report["verdict"] in ("wrong answer", "runtime error")
            cells.append(f"{bug.kind}: {found if is_caught else 'MISSED'}")
        row(example, "; ".join(cells))
    print(f"\nMean runs to find one: {mean(runs):.0f}; in the release, {mean(earlier_runs):.0f}.",
          f"With --fresh, {same} of {len(runs)} findings are the same.")


def seconds_to_accept(example: str, source: Path, ffwd: Path) -> float:
    start = time.monotonic()
    assert stress(*bugs.stress_arguments(example), source, ffwd=ffwd)["verdict"] == "accepted"
    return time.monotonic() - start


def report_acceptance(folder: Path) -> None:
    """Each starts from a source that has just been edited."""
    table("a right program", "seconds to accept it", "in the release", "times as fast")
    ratios = []
    for example in bugs.BUGS:
        source = folder / f"{example}.cpp"
        source.write_text(bugs.right_program(example))
        own, earlier = (seconds_to_accept(example, source, ffwd)
                        for ffwd in (FFWD, build_release()))
        ratios.append(earlier / own)
        row(example, own, earlier, ratios[-1])
    print(f"\nIn the geometric mean: {geometric_mean(ratios):.2f} times as fast.")


def report_speed(folder: Path) -> None:
    table("job", "ffwd ms", "the plain way, ms", "ratio")
    generator, layout, nothing = folder / "generator", folder / "speed.layout", Path("/dev/null")
    subprocess.run(["c++", "-O2", ROOT / "bench/plain_generator.cpp", "-o", generator], check=True)

    def compare(job: str, own: Command, plain: Command) -> None:
        ours, theirs = race([(own, nothing), (plain, nothing)], folder / "output", 7)
        row(job, f"{ours * 1e3:.0f}", f"{theirs * 1e3:.0f}", ours / theirs)

    for shape, rows in [("tree", "repeat n-1 tree(n)\nu in 1..n, v in 1..n\nend"),
                        ("array", "a[n] in 1..1e9")]:
        layout.write_text(f"n in 1..1e6\n{rows}")
        compare(f"`gen`: {shape} of 10^6", [FFWD, "gen", layout], [generator, shape, "1000000"])
    loop = (
        f"cd {folder}; PATH=/usr/bin:/bin; for seed in $(seq 600); do ./generator array 10 >in; "
        "./trivial <in >ans; ./trivial <in >out; diff ans out; done")
    (folder / "trivial.c").write_text('#include <stdio.h>\nint main(void) { puts("1"); }')
    subprocess.run(["cc", "-O2", "trivial.c", "-o", "trivial"], cwd=folder, check=True)
    trivial = folder / "trivial"
    compare("`stress --jobs 1`: 600 runs",
            [FFWD, "stress", layout, "--jobs=1", "--size=10", "--reference", trivial, trivial],
            ["/bin/bash", "-c", loop])


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench stressing", description=__doc__)
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--only", choices=["speed", "challenges", "bugs", "acceptance"])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(FFWD_CACHE=f"{folder}/cache", PYTHON=sys.executable)
        if options.only in (None, "speed"):
            report_speed(Path(folder))
        if options.only in (None, "challenges"):
            report_challenges(Path(folder), options.seeds)
        if options.only in (None, "bugs"):
            report_bugs(Path(folder))
        if options.only in (None, "acceptance"):
            report_acceptance(Path(folder))


if __name__ == "__main__":
    main()
