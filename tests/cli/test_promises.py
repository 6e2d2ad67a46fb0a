"""A reference that refuses inputs, with status 77."""
from support import RIGHT, Daily, numbers

CASES = "t in 1..1e4\nrepeat t\n  x in 1..1000\nend"
EACH = "for _ in range(int(input())):\n    x = int(input())\n"
QUICK = "--runs=60"


class Promises(Daily):
    """The promise is that a < b."""

    def setUp(self):
        super().setUp()
        self.fill("brute", "assume(a < b)", "print(a + b)")

    def program(self, line):
        self.write("p/a.py", f"a, b = map(int, input().split())\n{line}\nprint(a + b)")

    def test_a_program_may_rely_on_the_promise(self):
        self.program("assert a < b")
        text = self.expect(0, r"^accepted", "stress", "a.py", QUICK)
        self.assertRegex(text, r"refused by the reference: \d\d inputs")
        report = self.report("stress", "a.py", QUICK)
        self.assertEqual(report["runs"] + report["refused"], 60)

    def test_shrinking_keeps_it(self):
        for line in "a += b > 5", "assert b < 6":
            self.program(line)
            self.assertEqual(self.report("stress", "a.py")["input"], "1 6\n")
        self.program("assert a < 5")
        self.assertEqual(self.report("stress", "a.py")["input"], "5 6\n")

    def test_shrinking_starts_over_if_only_its_result_is_refused(self):
        self.program("assert a < 5")
        report = self.report("stress", "a.py", "--input", self.write("in", "50 90\n"))
        self.assertEqual((report["input"], report["repeats"]), ("5 6\n", True))

    def test_a_failure_that_it_cannot_vet_is_only_a_warning(self):
        self.write("p/input.layout", "a in 1..100, b in 1..100\nc[a] in 1..1")
        self.write("p/samples/1.in", "1 2\n1\n")
        self.fill("brute", "while a > 30: pass", "assume(a < b)", "print(a + b)")
        self.program("assert a < 100")
        self.expect(0, "(?s)^accepted.*warning: runtime error on an input that may break", "stress",
                    "a.py", QUICK)

    def test_too_many_refusals_are_said(self):
        self.program("")
        self.fill("brute", "assume(a + b == 3)", "print(3)")
        self.expect(0, r"\d\d\d inputs; few are left", "stress", "a.py", QUICK)
        self.fill("brute", "assume(False)")
        self.expect(2, "samples/1.in: .*refuses this input", "stress", "a.py")
        self.expect(2, "refuses this input", "check", ".", "samples/1.in", "samples/1.ans")
        self.expect(2, "refuses every input", "stress", "a.py", "--family=tiny", "--runs=5")

    def use_cases(self):
        """The promise is that x is even."""
        self.write("p/input.layout", CASES)
        self.write("p/samples/1.in", "1\n2\n")
        self.write("p/samples/1.ans", "1\n")
        self.fill("brute", "assume(x % 2 == 0)", "print(x // 2)")

    def test_the_good_cases_are_kept(self):
        self.use_cases()
        self.write("p/a.py", "last = 0\n" + EACH + "    print(x // 2 + (last > 9)); last = x")
        report = self.report("stress", "a.py", "--family=random", "--size=50", "--runs=30")
        self.assertEqual(report["input"], "2\n10\n2\n")
        self.assertIn("only cases that the reference took", report["origin"])

    def test_prepare_writes_no_refused_test(self):
        self.use_cases()
        self.expect(0, r"left out: \d+ inputs", "prepare", ".", "--seed=1", "--tests=12")
        tests = [numbers(path.read_text()) for path in self.folder.glob("p/tests/*.in")]
        self.assertEqual({x % 2 for test in tests for x in test[1:]}, {0})
        self.assertGreater(sum(test[0] > 1 for test in tests), 2)

    def test_prepare_needs_the_promise_in_the_reference(self):
        self.write("p/reference.py", RIGHT)
        self.expect(2, "let the reference exit with status 77", "prepare", ".", "--seed=1")
        self.assertFalse((self.folder / "p/tests").exists())
