"""The builds for other platforms give the bytes of this one."""
import os
import sys

from support import FFWD, PROBLEMS, ROOT, Case, families, gen, output, run, tree

QUESTIONS = {"daggers": ["route", 999, 500], "conductors": ["who", 1000, 10**9],
             "shuffler": ["left", 10**12, 5, 10**15]}


class PlatformCase(Case):
    def assert_same(self, command, *arguments, **options):
        own, other = run(FFWD, *arguments, **options), run(*command, *arguments, **options)
        self.assertTrue((own.returncode, own.stdout, own.stderr) ==
                        (other.returncode, other.stdout, other.stderr), (arguments, other.stderr))

    def check_bytes(self, *command):
        for problem in PROBLEMS:
            for family in families(problem):
                self.assert_same(command, "gen", problem, "--family", family, "--size", 1000)
                self.assert_same(command, problem, given=gen(problem, family, 30000))
            large = self.write("large \u0142.in", gen(problem, "random", 400000))
            self.assert_same(command, problem, large.name, "--threads=2", cwd=self.folder)
            given = gen(problem, "random", 1000)
            self.assert_same(command, problem, given=given.replace("\n", "\r\n") + "\x1a")
            self.assert_same(command, "ask", problem, "-", *QUESTIONS[problem], given=given)
            for view in "process", "method":
                for form in "text", "json", "svg":
                    self.assert_same(command, "explain", problem, "--view", view, "--format", form,
                                     given=given)
        for layout in ROOT.glob("examples/*/*.layout"):
            self.assert_same(command, "gen", layout.name, "--family=mixed", "--size=999",
                             cwd=layout.parent)
        for folder, program in ("own", [FFWD]), ("other", command):
            (self.folder / folder).mkdir()
            for _ in range(2):
                output(*program, "package", "conductors", "--scored", "--output=task", "--force",
                       cwd=self.folder / folder)
        self.assertTrue(tree(self.folder / "own") == tree(self.folder / "other"))


class Portability(PlatformCase):
    def test_aarch64_with_neon(self):
        command = "qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", ROOT / "build-aarch64/ffwd"
        self.check_bytes(*command)
        self.assert_same(["env", "FFWD_BACKEND=neon", *command], "conductors", given="10 3 3 5 6")

    def test_a_processor_without_avx2(self):
        for problem in PROBLEMS:
            self.assert_same(["qemu-x86_64", "-cpu", "qemu64", FFWD], problem,
                             given=gen(problem, "random"))

    def test_musl_passes_the_tests_that_lean_on_the_c_library(self):
        tests = [f"cli/test_{name}.py" for name in "solve threads judge infer".split()]
        result = run(sys.executable, "-B", "-m", "unittest", *tests, cwd=ROOT / "tests",
                     env={**os.environ, "FFWD": str(ROOT / "build-musl/ffwd")})
        self.assertEqual(result.returncode, 0, result.stderr.decode())
