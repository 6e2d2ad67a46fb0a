"""The daily loop: test, the cache, and a stress test's ends."""
import json
import os
import pty
import re
import signal

from support import ADD, FFWD, RIGHT, ROOT, Daily, run


class Testing(Daily):
    def test_a_failure_shows_all_that_is_needed(self):
        self.write("p/samples/1.ans", "0\n" * 50 + "1 22 333\n")
        self.write("p/a.py", "import sys\nprint('0\\n' * 50 + '1 25 333')\nsys.stderr.write('hm')")
        status, said = self.call("test", "a.py")
        self.assertIn("input:\n1 2\nexpected output:\n"
                      "...\n0\n0\n0\n0\n1 22 333\n  ^^\nits output:\n"
                      "...\n0\n0\n0\n0\n1 25 333\n  ^^\nits standard error:\n  hm\n", said)
        self.assertEqual((status, "\033" in said), (1, False))

    def test_colour_is_for_a_terminal_only(self):
        for variables, has_colour in ({}, True), ({"NO_COLOR": "1"}, False):
            ours, theirs = pty.openpty()
            run(FFWD, "test", self.folder / "p/brute.py", stdout=theirs,
                env={**self.environment, "TERM": "xterm", "NO_COLOR": "", **variables})
            self.assertEqual(b"\033[32maccepted" in os.read(ours, 9999), has_colour)
            os.close(ours)
            os.close(theirs)

    def test_a_test_with_no_answer_is_not_called_accepted(self):
        (self.folder / "p/samples/1.ans").unlink()
        status, said = self.call("test", "brute.py")
        self.assertEqual((status, "accepted" in said), (0, False))
        self.assertIn("its output:\n3\n", said)
        row = json.loads(self.call("test", "brute.py", "--format=json")[1])["submissions"][0]
        self.assertIs(row["tests"][0]["compared"], False)

    def test_other_tools_samples(self):
        for name, text in {"test/sample-1.in": "2 2", "test/sample-1.out": "4", "in1.txt": "3 3",
                           "ans1.txt": "6", ".cph/.other.py_0a.prob": "not ours",
                           ".cph/.brute.py_0a.prob": '{"tests": [{"input": "4 4", "output": "9"}]}'
                           }.items():
            self.write(f"p/{name}", text)
        row = json.loads(self.call("test", "brute.py", "--format=json")[1])["submissions"][0]
        self.assertEqual([(test["name"], test["verdict"][0]) for test in row["tests"]],
                         [("samples/1", "a"), ("test/sample-1", "a"), ("in1.txt", "a"),
                          ("cph/1", "w")])

    def test_the_editors_task_finds_the_faulty_line(self):
        task = json.loads((ROOT / "examples/vscode/tasks.json").read_text())["tasks"][0]
        for name, text, flags in [("a.c", ADD % ("", "a + c"), []),
                                  ("b.c", ADD % ("volatile int zero;", "a / zero"), []),
                                  ("c.c", ADD % ("volatile int m = 1 << 30;",
                                                 "m * b * 0.0 ? 0 : 3"),
                                   ["--sanitize"]),
                                  ("d.py", "\n" * 5 + "1 / 0", [])]:
            source = str(self.write(f"p/{name}", text))
            said = self.call(*(word.replace("${file}", source) for word in task["args"]), *flags)[1]
            places = set()
            for matcher in task["problemMatcher"]:
                patterns = matcher["pattern"]
                last = patterns[-1] if isinstance(patterns, list) else patterns
                for found in re.finditer(last["regexp"], said, re.M):
                    places.add((found[last["file"]], found[last["line"]]))
            self.assertEqual(places, {(source, "6")}, said)


