"""Zips, and ICPC and Polygon packages, as problems."""
import json
import shutil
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
