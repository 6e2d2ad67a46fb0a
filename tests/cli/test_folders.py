"""Problem folders: what each part does, and from an empty one to a package."""
import json
import os
import sys
import zipfile

from support import FFWD, Case, ffwd, output, run, tree

PROGRAM = """%s
#include <stdio.h>
int main(void) {
    long long n, x, sum = 0;
    if (scanf("%%lld", &n) != 1) return 1;
    for (int i = 0; i < n && scanf("%%lld", &x) == 1; i++) sum += %s;
    printf("%%lld\\n", sum);
}
"""
FILES = {
    "problem.yaml": "name: A & B\nlimits: {time_limit: 1, memory: 64}\n",
    "input.layout": "n in 1..50\na[n] in 1..1e12\nsubtask one 10: n <= 1\n"
                    "subtask low 30: a <= 1e6\nsubtask all 60: n <= 50\n",
    "statement.md": "Add $n \\leq {{n}}$ numbers, 100% of them.\n\n## Input\n\n* a <b> list\n",
    "hints.md": "Use `+`.\n\nThen stop.\n",
    "samples/1.in": "2\n1 2\n",
    "samples/1.ans": "3\n",
    "reference.c": PROGRAM % ("", "x"),
    "solutions/plain.c": PROGRAM % ("", "x"),
    "solutions/narrow.c": PROGRAM % ("// Verdict: wrong_answer (earns low)", "(int)x"),
    "solutions/first.c": PROGRAM % ("/* Verdict: wrong_answer (earns one) */", "i ? 0 : x"),
    "solutions/rare.c": PROGRAM % ("// Verdict: wrong_answer (earns nothing)", "x * (x != 31337)"),
}
CHECKER = """import sys
sys.exit(open(sys.argv[2]).read().split() != open(sys.argv[3]).read().split())
"""


class Folder(Case):
    def setUp(self):
        super().setUp()
        self.problem = self.folder / "sum"
        for name, text in FILES.items():
            self.write(f"sum/{name}", text)


class Parts(Folder):
    def test_each_command_takes_a_folder(self):
        ffwd("validate", self.problem)
        given = self.write("in", ffwd("gen", self.problem, "--family=tiny"))
        total = sum(map(int, given.read_text().split()[1:]))
        self.assertIn("accepted", ffwd("check", self.problem, given, "-", given=str(total)))
        self.assertIn("Hint 2 of 2: Then stop.", ffwd("hint", self.problem, 2))

    def test_a_source_stands_for_its_folder_and_a_flag_overrides_it(self):
        mine = self.write("sum/mine.c", PROGRAM % ("", "x > 9 ? 9 : x"))
        self.assertIn(b"\n1\n10\n", run(FFWD, "stress", mine).stdout)
        ffwd("stress", mine, "--runs=20", "--reference", mine)

    def test_a_broken_folder_is_refused_by_file_and_nothing_is_written(self):
        for files, message in [
                ({"problem.yaml": "name: [\n"}, "problem.yaml:"),
                ({"problem.yaml": "\ntolerence: 1\n"}, "problem.yaml:2:1: "),
                ({"checker.py": CHECKER, "checker.c": ""}, "checker.py is a checker too"),
                ({"tests/a.in": "51\n"}, "a.in:1:1: n must be"),
                ({"tests/a.in": "1\n5\n", "tests/a.ans": "6\n"}, "a.ans: the reference"),
                ({"solutions/odd.c": "// Verdict: fine"}, "odd.c: the verdict must be")]:
            with self.subTest(message):
                self.setUp()
                for name, text in files.items():
                    self.write(f"sum/{name}", text)
                before = tree(self.folder)
                for call in ["prepare"], ["package", "--output", self.folder / "out"]:
                    result = run(FFWD, *call, self.problem)
                    self.assertIn(message, result.stderr.decode())
                    self.assertEqual((result.returncode, tree(self.folder)), (2, before))


