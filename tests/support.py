"""What the tests of the command share."""
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FFWD = Path(os.environ.get("FFWD", ROOT / "build/ffwd")).resolve()
SANITIZED = os.environ.get("FFWD_SANITIZED") == "1"
PROBLEMS = ["daggers", "conductors", "shuffler"]
COMMANDS = ("ask explain hint validate gen new infer test stress check judge bundle prepare "
            "package listen template").split()
LAYOUTS = [path for path in sorted(ROOT.glob("examples/*/*.layout")) if path.stem != "input"]
# Starting a version manager's Python, or its shim, would be most of each run.
SYSTEMS_PYTHON = shutil.which("python3", path="/usr/bin") if sys.platform == "linux" else None
os.environ["PYTHON"] = SYSTEMS_PYTHON or sys.executable
CACHE = tempfile.TemporaryDirectory()  # tests leave the user's own alone
os.environ["FFWD_CACHE"] = CACHE.name
# A run's peak memory starts at its launcher's size, which ASan's quarantine would swell.
os.environ["ASAN_OPTIONS"] = "quarantine_size_mb=4"
STRICT = ["-Wall", "-Wextra", "-Werror"]


def run(*command, given=b"", **options):
    given = given.encode() if isinstance(given, str) else given
    options.setdefault("stdout", subprocess.PIPE)
    return subprocess.run([str(word) for word in command], input=given, stderr=subprocess.PIPE,
                          timeout=600, **options)


def output(*command, **options):
    result = run(*command, **options)
    assert result.returncode == 0, (command, result.stdout[-2000:], result.stderr.decode())
    return result.stdout.decode()


def ffwd(*arguments, **options):
    return output(FFWD, *arguments, **options)


def stress(problem, *arguments, **options):
    result = run(FFWD, "stress", problem, "--format", "json", *arguments, **options)
    assert result.stderr == b"", result.stderr
    report = json.loads(result.stdout)
    assert result.returncode == (report["verdict"] != "accepted")
    return report


def solution(problem, name):
    return ROOT / "problems" / problem / "solutions" / f"{name}.c"


def tree(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}


def families(problem):
    return [line.split()[0] for line in ffwd("gen", problem, "--list").splitlines()]


def gen(problem, family, size=None, seed=1):
    sized = ["--size", size] if size else []
    return ffwd("gen", problem, "--family", family, "--seed", seed, *sized)


def numbers(text):
    return [int(word) for word in text.split()]


def solutions(problem):
    """Each solution's path and declared verdict."""
    paths = sorted((ROOT / "problems" / problem / "solutions").glob("*.c"))
    return [(path, path.read_text().split()[2]) for path in paths]


def copy_project(destination):
    """The files that a fresh clone has."""
    skipped = shutil.ignore_patterns("build", "build-*", "dist", ".git", "__pycache__",
                                     "node_modules")
    return shutil.copytree(ROOT, destination, ignore=skipped)


def code_blocks(page, *languages):
    found = re.findall(r"^```(\w+)\n(.*?)^```", page.read_text(), re.M | re.S)
    return [(language, code) for language, code in found if language in languages]


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    def compile(self, source, *flags, compiler="cc"):
        program = self.folder / f"{source.stem}.exe"
        output(compiler, "-O2", *flags, source, "-o", program)
        return program

    def assert_refused(self, arguments, status, message, **options):
        """One line on standard error that holds the message, and nothing on standard output."""
        result = run(FFWD, *arguments, **options)
        self.assertIn(message, result.stderr.decode())
        self.assertEqual((result.returncode, result.stdout or b""), (status, b""))
        self.assertEqual(result.stderr.count(b"\n"), 1)


ADD = """#include <stdio.h>
%s
int main(void) {
    int a, b;
    if (scanf("%%d %%d", &a, &b) != 2) return 1;
    printf("%%d\\n", %s);
}
"""
RIGHT = "print(sum(map(int, input().split())))\n"


class Daily(Case):
    """The folder p, with the problem a + b, a sample and a brute force, and a cache of its own."""

    def setUp(self):
        super().setUp()
        self.write("p/input.layout", "a in 1..100, b in 1..100")
        self.write("p/samples/1.in", "1 2\n")
        self.write("p/samples/1.ans", "3\n")
        self.write("p/brute.py", RIGHT)
        self.cache = self.folder / "cache"
        self.environment = {**os.environ, "FFWD_CACHE": str(self.cache)}

    def call(self, *arguments, **variables):
        result = run(FFWD, *arguments, cwd=self.folder / "p", env={**self.environment, **variables})
        return result.returncode, (result.stdout + result.stderr).decode()

    def expect(self, status, pattern, *arguments, **variables):
        result = self.call(*arguments, **variables)
        self.assertRegex(result[1], pattern)
        self.assertEqual(result[0], status, result[1])
        return result[1]

    def fill(self, part, *lines):
        """Writes the part's template, with these lines in place of its blank."""
        self.expect(0, "wrote", "template", ".", part, "--force")
        path = self.folder / f"p/{part}.py"
        before, after = path.read_text().split("raise NotImplementedError")
        path.write_text(before + "\n    ".join(lines) + after)
        return path

    def report(self, *arguments):
        return json.loads(run(FFWD, *arguments, "--format=json", cwd=self.folder / "p",
                              env=self.environment).stdout)

    def start(self, *arguments):
        log = self.write("log", "")
        with open(log, "ab") as out:
            # A shell's background job ignores interrupts, and its children would too.
            process = subprocess.Popen(
                [FFWD, *arguments], cwd=self.folder / "p", stdout=out, stderr=out,
                env=self.environment, preexec_fn=lambda: signal.signal(signal.SIGINT,
                                                                       signal.SIG_DFL))
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)
        return process, log

    def await_text(self, path, words, times=1):
        for _ in range(3000):
            if path.exists() and path.read_text().count(words) >= times:
                return
            time.sleep(0.02)
        self.fail(f"no {words!r} in {path.read_text()!r}")
