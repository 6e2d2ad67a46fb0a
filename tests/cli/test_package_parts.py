"""Each package is copied elsewhere, and its parts are built and run as a judge would."""
import html
import os
import shutil
import subprocess
import sys

from support import ADD, RIGHT, ROOT, Daily, output, run, tree

HEADER = """#pragma once
#include <stdio.h>
static int number_in(FILE *file) { int n = -1; return fscanf(file, "%d", &n) == 1 ? n : -1; }
"""
INCLUDES = '#include "lib/read.h"\n#include "lib/read.h"\n'
# For each protocol, the files of a checker that wants the answer's number.
CHECKERS = {
    "testlib": [
        {f"checker.{ending}": INCLUDES + "int main(int n, char **a) { return n < 4 || "
         'number_in(fopen(a[2], "r")) != number_in(fopen(a[3], "r")); }', "lib/read.h": HEADER}
        for ending in ("c", "cpp")
    ] + [{"checker.py": "import sys\nsys.exit(int(open(sys.argv[2]).read()) != "
                        "int(open(sys.argv[3]).read()))"}],
    "icpc": [
        {"checker.c": INCLUDES + "int main(int n, char **a) { return 42 + (n < 4 || "
         'number_in(stdin) != number_in(fopen(a[2], "r"))); }', "lib/read.h": HEADER},
        {"checker.py": "import sys\nsys.exit(42 + (int(input()) != int(open(sys.argv[2]).read())))"}
    ]}


class Judged(Daily):
    def setUp(self):
        super().setUp()
        self.write("p/tests/1.in", "5 7\n")

    def export(self, form, problem="."):
        """Nothing of the problem's folder or of ffwd's own is within its reach."""
        self.expect(0, "^", "package", problem, "--format", form, "--output", "../made")
        shutil.rmtree(self.folder / "judge", ignore_errors=True)
        package = (self.folder / "made").rename(self.folder / "judge")
        for name, text in tree(package).items():
            self.assertNotIn(b".ffwd-", text, name)
        return package

    def build(self, path):
        """The command that runs a program of the package, which is a file or a folder."""
        if (path / "build").exists():
            output(path / "build", cwd=self.folder)
            return [path / "run"]
        alone = self.folder / "alone"
        shutil.rmtree(alone, ignore_errors=True)
        if path.is_dir():
            shutil.copytree(path, alone)
        else:
            self.write(f"alone/{path.name}", path.read_bytes())
        source, *others = sorted(alone.iterdir(), key=lambda file: "main" not in file.name)
        if source.suffix == ".py":
            return [sys.executable, source]
        if source.suffix == ".java":
            output("javac", source, *others)
            return ["java", "-cp", alone, source.stem]
        return [self.compile(source, "-O0", compiler="c++" if source.suffix == ".cpp" else "cc")]


class Checkers(Judged):
    def check_every_judge(self):
        files = [self.write(name, text) for name, text in
                 [("in", "1 2\n"), ("right", "3\n"), ("wrong", "4\n")]]
        given, right, wrong = files
        checker = self.build(next(self.export("legacy").glob("output_validators/*")))
        self.assertEqual([run(*checker, given, right, f"{self.folder}/",
                              given=path.read_text()).returncode for path in (right, wrong)],
                         [42, 43])
        checker = self.build(next(self.export("dmoj").glob("checker.*")))
        self.assertEqual([run(*checker, given, path, right).returncode for path in (right, wrong)],
                         [0, 1])
        checker = self.build(next(self.export("sinol").glob("prog/*chk.*")))
        self.assertEqual([output(*checker, given, path, right) for path in (right, wrong)],
                         ["OK\n", "WRONG\n"])

    def test_in_each_protocol_and_language(self):
        for protocol, checkers in CHECKERS.items():
            self.write("p/problem.yaml", f"protocol: {protocol}")
            for files in checkers:
                with self.subTest(protocol=protocol, files=list(files)):
                    paths = [self.write(f"p/{name}", text) for name, text in files.items()]
                    self.check_every_judge()
                    paths[0].unlink()

    def test_one_with_a_module(self):
        self.write("p/checker.py", "import sys\nfrom reading import at\nsys.exit(at(2) != at(3))")
        self.write("p/reading.py", "import sys\ndef at(n): return int(open(sys.argv[n]).read())")
        package = self.export("2025-09")
        self.expect(0, "accepted", "test", package, "brute.py")
        sample = package / "data/sample/01"
        self.assertEqual(run(*self.build(package / "output_validator"), f"{sample}.in",
                             f"{sample}.ans", f"{self.folder}/", given="3").returncode, 42)
        self.expect(2, "in one file", "package", ".", "--format=dmoj", "--output=../d")

    def test_a_tolerance_becomes_a_checker_where_the_judge_has_none(self):
        self.write("p/problem.yaml", "tolerance: 0.01")
        checker = self.build(next(self.export("dmoj").glob("checker.*")))
        answer = self.write("answer", "3\n")
        self.assertEqual([run(*checker, answer, self.write("out", text), answer).returncode
                          for text in ("3.02", "3.2")], [0, 1])


class Solutions(Judged):
    def test_with_headers_modules_or_a_public_class(self):
        self.write("p/sum.h", "#define SUM a + b")
        self.write("p/solutions/a.c", ADD % ('#include "../sum.h"', "SUM"))
        self.write("p/solutions/b.py", "import c")
        self.write("p/solutions/c.py", RIGHT)
        if shutil.which("javac"):
            self.write("p/solutions/d.java", "public class Main { public static void main(String[] "
                       "a) { System.out.println(12); } }")
        package = self.export("legacy")
        submissions = list(package.glob("submissions/accepted/*"))
        self.assertEqual(len(submissions), len(os.listdir(self.folder / "p/solutions")))
        for path in submissions:
            self.assertEqual(output(*self.build(path), given="5 7\n"), "12\n", path)
        self.assertEqual(len(self.report("judge", package)["submissions"]), len(submissions))


class Interactors(Judged):
    def setUp(self):
        super().setUp()
        self.problem = shutil.copytree(ROOT / "examples/guess", self.folder / "guess")
        self.write("guess/samples/1.in", "9 5\n")
        self.write("guess/tests/1.in", "1000 777\n")

    def test_it_talks_with_a_solution(self):
        package = self.export("legacy", self.problem)
        interactor = self.build(next(package.glob("output_validators/*")))
        solution = self.build(next(package.glob("submissions/accepted/*")))
        test = next(package.glob("data/secret/*.in"))
        with subprocess.Popen(solution, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as program:
            judged = subprocess.Popen([*interactor, test, test.with_suffix(".ans"),
                                       f"{self.folder}/"],
                                      stdin=program.stdout, stdout=program.stdin)
        self.assertEqual(judged.wait(60), 42)

    def test_a_sample_shows_only_the_talk(self):
        files = tree(self.export("2025-09", self.problem))
        self.assertEqual(files["data/sample/01.interaction"], b"<9\n>5\n<right\n")
        self.assertEqual(files["data/sample/01.in.download"], b"")
        self.assertIn("<9\n>5\n", html.unescape(files["attachments/statement.html"].decode()))
        self.assertNotIn(b"9 5", files["attachments/statement.html"])
        shutil.rmtree(self.problem / "solutions")
        files = tree(self.export("legacy", self.problem))
        self.assertEqual([name for name in files if b"9 5" in files[name]], ["data/secret/01.in"])