class Preparing(Folder):
    def test_from_sources_to_every_package(self):
        self.write("sum/checker.py", CHECKER)
        self.assertIn("-breaks-rare", ffwd("prepare", self.problem))
        inputs = [path.read_bytes() for path in self.problem.glob("tests/*.in")]
        self.assertEqual(len(set(inputs)), len(inputs))
        self.assertTrue(any(given.startswith(b"50\n") for given in inputs))
        (self.problem / "checker.py").rename(self.folder / "checker.py")
        rows = json.loads(ffwd("judge", self.problem, "--format=json"))["submissions"]
        self.assertEqual([row["score"] for row in rows], [10, 30, 100, 0])

        (self.folder / "checker.py").rename(self.problem / "checker.py")
        for path in sorted(self.problem.glob("tests/*"))[24:]:
            path.unlink()
        for path in self.problem.glob("solutions/[fnr]*"):
            path.unlink()
        for kind in "legacy", "domjudge", "2025-09", "dmoj", "sinol":
            path = self.folder / kind / "sum.zip"
            path.parent.mkdir()
            ffwd("package", self.problem, "--format", kind, "--output", path)
            with zipfile.ZipFile(path) as archive:
                for entry in archive.infolist():
                    os.chmod(archive.extract(entry, path.parent), entry.external_attr >> 16)
                pages = [archive.read(name) for name in archive.namelist() if name.endswith("html")]
                self.assertTrue(pages or kind == "sinol")
                self.assertTrue(all(b"a &lt;b&gt; list" in page for page in pages))
        self.check_legacy(self.folder / "legacy/sum")

    def check_legacy(self, package):
        latex = (package / "problem_statement/problem.en.tex").read_text()
        self.assertIn("$n \\leq 50$ numbers, 100\\% of them", latex)
        validator = self.compile(next(package.glob("input_validators/**/*.c")), "-O0")
        for subtask, status in ("low", 42), ("one", 43):
            self.assertEqual(run(validator, subtask, given="2\n1 2\n").returncode, status)
        checker = next(package.glob("output_validators/*"))
        if (checker / "build").exists():
            output(checker / "build", cwd=checker)
        sample = next(package.glob("data/sample/*.in"))
        for printed, status in ("3", 42), ("4", 43):
            self.assertEqual(run(checker / "run", sample, sample.with_suffix(".ans"),
                                 f"{self.folder}/", given=printed).returncode, status)

    def test_force_replaces_only_its_own_tests(self):
        for path in self.problem.glob("solutions/*"):
            path.unlink()
        mine = self.write("sum/tests/mine.in", "1\n777\n")
        ffwd("prepare", self.problem)
        self.assertEqual(mine.with_suffix(".ans").read_text(), "777\n")
        edited = next(self.problem.glob("tests/001-*.in"))
        edited.write_text("1\n778\n")
        edited.with_suffix(".ans").write_text("778\n")
        self.assert_refused(["prepare", self.problem], 2, "--force")
        ffwd("prepare", self.problem, "--force", "--seed=2")
        self.assertEqual((mine.read_text(), edited.read_text()), ("1\n777\n", "1\n778\n"))

    def test_a_solution_that_is_not_as_declared_fails_it(self):
        for path in self.problem.glob("solutions/*"):
            path.unlink()
        self.write("sum/solutions/zero.py", f"#!{sys.executable}\nprint(0)")
        result = run(FFWD, "prepare", self.problem)
        self.assertIn("it declares accepted, and gets wrong answer", result.stdout.decode())
        self.assertEqual(result.returncode, 1)

    def test_a_declared_crash_may_be_a_lack_of_memory_and_a_rejection_anything(self):
        for path in self.problem.glob("solutions/*"):
            path.unlink()
        self.write("sum/solutions/greedy.py", "# Verdict: runtime_error\nb'x' * (1 << 33)")
        self.write("sum/solutions/crash.py", "# Verdict: rejected\nexit(1)")
        self.assertEqual(run(FFWD, "judge", self.problem).returncode, 0)

    def test_a_package_does_not_replace_what_a_person_wrote(self):
        package = self.folder / "out"
        ffwd("package", "daggers", "--output", package)
        ffwd("package", "daggers", "--output", package, "--force")
        self.write("out/data/secret/mine.in", "1\n")
        for folder in package, self.problem:
            before = tree(folder)
            self.assertEqual(run(FFWD, "package", "daggers", "--output", folder,
                                 "--force").returncode, 2)
            self.assertEqual(tree(folder), before)
