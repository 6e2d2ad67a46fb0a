"""No verdict without grounds."""
import csv
import io

from support import ADD, FFWD, RIGHT, Daily, ffwd, output

SPLIT = ("Split n in two.\nInput\nThe only line contains an integer $n$ ($2 \\le n \\le 100$).\n"
         "Output\nPrint two positive integers whose sum is $n$. If there are multiple answers, "
         "print any of them.\nExample\nInput\n5\nOutput\n2 3\n")
HALVES = "n = int(input()); print(n // 2, n - n // 2)"


class BruteForces(Daily):
    def setUp(self):
        super().setUp()
        self.write("p/a.py", RIGHT)

    def test_one_that_fails_a_sample_is_broken_and_shown(self):
        self.write("p/brute.py", "while True: pass")
        self.expect(2, r"(?s)reference does not work.*time limit.*\ninput:\n1 2\n", "stress",
                    "a.py", "--time-limit=0.1")
        self.write("p/brute.py", "a, b = map(int, input().split())\nprint(a + b + 0 // (a - 1))")
        self.expect(2, r"(?s)\ninput:\n1 2\nits standard error:.*line 2.*ZeroDivision", "stress",
                    "a.py")

    def test_a_crash_on_a_tiny_input_is_shown_with_it(self):
        self.write("p/brute.py", "a, b = map(int, input().split())\nprint(a + b + 0 // (a - b))")
        self.expect(2, r"\ninput:\n(\d+) \1\n", "stress", "a.py")

    def test_one_may_be_too_slow_for_a_large_sample(self):
        self.write("p/input.layout", "a in 1..1e9, b in 1..100")
        self.write("p/samples/2.in", "1000000000 1\n")
        self.write("p/samples/2.ans", "1000000001\n")
        self.write("p/brute.py", "a, b = map(int, input().split())\nwhile a == 10**9: pass\n"
                                 "print(a + b)")
        self.expect(0, "warning: the reference .* time limit on .*2.in", "stress", "a.py",
                    "--time-limit=0.1", "--runs=6")

    def test_the_samples_alone_are_no_acceptance(self):
        self.write("p/brute.py", "while input() != '1 2':\n    while True: pass\nprint(3)")
        self.write("p/input.layout", "a in 1..1, b in 2..1e9\nrequire b == 2 or b > 1000")
        self.write("p/generator.py", "print(1, 5000)")
        self.expect(2, "finished no input", "stress", "a.py", "--time-limit=0.1", "--runs=3")

    def test_one_that_changes_its_answer_blames_nobody(self):
        self.write("p/brute.py", "import time\na, b = map(int, input().split())\n"
                                 "print(a + b if a < 5 else time.time_ns())")
        for options in [], ["--fresh"]:
            self.expect(2, "different answers to the same input", "stress", "a.py", "--no-shrink",
                        *options)


class SeveralAnswers(Daily):
    def setUp(self):
        super().setUp()
        ffwd("new", self.folder / "p/s", given=SPLIT)
        self.write("p/s/brute.py", HALVES)
        self.write("p/s/other.py", "print(1, int(input()) - 1)")

    def test_another_output_has_no_verdict(self):
        for call in [["test", "s/other.py"], ["stress", "s/other.py", "--runs=9"],
                     ["judge", "s/other.py"], ["check", "s", "s/samples/1.in", "s/samples/1.in"]]:
            self.assertNotIn("wrong", self.expect(2, "(?s)no verdict.*checker", *call))
        self.expect(2, "checker", "package", "s", "--output=out")
        self.assertIsNone(self.report("judge", "s/other.py")["submissions"][0]["score"])
        table = self.call("judge", "s/other.py", "--format=csv")[1]
        self.assertEqual(next(csv.DictReader(io.StringIO(table)))["score"], "")

    def test_the_same_output_is_right_and_a_crash_is_a_crash(self):
        self.write("p/s/same.py", HALVES)
        self.expect(0, "^accepted", "stress", "s/same.py", "--runs=9")
        self.write("p/s/crash.py", "n = int(input()); assert n < 50; print(1, n - 1)")
        self.expect(1, "^runtime error.*\n.*\n50\n", "stress", "s/crash.py")

    def test_a_reference_may_differ_from_the_sample(self):
        self.expect(2, "^no verdict", "stress", "s/brute.py", "--reference=s/other.py", "--runs=9")

    def test_a_checker_gives_verdicts_again(self):
        self.write("p/s/checker.py", "import sys\nn, out = (open(p).read() for p in sys.argv[1:3])"
                                     "\nsys.exit(sum(map(int, out.split())) != int(n))")
        self.expect(0, "accepted", "test", "s/other.py")


class Answers(Daily):
    def test_any_program_that_can_answers_for_test(self):
        self.write("p/tests/1.in", "5 7\n")
        self.write("p/three.py", "print(3)")
        source = self.folder / "p/brute.py"
        for name in "brute.py", "reference.py", "solutions/a.py":
            source = source.rename(self.write(f"p/{name}", source.read_text()))
            self.expect(1, "expected 12, got 3", "test", "three.py")

    def test_one_that_cannot_leaves_the_test_uncompared(self):
        self.write("p/tests/1.in", "5 7\n")
        self.write("p/brute.py", "assert input() == '1 2'; print(3)")
        self.write("p/a.py", RIGHT)
        self.expect(0, "(?s)not compared.*warning: the reference", "test", "a.py")

    def test_a_layout_with_warnings_puts_doubt_in_the_first_line(self):
        self.write("p/input.layout", "a in 1..100, b in 1..100\n# unused: a is not 7")
        self.write("p/a.py", "a, b = map(int, input().split()); print(a + b + (a == 7))")
        self.expect(1, "^possible wrong answer.*\ncheck.*\n  # unused: a is not 7", "stress",
                    "a.py")
        self.write("p/a.py", "print(0)")
        self.expect(1, "^wrong answer", "stress", "a.py", "--no-shrink")


class LineEnds(Daily):
    def test_without_a_layout(self):
        (self.folder / "p/input.layout").unlink()
        self.write("p/length.py", "import sys; print(len(sys.stdin.buffer.readline()) - 1)")
        for given in "abc\r\n", "abc", "\ufeffabc\r":
            self.write("p/samples/1.in", given)
            self.expect(0, "accepted", "test", "length.py")
        self.write("p/generator.py", "import sys; sys.stdout.write('abc\\r\\n')")
        self.write("p/brute.py", "print(3)")
        self.expect(0, "^accepted", "stress", "length.py", "--runs=3")

    def test_a_checker_sees_plain_ones(self):
        self.write("p/samples/1.ans", "3\r\n")
        self.write("p/checker.py", "import sys\nsys.exit(any(open(path, 'rb').read() != b'3\\n' "
                                   "for path in sys.argv[2:]))")
        self.write("p/a.c", ADD.replace("%%d\\n", "%%d\\r\\n") % ("", "a + b"))
        self.expect(0, "accepted", "test", "a.c")


class Children(Daily):
    def test_a_child_that_the_shell_left_is_not_waited_for(self):
        said = output("timeout", 60, "bash", "-c", f"exec '{FFWD}' test brute.py > >(cat)",
                      cwd=self.folder / "p")
        self.assertIn("accepted", said)
