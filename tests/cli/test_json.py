"""Every JSON report has the members that docs/json.md gives it, and no others."""
import json
import re
import shutil
import signal

from support import ADD, PROBLEMS, RIGHT, ROOT, Daily, ffwd

SECTIONS = dict(part.split("\n", 1)
                for part in re.split(r"^## ", (ROOT / "docs/json.md").read_text(), flags=re.M)[1:])
POINTS = """import sys
if open(sys.argv[2]).read() == "0\\n": print("points 0.5", file=sys.stderr); sys.exit(7)"""


def names_in(text):
    return {name
            for quoted in re.findall(r"`([^`]+)`", text) for name in re.findall(r"\w+", quoted)}


def members_of(value):
    if isinstance(value, list):
        return set().union(*map(members_of, value))
    if isinstance(value, dict):
        return set(value).union(*map(members_of, value.values()))
    return set()


class Members(Daily):
    def check(self, section, reports, also=()):
        """The first column of a table promises members, and the rest may name more."""
        found = members_of(reports)
        promised = names_in("".join(re.findall(r"^\|[^|]*", SECTIONS[section], re.M)))
        self.assertEqual(promised - found, set())
        self.assertEqual(found - names_in("".join(SECTIONS[name] for name in (section, *also))),
                         set())

    def test_explain(self):
        def explain(problem, *options):
            return json.loads(ffwd("explain", problem, ROOT / f"examples/{problem}.in",
                                   "--format=json", *options))

        methods = [explain(problem, "--view=method") for problem in PROBLEMS]
        for part in (part for method in methods for part in method.values()):
            if isinstance(part, dict):
                part["rows"] = []  # their members are the columns of the text
        self.check("explain", [*map(explain, PROBLEMS), *methods])

    def test_new_and_infer(self):
        statement = ROOT / "examples/statement.txt"
        self.check("new and infer", [self.report("infer", statement, "--trace"),
                                     self.report("new", "b", statement)])

    def failures(self, command, *options):
        self.write("p/crash.c", ADD % ("volatile int zero;", "a / zero"))
        self.write("p/wrong.py", "print(0)")
        self.write("p/broken.py", "(")
        self.write("points.py", POINTS)
        shutil.copytree(ROOT / "examples/guess", self.folder / "p/guess")
        return [self.report(command, *call, *options)
                for call in [["crash.c"], ["wrong.py"], ["broken.py"], ["guess", "wrong.py"],
                             ["wrong.py", "--checker=../points.py"]]]

    def test_test(self):
        reports = self.failures("test")
        self.check("test", reports, also=["judge", "stress"])
        self.assertEqual([report["verdict"] for report in reports[:3]],
                         ["runtime error", "wrong answer", "compile error"])
        self.assertLessEqual({"output", "stderr", "sanitizer"}, set(reports[0]["tests"][0]))
        (self.folder / "p/samples/1.ans").unlink()
        self.assertEqual(self.report("test", "brute.py")["verdict"], "no fault found")

    def test_judge(self):
        self.write("p/solutions/a.py", RIGHT)
        self.write("p/input.layout", "a in 1..100, b in 1..100\nsubtask low 30: a < 9")
        self.check("judge", [*self.failures("judge"), self.report("judge", "."),
                             self.report("judge", ".", "brute.py", "input.layout")])

    def alone(self):
        for name in "input.layout", "samples/1.in", "samples/1.ans":
            self.write(f"q/{name}", (self.folder / "p" / name).read_text())
        silent = self.write("q/a.py", "print(3 if input() == '1 2' else '')")
        return self.report("stress", silent, "--runs=9")

    def unvetted(self):
        self.write("r/input.layout", "a in 1..100\nc[a] in 1..1")
        self.write("r/brute.py",
                   "a = int(input())\nwhile a > 9: pass\nprint(1)\nexit(77 * (a == 2))")
        program = self.write("r/a.py", "assert int(input()) < 100\nprint(1)")
        return self.report("stress", program, "--runs=40")

    def test_stress(self):
        self.write("p/a.py", f"print('run', file=open('{self.folder}/runs', 'a'))\n" + RIGHT)
        self.write("p/slow.py", "while True: pass")
        reports = [*self.failures("stress", "--no-shrink"),
                   self.report("stress", "a.py", "--runs=2"), self.alone(), self.unvetted(),
                   self.report("stress", "slow.py", "--time-limit=0.1", "--no-shrink", "--keep")]
        process, log = self.start("stress", "a.py", "--seconds=500", "--format=json")
        self.await_text(self.folder / "runs", "run", 50)
        process.send_signal(signal.SIGINT)
        process.wait()
        self.check("stress", [*reports, json.loads(log.read_text())])