class Cache(Daily):
    """A stale build would be a false verdict."""

    def setUp(self):
        super().setUp()
        self.compiler = self.script("cc", 'exec cc "$@"')
        self.environment["CC"] = str(self.compiler)

    def script(self, name, line):
        path = self.write(name, f'#!/bin/sh\n[ $# = 1 ] || echo >> {self.folder}/builds\n{line}\n')
        path.chmod(0o755)
        return path

    def check(self, status, builds, *arguments, **variables):
        self.write("builds", "")
        result = self.call("test", "a.c", *arguments, **variables)
        self.assertEqual((result[0], len((self.folder / "builds").read_text())), (status, builds),
                         result[1])

    def rewrite(self, name, old, new):
        """With the same size and the same time."""
        path = self.folder / name
        before = path.stat()
        path.write_text(path.read_text().replace(old, new))
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))

    def test_the_source_and_its_headers(self):
        self.write("p/a.c", ADD % ('#include "my h$/outer.h"', "a + b + X + 0"))
        self.write("p/my h$/outer.h", '#include "inner.h"')
        self.write("p/inner.h", "#define X 0")
        self.check(0, 1)
        self.check(0, 0)
        self.check(0, 1, "--fresh")
        self.rewrite("p/a.c", "+ 0", "+ 1")
        self.check(1, 1)
        self.rewrite("p/a.c", "+ 1", "+ 0")
        self.check(0, 0)
        self.write("p/my h$/inner.h", "#define X 1")
        self.check(1, 1)
        self.rewrite("p/my h$/inner.h", "1", "0")
        self.check(0, 1)

    def test_a_header_that_comes_into_being(self):
        self.write("p/a.c", ADD % ('#if __has_include("x.h") || __has_include(<y.h>)\n#define X 1\n'
                                   "#else\n#define X 0\n#endif", "a + b + X"))
        (self.folder / "p/include").mkdir()
        for name in "p/x.h", "p/include/y.h":
            self.call("test", "a.c", CFLAGS="-Iinclude")
            self.check(0, 0, CFLAGS="-Iinclude")
            header = self.write(name, "")
            self.check(1, 1, CFLAGS="-Iinclude")
            header.unlink()

    def test_flags_and_the_compiler(self):
        self.write("p/a.c", ADD % ("#ifndef X\n#define X 0\n#endif", "a + b + X"))
        self.write("p/flags", "-DX=0")
        self.check(0, 1)
        self.check(1, 1, CFLAGS="-DX=1")
        self.check(0, 1, CFLAGS="@flags")
        self.rewrite("p/flags", "0", "1")
        self.check(1, 1, CFLAGS="@flags")
        self.script("cc", 'exec cc -DX=1 "$@"')
        self.check(1, 1)

    def test_a_source_that_changes_while_it_is_built(self):
        source = self.write("p/a.c", ADD % ("", "a + b + 0"))
        self.script("cc",
                    f'[ -f {source}.edit ] && [ $# != 1 ] && mv {source}.edit {source}; cc "$@"')
        self.write("p/a.c.edit", ADD % ("", "a + b + 1"))
        self.check(1, 1)
        self.write("p/a.c", ADD % ("", "a + b + 0"))
        self.check(0, 1)

    def test_a_cache_in_trouble_costs_only_time(self):
        self.write("p/a.c", ADD % ("", "a + b"))
        self.check(0, 1)
        builds = self.cache / "builds"
        self.assertEqual(builds.stat().st_mode & 0o777, 0o700)
        for entry in builds.iterdir():
            entry.write_bytes(entry.read_bytes().replace(b"ELF", b"FLE"))
        self.check(0, 1)
        builds.chmod(0o777)
        self.check(0, 1)
        self.check(0, 1, FFWD_CACHE="/dev/null/cache")

    def test_it_is_bounded(self):
        self.write("p/a.c", ADD % ("", "a + b"))
        self.check(0, 1)
        names = [f"{number:032x}" for number in range(3)]
        for age, name in enumerate(["a stranger's", *names]):
            with open(self.cache / "builds" / name, "wb") as old:
                old.truncate(400 << 20)
            os.utime(old.name, (age, age))
        self.check(0, 1, CFLAGS="-g")
        left = os.listdir(self.cache / "builds")
        self.assertEqual([name in left for name in ["a stranger's", *names]],
                         [True, False, True, True])

    def test_two_commands_at_once(self):
        self.write("p/a.c", ADD % ("", "a + b"))
        processes = [self.start("test", "a.c")[0] for _ in range(4)]
        self.assertEqual([process.wait() for process in processes], [0] * 4)
        self.check(0, 0)


class Ending(Daily):
    def test_seconds_go_past_the_usual_runs(self):
        self.write("p/a.c", ADD % ("", "a + b + (a == 77 && b == 31 + a - a / 2 * 2 - 1 + a % 7)"))
        self.write("p/reference.c", ADD % ("", "a + b"))
        self.assertEqual(self.call("stress", "reference.c", "--seconds=0.2")[0], 0)
        status, said = self.call("stress", "a.c", "--seconds=500", "--keep")
        self.assertEqual((status, (self.folder / "p/tests/stress-1.in").read_text(),
                          (self.folder / "p/tests/stress-1.ans").read_text()),
                         (1, "77 31\n", "108\n"), said)

    def test_a_crash_is_kept_with_its_answer_under_a_new_name(self):
        self.write("p/tests/stress-1.in", "9 9\n")
        self.write("p/a.py", "a, b = map(int, input().split())\nassert a < 5\nprint(a + b)")
        self.assertIn("kept as: ./tests/stress-2.in", self.call("stress", "a.py", "--keep")[1])
        self.assertEqual((self.folder / "p/tests/stress-2.ans").read_text(), "6\n")

    def test_an_interrupt_reports_what_was_done(self):
        self.write("p/a.py", f"print('run', file=open('{self.folder}/runs', 'a'))\n" + RIGHT)
        for number in signal.SIGINT, signal.SIGTERM:
            runs = self.write("runs", "")
            process, log = self.start("stress", "a.py", "--seconds=500")
            self.await_text(runs, "run", 50)
            process.send_signal(number)
            self.assertEqual(process.wait(), -number)
            counted = re.match(r"interrupted, with no failure so far: (\d+) runs", log.read_text())
            self.assertLessEqual(int(counted[1]), runs.read_text().count("run"))
