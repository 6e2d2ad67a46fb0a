"""`test --watch`. Linux only."""
import signal
import time
from pathlib import Path

from support import ADD, RIGHT, Daily


def is_alive(process):
    stat = Path(f"/proc/{process}/stat")
    return stat.exists() and stat.read_text().split()[2] != "Z"


class Watching(Daily):
    def test_from_save_to_save(self):
        self.write("p/mine.py", "print(")
        process, log = self.start("test", "mine.py", "--watch")
        self.await_text(log, "compile error")
        self.write("p/.saving", "input(); print(3)").rename(self.folder / "p/mine.py")
        self.await_text(log, "input, shrunk")
        self.write("p/mine.py", RIGHT)
        self.await_text(log, "--- stress-testing", 2)
        self.write("p/input.layout", "a in")
        self.await_text(log, "input.layout:1:")
        process.terminate()
        self.assertEqual(process.wait(), -signal.SIGTERM)

    def check_saves(self, source, saves):
        """Each starts one round, and nothing else does."""
        (self.folder / "p/input.layout").unlink()
        _, log = self.start("test", source, "--watch")
        for rounds, (name, text) in enumerate(saves, 1):
            self.await_text(log, "--- waiting", rounds)
            for other in "p/a.out", "p/.mine.swp", "p/samples/1.in~":
                self.write(f"{other}", str(rounds))
            time.sleep(0.1)
            self.assertEqual(log.read_text().count("--- testing"), rounds)
            self.write("saving", text).rename(self.folder / name)
        self.await_text(log, "--- waiting", len(saves) + 1)

    def test_headers_and_tests(self):
        self.write("p/a.c", ADD % ('#include "../lib/x.h"\n#include <y.h>', "a + b"))
        self.write("include/y.h", "")
        (self.folder / "lib").mkdir()
        self.write("p/tests/deep/01", "5 7\n")
        self.environment["CFLAGS"] = f"-I{self.folder}/include"
        self.check_saves("a.c", [("lib/x.h", ""), ("include/y.h", "\n"), ("lib/x.h", "\n"),
                                 ("p/tests/deep/01.a", "12"), ("p/tests/deep/01.a", "13"),
                                 ("p/problem.yaml", "name: A"), ("p/samples/2.in", "1 1")])

    def test_pythons_modules(self):
        self.write("p/a.py", "import lib.graph\n" + RIGHT)
        self.write("p/lib/graph.py", "import helper")
        self.write("p/helper.py", "")
        self.check_saves("a.py", [("p/lib/graph.py", "import helper\n"), ("p/helper.py", "\n")])

    def test_nothing_outlives_it(self):
        runs = self.write("runs", "")
        self.write("p/a.py", f"print('run', file=open('{runs}', 'a'))\n" + RIGHT)
        process, _ = self.start("test", "a.py", "--watch")
        self.await_text(runs, "run", 5)
        child, = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
        process.kill()
        process.wait()
        for _ in range(500):
            if not is_alive(child):
                return
            time.sleep(0.02)
        self.fail("the stress test goes on")
