"""What the benchmarks share: timing programs side by side, and printing Markdown tables."""
import subprocess
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parent.parent
FFWD = ROOT / "build/ffwd"
TOOLS = ROOT / "build/bench"
Command = list[str | Path]
Times = tuple[float, ...]
RELEASES = ["3c3c08b", "1a1d677", "2629fbb"]


def build_release(commit: str = RELEASES[0]) -> Path:
    folder = ROOT / f"build-{commit}"
    if not (folder / "build/ffwd").exists():
        folder.mkdir(exist_ok=True)
        archive = subprocess.check_output(["git", "-C", ROOT, "archive", commit])
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        for step in ["-S", ".", "-B", "build"], ["--build", "build", "-j", "4"]:
            subprocess.run(["cmake", *step], cwd=folder, stdout=subprocess.DEVNULL, check=True)
    return folder / "build/ffwd"


def measure(command: Command, given: Path, output: Path) -> tuple[float, float]:
    """Seconds and peak megabytes, from a file to a new file."""
    output.unlink(missing_ok=True)
    with open(given, "rb") as stdin, open(output, "wb") as stdout:
        done = subprocess.run([TOOLS / "measure", *command], stdin=stdin, stdout=stdout,
                              stderr=subprocess.PIPE, check=True)
    seconds, kilobytes = done.stderr.split()
    return float(seconds), int(kilobytes) / 1024


def take_turns(runs: list[tuple[Command, Path]], output: Path, turns: int) -> list[Times]:
    """The seconds of each command on its input, in each turn."""
    return list(zip(*([measure(*run, output)[0] for run in runs] for _ in range(turns))))


def race(runs: list[tuple[Command, Path]], output: Path, turns: int) -> list[float]:
    return [median(times) for times in take_turns(runs, output, turns)]


def ratio(times: Times, other: Times) -> float:
    """The machine drifts, so each time is set against the other's of the same turn."""
    return median(one / another for one, another in zip(times, other))


def row(*cells: object) -> None:
    words = (f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in cells)
    print("| " + " | ".join(words) + " |", flush=True)


def table(*headings: str) -> None:
    print()
    row(*headings)
    row(*["---"] * len(headings))
