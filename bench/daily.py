"""Times the wait from a save to a verdict, side by side with the latest release."""
import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from common import FFWD, ROOT, Command, build_release, row, table

ADD = "#include <bits/stdc++.h>\nint main() { int a, b; std::cin >> a >> b; std::cout << a + b; }\n"
EXCHANGES = 100_000
RUNS_JUDGED = 1000
TALKER = """#include <stdio.h>
int main(int argc, char **argv) {
    for (int i = 0, heard; i < %d; i++) {
        if (argc > 1 && scanf("%%d", &heard) != 1) return 1;
        printf("%%d\\n", i);
        fflush(stdout);
        if (argc == 1 && scanf("%%d", &heard) != 1) return 1;
    }
}
""" % EXCHANGES


class Bench:
    def __init__(self, folder: Path, turns: int) -> None:
        self.folder, self.turns, self.release = folder, turns, build_release()
        self.cache = folder / "cache"
        self.caches = {FFWD: self.cache / "ours", self.release: self.cache / "theirs"}
        self.edits = 0
        os.environ["PYTHON"] = sys.executable

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def seconds(self, command: Command) -> float:
        """Until the report is out, since a header may be precompiled after that."""
        os.environ["FFWD_CACHE"] = str(self.caches.get(Path(command[0]), self.cache))
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as run:
            assert run.stdout and run.stdout.readline()
            seconds = time.perf_counter() - start
            run.stdout.read()
        assert run.returncode < 2
        return seconds

    def compare(self, job: str, own: Command, other: Command, before: Callable[[], object]) -> None:
        laps = []
        for _ in range(self.turns):
            before()
            laps.append((self.seconds(own), self.seconds(other)))
        ours, theirs = (median(column) for column in zip(*laps))
        row(job, f"{ours * 1e3:.0f}", f"{theirs * 1e3:.0f}", theirs / ours)

    def compare_warm(self, job: str, call: Command, before: Callable[[], object]) -> None:
        for ffwd in FFWD, self.release:
            self.seconds([ffwd, *call])
        self.compare(job, [FFWD, *call], [self.release, *call], before)

    def edit(self, source: Path) -> None:
        self.edits += 1
        source.write_text(f"{source.read_text()}// {self.edits}\n")

    def report_adding(self) -> None:
        layout = self.write("add/add.layout", "a in 1..1000, b in 1..1000")
        source = self.write("add/mine.cpp", ADD)
        for number in 1, 2, 3:
            self.write(f"add/samples/{number}.in", f"{number} 1\n")
            self.write(f"add/samples/{number}.ans", f"{number + 1}\n")
        own: Command = [FFWD, "test", source]
        earlier: Command = [self.release, "test", source]
        self.compare("three samples, with an empty cache", own, earlier,
                     lambda: shutil.rmtree(self.cache, ignore_errors=True))
        self.compare("the same after an edit", own, earlier, lambda: self.edit(source))
        self.compare("the same, unchanged", own, earlier, lambda: None)
        script = self.write("add/mine.py", "print(sum(map(int, input().split())))")
        for language, program, runs in [("C++", source, 5000), ("Python", script, 600)]:
            self.compare_warm(f"{runs} tiny inputs, {language} against {language}",
                              ["stress", layout, f"--runs={runs}", "--reference", program, program],
                              lambda: None)

    def report_tree(self) -> None:
        folder = Path(shutil.copytree(ROOT / "examples/tree", self.folder / "tree"))
        lines = (folder / "mine.cpp").read_text().splitlines(keepends=True)
        source = self.write("tree/mine.cpp", "#include <bits/stdc++.h>\n" +
                            "".join(line for line in lines if not line.startswith("#include")))
        self.compare_warm("from a save to the counterexample of examples/tree", ["stress", source],
                          lambda: self.edit(source))

    def report_confinement(self) -> None:
        for number in range(RUNS_JUDGED):
            self.write(f"many/tests/{number}.in", f"{number} 1\n")
            self.write(f"many/tests/{number}.ans", f"{number + 1}\n")
        call: Command = [FFWD, "judge", "--jobs=1", self.write("many/mine.cpp", ADD)]
        laps = [(self.seconds(call), self.seconds([*call, "--unconfined"]))
                for _ in range(self.turns + 1)]
        confined, free = (median(column) * 1e3 / RUNS_JUDGED for column in zip(*laps[1:]))
        print(f"\nA run of judge takes {confined:.2f} ms confined, and {free:.2f} ms unconfined.")

    def report_exchanges(self) -> None:
        source = self.write("talk/interactor.c", TALKER)
        self.write("talk/samples/1.in", "1\n")
        talker, pipe = self.folder / "talker", self.folder / "pipe"
        subprocess.run(["cc", "-O2", source, "-o", talker], check=True)
        os.mkfifo(pipe)
        self.compare(f"{EXCHANGES} exchanges (against plain pipes)",
                     [FFWD, "test", source.parent, talker, "--time-limit=20"],
                     ["sh", "-c", f"{talker} <{pipe} | {talker} x >{pipe}; echo"], lambda: None)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench daily", description=__doc__)
    parser.add_argument("--turns", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), options.turns)
        table("job", "ms", "the release, ms", "times as fast")
        bench.report_adding()
        bench.report_tree()
        bench.report_exchanges()
        bench.report_confinement()


if __name__ == "__main__":
    main()
