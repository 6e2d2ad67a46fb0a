import csv
import io
import json
import shutil

from support import FFWD, ROOT, Case, ffwd, run, solution

UNRULY = {"hangs": "sleep 60", "floods": "exec yes", "litters": "mkdir x && echo -1"}


def judge(*arguments, **options):
    return run(FFWD, "judge", *arguments, **options)


class Judge(Case):
    def write_tests(self):
        for name, given, ending in [("1", "7 4\r\n1\r\n2\r\n3\r\n4", "ans"),
                                    ("2", "9999 1\n1\n", "out")]:
            self.write(f"tests/{name}.in", given)
            self.write(f"tests/{name}.{ending}", "\ufeff" + ffwd("daggers", given=given))
        return ["--tests", self.folder / "tests"]

    def test_one_submission_gets_a_line_for_each_test(self):
        result = judge("daggers", solution("daggers", "subtask_only"))
        lines = result.stdout.decode().splitlines()
        self.assertRegex(lines[0], r"^sample/01 +accepted ")
        self.assertRegex(lines[-1], r"^score: 65 of 100, runtime error on secret/")
        self.assertEqual((result.returncode, len(lines) > 20), (1, True))

    def test_each_submission_costs_only_its_own_row(self):
        for name, script in UNRULY.items():
            self.write(f"class/{name}", f"#!/bin/sh\n{script}\n").chmod(0o755)
        for name in "plain", "subtask_only", "short_reach":
            shutil.copy(solution("daggers", name), self.folder / "class")
        self.write("class/broken.c", "int main(")
        self.write("class/notes.txt", "Hello")
        for jobs in 1, 8:
            table = json.loads(
                judge("daggers", *self.write_tests(), "--format=json", "--jobs", jobs,
                      "--time-limit=0.3", "class", cwd=self.folder).stdout)
            self.assertEqual([(row["file"][6:], row["score"], row["verdict"])
                              for row in table["submissions"]],
                             [("broken.c", 0, "compile error"), ("floods", 0, "output limit"),
                              ("hangs", 0, "time limit"), ("litters", 0, "wrong answer"),
                              ("plain.c", 100, "accepted"), ("short_reach.c", 0, "wrong answer"),
                              ("subtask_only.c", 65, "runtime error")])
            self.assertEqual([row["file"] for row in table["skipped"]], ["class/notes.txt"])

    def test_names_stay_text_in_a_spreadsheet(self):
        program = self.compile(solution("daggers", "plain"))
        names = {"=1+1": "'=1+1", 'a,"b"': 'a,"b"', "007": "'007", "\u0141ucja": "\u0141ucja"}
        for name in names:
            shutil.copy(program, self.folder / name)
        result = judge("daggers", *self.write_tests(), "--format=csv", *names, cwd=self.folder)
        rows = list(csv.DictReader(io.StringIO(result.stdout.decode("utf-8-sig"))))
        self.assertEqual({row["file"]: row["score"] for row in rows},
                         dict.fromkeys(names.values(), "100"))
        self.assertEqual(result.returncode, 0)

    def test_a_layouts_subtasks_add_up(self):
        layout = self.write("a.layout",
                            "x in 1..9\nsubtask one 10: x <= 1\nsubtask five 25: x <= 5")
        for number in 1, 4, 9:
            self.write(f"tests/{number}.in", f"{number}\n")
            self.write(f"tests/{number}.ans", f"{number}\n")
        for wrong, score in (1, 0), (4, 10), (9, 35), (7, 100):
            program = self.write("mine", f"#!/bin/sh\ntr {wrong} 0\n")
            program.chmod(0o755)
            self.assertIn(f"score: {score} of", judge(layout, "--tests", self.folder / "tests",
                                                      program).stdout.decode())
        self.assert_refused(["judge", layout, program], 2, "--tests")

    def test_check(self):
        given = ROOT / "examples/conductors.in"
        for text in "10 9 7", "\ufeff10 9 7\r\n\r\n":
            self.assertRegex(ffwd("check", "conductors", given, self.write("out", text)),
                             "^accepted")
        result = run(FFWD, "check", "conductors", given, "-", given="10 9 8")
        self.assertEqual((result.returncode, result.stdout),
                         (1, b"wrong answer: line 1, token 3: expected 7, got 8\n"))
        result = run(FFWD, "check", "conductors", given, "-", given="10 9 7".encode("utf-16"))
        self.assertIn(b"UTF-16", result.stdout + result.stderr)
