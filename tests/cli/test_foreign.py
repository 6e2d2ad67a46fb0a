"""Zips, and ICPC and Polygon packages, as problems."""
import json
import shutil
import unittest.mock
import zipfile

from support import FFWD, ROOT, Case, ffwd, run, solution, tree

RIGHT = "print(int(input()) * 2)"
SMALL = "n = int(input())\nprint(n * 2 if n < 10 else 0)"
ICPC = {
    "problem.yaml": "name: {en: Double}\nlimits: {time_limit: 3}\ntype: scoring\n",
    "statement/problem.en.tex": "Double it.\n\\section*{Input}\nThe only line contains an integer "
                                "$n$ ($1 \\le n \\le 99$).\n\\section*{Output}\nTwice that.\n",
    "data/sample/1.in": "1\n", "data/sample/1.ans": "2\n",
    "data/secret/a/test_group.yaml": "max_score: 40\n",
    "data/secret/a/1.in": "2\n", "data/secret/a/1.ans": "4\n",
    "data/secret/b/test_group.yaml": "max_score: 60\n",
    "data/secret/b/1.in": "50\n", "data/secret/b/1.ans": "100\n",
    "submissions/accepted/right.py": RIGHT, "submissions/wrong_answer/small.py": SMALL,
}
POLYGON = {
    "problem.xml": """<?xml version="1.0"?><problem><judging input-file=""><testset name="tests">
<time-limit>3000</time-limit><memory-limit>268435456</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern>
<answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests><test sample="true" group="a" points="40.0"/><test group="b" points="60"/></tests>
<groups><group name="a" points-policy="complete-group"/>
<group name="b" points-policy="complete-group"><dependencies><dependency group="a"/></dependencies>
</group></groups></testset></judging>
<assets><checker><source path="files/check.c"/></checker><solutions>
<solution tag="main"><source path="solutions/right.py"/></solution>
<solution tag="rejected"><source path="solutions/small.py"/></solution>
<solution tag="wrong-answer"><source path="solutions/large.py"/></solution>
</solutions></assets></problem>""",
    "files/lib.h": "#include <stdio.h>\nint at(char *path) { int n = 0; "
                   'return fscanf(fopen(path, "r"), "%d", &n) * n; }\n',
    "files/check.c": '#include "lib.h"\nint main(int n, char **a) { return at(a[2]) != at(a[3]); }',
    "tests/01": "1\n", "tests/01.a": "2\n", "tests/02": "50\n",
    "solutions/right.py": RIGHT, "solutions/small.py": SMALL, "solutions/large.py": "print(100)",
}


def scores(*arguments):
    report = json.loads(run(FFWD, "judge", "--format=json", *arguments).stdout)
    return {one["file"].split("/")[-1]: one["score"] for one in report["submissions"]}


