"""Running programs, with nothing that only Linux has. It needs a C compiler."""
import json
import sys

from support import FFWD, Case, run, solution, stress


class Anywhere(Case):
    def test_a_source_is_built_caught_and_shrunk(self):
        source = self.write("b\u0142\u0105d 1.c",
                            solution("daggers", "finish_off_by_one").read_text())
        saved = self.folder / "\u017cle.in"
        self.assertEqual(stress("daggers", source, "--save", saved)["verdict"], "wrong answer")
        self.assertEqual(saved.read_bytes(), b"2 1\n1\n")

    def test_limits(self):
        for code, verdict in [("while True: pass", "time limit"),
                              ("input(); a = b'x' * (400 << 20); print(len(a))", "memory limit"),
                              ("raise SystemExit(3)", "runtime error")]:
            limit = "--time-limit=0.3" if verdict == "time limit" else "--time-limit=20"
            report = stress("daggers", limit, "--no-shrink", "--", sys.executable, "-c", code)
            self.assertEqual(report["verdict"], verdict)

    def test_judging(self):
        result = run(FFWD, "judge", "conductors", "--format=json", "--unconfined",
                     solution("conductors", "plain"))
        self.assertEqual(json.loads(result.stdout)["submissions"][0]["score"], 100)
