"""What stress says of a failure must be true, and enough."""
import os
import sys

from support import FFWD, ROOT, Case, run, solution, stress

SOLVE = f"'{FFWD}' daggers"
BURN = """#include <time.h>
#include <unistd.h>
int main(int count, char **words) {
    while (clock() < CLOCKS_PER_SEC / 10) continue;
    return execv(words[1], words + 1);
}"""
OVERFLOW = """#include <stdio.h>
int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    printf("%d\\n", n + 2147483647);
}"""


def said(*arguments, **options):
    return run(FFWD, "stress", *arguments, **options).stdout.decode()


def shell(script, *options):
    return said("daggers", "--runs=5", "--time-limit=10", *options, "--", "sh", "-c", script)


class Reports(Case):
    def test_a_small_case_is_shown_whole_with_its_place_in_the_line(self):
        arguments = ["daggers", "--no-shrink", "--input=-", "--", "printf", r"%s\n", "-1", "5"]
        self.assertRegex(said(*arguments, given="4 2 1 2"), r"^wrong answer: line 2, token 1: .*\n"
                         r".*:\n4 2\n1\n2\nexpected output:\n-1\n4\nits output:\n-1\n5\n")
        self.assertEqual(stress(*arguments, given="4 2 1 2")["token"], 2)

    def test_sanitizers_name_the_line(self):
        source = self.write("my sum.c", OVERFLOW)
        text = said("daggers", source)
        self.assertRegex(text, r"signed integer overflow.*\n  at .*my sum.c:5: ")
        self.assertNotIn("try next", text)
        self.assertEqual(os.listdir(self.folder), ["my sum.c"])

    def test_standard_error_has_both_ends_and_stays_text(self):
        text = shell(r"printf 'z\305\202y\t\033[2J\n' >&2; seq 9999 >&2; cat; echo 0")
        self.assertRegex(text,
                         r"(?s)^wrong answer.*  z\u0142y\t\\x1b\[2J\n  1\n.*left out.*  9999\n")

    def test_usual_causes(self):
        for script, cause in [("echo 1", "never read its standard input"),
                              (f"echo 'Enter n:'; {SOLVE}", "a prompt"),
                              ("exit 1", "It stopped before it read"),
                              (r"cat >/dev/null; printf '7\000\n\000'", "UTF-16"),
                              (f"{SOLVE}; exit 1", "only the exit status")]:
            text = shell(script)
            self.assertIn(cause, text)
            self.assertNotIn("try next", text)
        self.assertIn("not shrunk", shell("exit 1"))
        self.assertNotIn("stopped before", shell("cat; exit 1"))

    def test_the_other_protocol_is_advised_only_for_its_statuses(self):
        for status in 42, 43, 99:
            checker = self.write("checker.py", f"exit({status})")
            result = run(FFWD, "stress", "daggers", "--checker", checker, "--", "cat")
            self.assertEqual(b"--protocol icpc" in result.stderr, status != 99, result.stderr)

    def test_a_runtime_that_sizes_its_own_heap_is_named(self):
        node = self.write("node", f"#!{sys.executable}\ninput(); a = b'x' * (1 << 28); input()")
        node.chmod(0o755)
        self.assertIn("sizes its own heap", said("daggers", "--memory-limit=64", "--", node))

    def test_a_failure_that_does_not_repeat(self):
        script = f"if mkdir '{self.folder}/once' 2>/dev/null; then cat; else {SOLVE}; fi"
        report = stress("daggers", "--jobs=1", "--", "sh", "-c", script)
        self.assertEqual((report["repeats"], report["minimal"]), (False, False))

    def test_waiting_for_a_processor_is_no_time_limit(self):
        burn = self.compile(self.write("burn.c", BURN))
        one = {min(os.sched_getaffinity(0))}
        report = stress("daggers", "--runs=24", "--jobs=24", "--size=9", "--time-limit=0.4", burn,
                        FFWD, "daggers", preexec_fn=lambda: os.sched_setaffinity(0, one))
        self.assertEqual(report["verdict"], "accepted")

    def test_a_file_that_cannot_be_started(self):
        for content, mode, why in [("#!/bin/sh\r\n", 0o755, "carriage return"),
                                   ("#!/no/such\n", 0o755, "interpreter"), ("x", 0o644, "chmod")]:
            self.write("mine", content).chmod(mode)
            self.assert_refused(["stress", "daggers", self.folder / "mine"], 2, why)
        self.assert_refused(["stress", "daggers", solution("daggers", "plain")], 2, "install gcc",
                            env={**os.environ, "CC": "no-such-compiler"})

    def test_right_but_slow(self):
        slow = self.compile(solution("daggers", "every_step"))
        text = said("daggers", "--time-limit=0.2", "--runs=60", slow)
        self.assertRegex(text, r"(?s)^time limit.*right but slow.*too slow: \d+.*--subtask small")
        report = stress("daggers", "--subtask=small", "--runs=60", slow)
        self.assertEqual(report["verdict"], "accepted")

    def test_a_hang_before_any_reading_is_not_shrunk(self):
        log = self.folder / "log"
        said("daggers", "--time-limit=0.1", "--jobs=1", "--", "sh", "-c",
             f"echo >> '{log}'; while :; do :; done")
        self.assertEqual(log.read_text(), "\n\n")

    def test_every_input_is_replayed(self):
        program = self.compile(solution("daggers", "finish_off_by_one"))
        failing = self.write("tests/1.in", "4 3\r\n1\r\n2\r\n3")
        passing = self.write("tests/2.in", "9 1 1")
        for inputs in [failing, passing], [passing, failing], [self.folder / "tests"]:
            options = [f"--input={path}" for path in inputs]
            report = stress("daggers", "--no-shrink", *options, program)
            self.assertEqual((report["origin"], report["input"]), (str(failing), "4 3\n1\n2\n3\n"))

    def test_shrinking_past_the_contests_limits_does_not_creep(self):
        script = f"read n q; [ $n -gt 250000 ] || (echo $n $q; cat) | {SOLVE}"
        report = stress("daggers", "--input=-", "--", "sh", "-c", script,
                        given="300000 2 250001 250001")
        self.assertEqual(report["input"], "250001 1\n1\n")
        self.assertLess(report["shrink_runs"], 200)


