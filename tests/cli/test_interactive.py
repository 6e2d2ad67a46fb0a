"""Interactive problems, on the guessing game."""
import json
import shutil

from support import FFWD, ROOT, Case, ffwd, run, stress

BISECT = """import os, sys, time
low, high = 1, int(input())
while True:
    guess = (low + high) // 2
    print(guess, flush=True)
    reply = input()
    if reply == "right": break
    low, high = (guess + 1, high) if reply == "higher" else (low, guess - 1)
"""
# Each program, its verdict, and words of the detail.
PROGRAMS = {
    "right": (BISECT, "accepted", ""),
    "no_flush": ("import os\nos.read(0, 99)\nprint(1)\nos.read(0, 99)", "time limit", "flush"),
    "too_many": ("input()\nwhile True: print(1, flush=True); input()", "wrong answer", "in 30"),
    "early_exit": ("", "wrong answer", "expected an integer,"),
    "early_crash": ("import os; os.abort()", "runtime error", "SIGABRT"),
    "flood": ("while True: print('x' * 999)", "wrong answer", "expected an integer,"),
    "wrong_then_crash": ("import os; print('x', flush=True); os.abort()", "wrong answer", "'x'"),
    "right_then_crash": (BISECT + "os.abort()", "runtime error", "SIGABRT"),
    "sleeps": ("import time; time.sleep(0.5)\n" + BISECT, "accepted", ""),
    "spins": ("while True: pass", "time limit", "CPU"),
}


class Interactive(Case):
    def setUp(self):
        super().setUp()
        self.problem = shutil.copytree(ROOT / "examples/guess", self.folder / "guess")
        shutil.rmtree(self.problem / "solutions")
        self.interactor = self.problem / "interactor.py"

    def begin_interactor(self, code):
        text = self.interactor.read_text()
        self.interactor.write_text(text.replace("\nimport io\n", f"\n{code}\nimport io\n"))

    def verdicts(self, *options):
        for name, (text, _, _) in PROGRAMS.items():
            self.write(f"class/{name}.py", text)
        table = run(FFWD, "judge", self.problem, self.folder / "class", "--format=json",
                    "--time-limit=0.4", *options)
        for row in json.loads(table.stdout)["submissions"]:
            _, verdict, words = PROGRAMS[row["file"].split("/")[-1][:-3]]
            self.assertEqual(row["verdict"], verdict, row)
            self.assertIn(words, row["tests"][0]["detail"])

    def test_verdicts_by_testlibs_protocol(self):
        self.verdicts()

    def test_verdicts_by_the_icpcs(self):
        self.begin_interactor(
            "import io, sys\nsys.stderr = io.StringIO()\ndef end(status):\n"
            "    open(sys.argv[3] + 'judgemessage.txt', 'w').write(sys.stderr.getvalue())\n"
            "    raise SystemExit(43 if status else 42)\nsys.exit = end")
        self.verdicts("--protocol=icpc")

    def test_a_failure_is_shrunk_and_shown_as_a_conversation(self):
        report = stress(self.problem, self.write("a.py", BISECT.replace("guess + 1", "guess")))
        self.assertEqual((report["verdict"], report["input"]), ("wrong answer", "2 2\n"))
        lines = report["conversation"]
        self.assertEqual([(line["from"], line["text"]) for line in lines[:3]],
                         [("interactor", "2"), ("program", "1"), ("interactor", "higher")])
        self.assertIn("left_out", lines[12])
        said = run(FFWD, "test", self.problem, self.write("b.py", "input(); print('hello')")).stdout
        self.assertIn(b"  interactor: 10\n     program: hello\n", said)

    def test_a_crashing_interactor_is_no_verdict(self):
        for text in "import os; os.abort()", "print(5, flush=True); input(); 1 / 0":
            self.interactor.write_text(text)
            self.assert_refused(["test", self.problem, self.write("a.py", BISECT)], 2,
                                "the interactor does not work")

    def test_the_interactors_time_is_not_the_programs(self):
        self.begin_interactor("import time; time.sleep(1.6)")
        ffwd("test", self.problem, self.write("a.py", BISECT), "--time-limit=0.25")

    def test_a_checker_reads_what_a_testlib_interactor_wrote(self):
        self.interactor.write_text("import sys; open(sys.argv[2], 'w').write(input())")
        self.write("guess/checker.py", "import sys; sys.exit(open(sys.argv[2]).read() != 'yes')")
        for word, status in ("yes", 0), ("no", 1):
            program = self.write("a.py", f"print('{word}')")
            self.assertEqual(run(FFWD, "test", self.problem, program).returncode, status)