class Foreign(Case):
    def zip(self, files):
        with zipfile.ZipFile(self.folder / "p.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for name, text in files.items():
                archive.writestr(name, text)
        return self.folder / "p.zip"

    def test_icpc_as_a_folder_and_as_a_zip(self):
        for name, text in ICPC.items():
            self.write(f"p/{name}", text)
        for problem in self.folder / "p", self.zip({f"top/{k}": v for k, v in ICPC.items()}):
            self.assertEqual(scores(problem), {"right.py": 100, "small.py": 40})

    def test_polygon_with_a_header_and_a_dependency(self):
        ffwd("judge", self.zip(POLYGON))
        self.assertEqual(scores(self.zip(POLYGON)),
                         {"right.py": 100, "small.py": 40, "large.py": 0})

    def test_a_validator_gets_its_flags(self):
        files = {**ICPC, "data/secret/b/1.yaml": "output_validator_args: [strict]",
                 "output_validator/v.py": "import sys\nsys.exit(43 if sys.argv[4:] == ['strict'] "
                                          "and input() == '0' else 42)"}
        self.assertEqual(scores(self.zip(files)), {"right.py": 100, "small.py": 40})

    def test_stress_infers_a_layout_and_holds_it_to_the_tests(self):
        mine = self.write("mine.py", SMALL)
        result = run(FFWD, "stress", self.zip(ICPC), mine, "--format=json")
        self.assertIn(b"the layout is inferred", result.stderr)
        self.assertEqual(json.loads(result.stdout)["input"], "10\n")
        self.assert_refused(["stress", self.zip({**ICPC, "data/secret/b/1.in": "100\n"}), mine], 2,
                            "in secret/b/1")

    def test_what_cannot_be_honoured_is_named(self):
        for files, name in [
                ({**ICPC, "graders/g.py": ""}, "a custom grader"),
                ({**ICPC, "problem.yaml": "type: multi-pass"}, "several passes"),
                ({**ICPC, "problem.yaml": "validator_flags: space_change_sensitive"}, "the flag"),
                ({k: v for k, v in POLYGON.items() if k != "tests/02"}, "the test tests/02")]:
            self.assert_refused(["judge", self.zip(files)], 2, name)
        self.assert_refused(["judge", self.write("bad.zip", "PK")], 2, "no zip")

    def test_no_test_is_left_out_in_silence(self):
        for extra, name in [("data/secret/a/2.ans", "the test data/secret/a/2.in"),
                            ("data/secret/c/test_group.yaml", "the tests in data/secret/c/"),
                            ("data/secret/a/2.in.part01", "in pieces")]:
            self.assert_refused(["judge", self.zip({**ICPC, extra: ""})], 2, name)
        said = run(FFWD, "judge", self.zip({**ICPC, "data/extra/1.in": ""})).stderr
        self.assertIn(b"data/extra/1.in is in neither", said)

    def test_other_zips(self):
        files = {f"./{name}": text for name, text in ICPC.items()}
        self.assertEqual(scores(self.zip(files).rename(self.folder / "p.kpp"))["small.py"], 40)
        with unittest.mock.patch("zipfile.ZIP64_LIMIT", 1):
            self.zip(ICPC)
        self.assertEqual(scores(self.folder / "p.zip")["small.py"], 40)

    def test_a_domjudge_export(self):
        files = {"problem.yaml": "name: A", "data/secret/1.in": "1\n", "data/secret/1.ans": "2\n"}
        ffwd("judge", self.zip(files), self.write("right.py", RIGHT))
        said = run(FFWD, "judge", self.zip({**files, "domjudge-problem.ini": "timelimit='.1'"}),
                   self.write("loop.py", "while True: pass")).stdout
        self.assertIn(b"the limit is 0.1 s", said)

    def test_an_answer_need_not_be_an_output(self):
        files = {**ICPC, "output_validator/v.py": "import sys\nn = int(open(sys.argv[1]).read())\n"
                                                  "sys.exit(42 + (input() != str(2 * n)))"}
        files["data/secret/b/1.ans"] = "possible\n"
        self.assertEqual(scores(self.zip(files)), {"right.py": 100, "small.py": 40})

    def scored(self, settings):
        """The score and its maximum, for a program that fails only the second of four tests."""
        files = {"problem.yaml": "type: scoring", **{f"data/{k}": v for k, v in settings.items()}}
        for name, number in ("a/1", 1), ("a/2", 50), ("b/1", 2), ("b/2", 3):
            files.update({f"data/secret/{name}.in": f"{number}\n",
                          f"data/secret/{name}.ans": f"{2 * number}\n"})
        result = run(FFWD, "judge", self.zip(files), self.write("small.py", SMALL), "--format=json")
        if result.returncode == 2:
            return result.stderr.decode()
        report = json.loads(result.stdout)
        return report["submissions"][0]["score"], report["max_score"]

    def test_legacy_scores(self):
        forgiving = "grader_flags: accept_if_any_accepted"
        groups = {"secret/a/testdata.yaml": "accept_score: 10\ngrader_flags: min",
                  "secret/b/testdata.yaml": "accept_score: 7.5\ngrader_flags: sum"}
        for secret, inner, expected in [
                (f"on_reject: continue\n{forgiving}", groups, (15, 25)),
                (f"on_reject: break\n{forgiving}", groups, (0, 25)),
                ("on_reject: continue", groups, (0, 25)),
                (f"on_reject: continue\naccept_score: 2\n{forgiving}", {}, (6, 8)),
                (f"on_reject: continue\naccept_score: 8\n{forgiving} avg", {}, (6, 8))]:
            self.assertEqual(self.scored({"secret/testdata.yaml": secret, **inner}), expected,
                             secret)
        self.assertIn("simply add up", self.scored({"secret/testdata.yaml": f"{forgiving} max"}))
        self.assertIn("failed test", self.scored({"secret/testdata.yaml": "reject_score: 1"}))

    def test_a_failed_sample_counts_unless_it_is_ignored(self):
        for flags, score in ("", 0), ("ignore_sample", 2):
            files = {"problem.yaml": "type: scoring",
                     "data/testdata.yaml": f"grader_flags: {flags}",
                     "data/sample/testdata.yaml": "accept_score: 0",
                     "data/sample/1.in": "50\n", "data/sample/1.ans": "100\n",
                     "data/secret/testdata.yaml": "accept_score: 2\ngrader_flags: sum",
                     "data/secret/1.in": "1\n", "data/secret/1.ans": "2\n"}
            result = run(FFWD, "judge", self.zip(files), self.write("a.py", SMALL), "--format=json")
            self.assertEqual(json.loads(result.stdout)["submissions"][0]["score"], score, flags)

    def test_a_rejected_submission_may_fail_in_any_way(self):
        files = {**ICPC, "submissions/rejected/crash.py": "exit(1)"}
        self.assertEqual(run(FFWD, "judge", self.zip(files)).returncode, 0)

    def test_modern_scores(self):
        self.assertEqual(self.scored({"secret/test_group.yaml": ""}), (75, 100))
        for first, second, expected in [("", "", 60), ("score_aggregation: sum", "", 80),
                                        ("", "require_pass: secret/a", 0)]:
            self.assertEqual(self.scored({"secret/a/test_group.yaml": f"max_score: 40\n{first}",
                                          "secret/b/test_group.yaml": f"max_score: 60\n{second}"}),
                             (expected, 100))

    def test_what_each_folder_of_submissions_requires(self):
        crash = "submissions/run_time_error/crash.py"
        files = {**ICPC, crash: "assert int(input()) < 9; print(0)"}
        legacy = {**files, "problem.yaml": "problem_format_version: legacy"}
        for package, status in [
                (legacy, 0), (files, 1), ({**legacy, crash: "print(0)"}, 1),
                ({**files,
                  "submissions/submissions.yaml": "run_time_error: {permitted: [WA, RTE]}"},
                 0),
                ({**ICPC, "submissions/submissions.yaml": "'*/{big,small}.*': {required: [TLE]}"},
                 1)]:
            self.assertEqual(run(FFWD, "judge", self.zip(package)).returncode, status, package)

    def test_polygons_own_languages_and_total(self):
        xml = POLYGON["problem.xml"].replace('large.py"', 'large.py" type="python.2"')
        package = self.zip({**POLYGON, "problem.xml": xml.replace('"60"', '"0.5"')})
        self.assertEqual(scores(package), {"right.py": 40.5, "small.py": 40})

    def test_a_zip_of_a_folder_is_that_folder_and_writes_nothing(self):
        problem = self.zip({**tree(ROOT / "examples/tree"), "../out.txt": "x"})
        self.assertEqual(ffwd("gen", problem, "--size=5"),
                         ffwd("gen", ROOT / "examples/tree", "--size=5"))
        self.assertEqual(list(tree(self.folder)), ["p.zip"])

    def test_our_own_packages_read_back(self):
        plain = solution("conductors", "plain")
        ffwd("package", "conductors", "--scored", "--output", self.folder / "con.zip")
        self.assertEqual(scores(self.folder / "con.zip", plain), {"plain.c": 100})
        folder = shutil.copytree(ROOT / "examples/guess", self.folder / "guess")
        self.write("guess/tests/1.in", "2 2\n")
        programs = [folder / "mine.cpp", folder / "solutions/bisect.cpp"]
        for form in "legacy", "2025-09":
            run(FFWD, "package", folder, "--format", form, "--output", folder / "g.zip", "--force")
            self.assertEqual(scores(folder / "g.zip", *programs),
                             {"mine.cpp": 0, "bisect.cpp": 100})
        self.assert_refused(["package", folder, "--format=dmoj", "--output", folder / "d"], 2,
                            "ICPC formats")