class AnyProblem(Case):
    ARRAY = ROOT / "examples/array/array.layout"

    def script(self, name, text):
        path = self.write(name, f"#!/bin/sh\n{text}\n")
        path.chmod(0o755)
        return path

    def test_a_generator_with_and_without_a_layout(self):
        generator = self.script("gen", r"printf '3\r\n 5  %s\t-7' $1")
        options = ["--generator", generator, "--reference=cat", "--", "tr", "-d", "-"]
        self.assertEqual(stress(self.ARRAY, *options)["input"], "1\n-1\n")
        self.assertEqual(stress("any", *options)["shrink_runs"], 0)
        self.assert_refused(["stress", "any", "--reference=cat", "cat"], 2, "--generator")

    def test_a_helper_that_does_not_work_is_named(self):
        for option, helper in [("--reference", "false"), ("--generator", "false"),
                               ("--checker", self.script("odd", "exit 3")),
                               ("--reference", self.write("broken.c", "int main("))]:
            others = [] if option == "--reference" else ["--reference=cat"]
            result = run(FFWD, "stress", self.ARRAY, option, helper, *others, "cat")
            self.assertEqual(result.returncode, 2)
            self.assertIn(option[2:], result.stderr.decode())

    def test_tolerance(self):
        options = ["--runs=3", "--reference", self.script("exact", "echo 1000 0")]
        for printed, verdict in [("1000.0009 -1e-7", "accepted"), ("1000.002 0", "wrong answer"),
                                 ("nan 0", "wrong answer")]:
            report = stress(self.ARRAY, *options, "--tolerance=1e-6", "--", "echo", printed)
            self.assertEqual(report["verdict"], verdict)

    def test_a_slow_reference_is_no_verdict(self):
        brute = self.script("brute", "read n; while [ $n -gt 50 ]; do :; done; echo $n")
        options = ["--time-limit=0.1", "--runs=100", "--reference", brute, "--", "sh", "-c"]
        report = stress(self.ARRAY, *options, "read n; echo $n")
        self.assertEqual(report["verdict"], "accepted")
        self.assertTrue(0 < report["compared"] < 100 and report["compared_size"] <= 50)
        report = stress(self.ARRAY, *options, "read n; echo $n; [ $n -lt 150000 ]", "--no-shrink")
        self.assertEqual(report["verdict"], "runtime error")
