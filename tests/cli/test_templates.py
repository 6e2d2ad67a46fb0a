"""The templates of a brute force, a checker and an interactor."""
import contextlib
import io
import re
import sys
from unittest import mock

from support import RIGHT, ROOT, Daily, families, ffwd, gen

# A layout, an input, and what the user's function gets.
READINGS = [
    ("n in 0..5; a[n] in 1..9; x in 0.0..1.0 digits 2", "0//0.5", "n=0 a=[] x=0.5"),
    ("n in 1..5; repeat n; k in 0..3, a[k] in 1..9; end", "2/2 7 8/0", "k=[2, 0] a=[[7, 8], []]"),
    ("n in 2..5; p[i = 2..n] in 1..i-1; repeat i = 0..n-2; r[i+1] in 1..9; end", "3/1 2/5/6 7",
     "p=[1, 2] r=[[5], [6, 7]]"),
    ("k[2] in 1..3; repeat i = 1..2; a[k[i]] in 1..9; end; b[sum(k*k)-max(k)] in 1..9",
     "1 2/4/5 6/7 8 9", "a=[[4], [5, 6]] b=[7, 8, 9]"),
    ('s[1..5] of "ab"; a[length(s) + count(s, "b")] in 1..9; b[gcd(length(s), 4)] in 1..9',
     "ab/1 2 3/4 5", "s='ab' a=[1, 2, 3] b=[4, 5]"),
    ("q in 1..5; repeat q; either; 1, x in 1..9; or; 2, y in 1..9, x in 1..9; or; 3; end; end; "
     "z[times(2)] in 1..9", "3/2 4 5/3/1 6/7",
     "kind=[2, 3, 1] x=[5, None, 6] y=[4, None, None] z=[7]"),
    ('repeat 2; either; u in 1..9, "a\\"; or; v in 1..9, "b", w in 1..9; end; end', "1 b 2/3 a\\",
     "kind=['b', 'a\\\\'] u=[None, 3]"),
    ("repeat 1..9; x in 1..9, y in 1..9; end; 0, 0", "1 2/3 4/0 0", "x=[1, 3] y=[2, 4]"),
    ('repeat 1..9; 7, w[2][1..3] of "ab"; end', "7 a b/7 ab ba", "w=[['a', 'b'], ['ab', 'ba']]"),
    ('n in 1..9, s[1..9] of "a-z "; blank; e[0..3] of "a"; c in "x" or "y"', "1 a  b///y",
     "s='a  b' e='' c='y'"),
    ('n in 0..3, s[n] of "a", m in 1..9', "0 4", "s='' m=4"),
    ("x in 1..10^5000", "1" + "0" * 5000, "x//10**4999=10"),
    ("repeat 2; u in 1..9; end; repeat 1; u in 1..9; end", "1/2/3", "u=[1, 2] u_2=[3]"),
    ("lambda in 1..3, print in 1..9, given in 1..9, int in 1..3, range in 1..9, range_ in 1..9; "
     "sum[lambda] in 1..9; repeat min(int, 2); row_1 in 1..9, solve in 1..9, sys in 1..9; end",
     "1 2 3 1 5 6/7/8 9 1",
     "lambda_=1 print_=2 given=3 int=1 range_2=5 range_=6 sum=[7] row_1=[8] solve=[9] sys=[1]"),
    ("t in 1..9; repeat i = 1..t; case[i] in 1..9; end", "2/4/5 6",
     "case=1 t=2 case_=[4] case=2 t=2 case_=[5, 6]"),
]
PICKS = "t in 1..9\nrepeat t\n  n in 1..9\n  a[n] in 1..9\nend"


def play(path, given):
    """What a template prints, without a process of its own."""
    with mock.patch.object(sys, "stdin", io.StringIO(given)):
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(compile(path.read_text(), path, "exec"), {})
    return printed.getvalue()


class Brute(Daily):
    def test_each_field_is_a_variable(self):
        for layout, given, wanted in READINGS:
            with self.subTest(layout):
                path = self.write("p/input.layout", layout.replace("; ", "\n"))
                given = given.replace("/", "\n") + "\n"
                ffwd("validate", path, given=given)
                shown = dict.fromkeys(re.findall(r"(\S+)=", wanted))
                brute = self.fill("brute", f'print(f"{" ".join(f"{{{x}=}}" for x in shown)}")')
                self.assertEqual(" ".join(play(brute, given).splitlines()), wanted)

    def test_the_examples_are_read_to_their_last_token(self):
        for layout in ROOT.glob("examples/*/*.layout"):
            self.write("p/input.layout", layout.read_text())
            brute = self.fill("brute", "print('read')")
            for family in families(layout):
                self.assertIn("read", play(brute, gen(layout, family, 6)))
        self.assertRaisesRegex(AssertionError, "goes on", play, brute, gen(layout, "tiny") + "1")

    def test_one_that_is_not_filled_in_says_so(self):
        self.write("p/a.py", "print(sum(map(int, input().split())), end='')")
        for part in "brute", "checker", "interactor":
            self.expect(0, "wrote", "template", ".", part, "--force")
            self.expect(2, f"{part}.py is a template that is not filled in", "stress", "a.py")
            (self.folder / f"p/{part}.py").unlink()

    def test_refusals(self):
        folder = self.folder / "p"
        self.assert_refused(["template", folder, "brute"], 2, "add --force")
        self.assertEqual((folder / "brute.py").read_text(), RIGHT)
        self.assert_refused(["template", folder, "generator"], 2, "brute, checker or interactor")
        self.assert_refused(["template", folder / "no", "brute"], 2, "no folder")
        self.assert_refused(["template", folder / "samples", "brute"], 2, "no layout")
        self.write("p/checker.cpp", "")
        self.assert_refused(["template", folder, "checker", "--force"], 2, "checker.cpp is that")
        self.write("p/input.layout", "t in 1..9\nrepeat i = 1..t\nn in 1..9, a[n[1]] in 1..9\nend")
        self.assert_refused(["template", folder, "interactor"], 2, "an earlier case")

    def test_a_missing_part_comes_with_its_command(self):
        self.write("p/a.py", "print(3)")
        self.write("p/problem.yaml", "several_answers: true")
        self.expect(2, "ffwd template . checker", "stress", "a.py", "--runs=9")
        self.write("p/problem.yaml", "interactive: true")
        self.expect(2, "ffwd template . interactor", "test", "a.py")
        self.write("p/problem.yaml", "")
        (self.folder / "p/brute.py").unlink()
        self.expect(0, "ffwd template . brute", "stress", "a.py", "--runs=9")


class Checker(Daily):
    """Any place of the largest value, if that is even, or else -1."""

    def setUp(self):
        super().setUp()
        self.write("p/input.layout", PICKS)
        self.write("p/in", "2\n3\n4 2 4\n1\n3\n")
        self.write("p/brute.py", "print(1, -1)")
        self.lines = ["if out.maybe(-1): return NO_ANSWER", "i = out.int(1, n)", "print('i is', i)",
                      "assert a[i - 1] % 2 == 0", "return a.pop(i - 1)"]

    def check(self, status, pattern, text):
        self.expect(status, pattern, "check", ".", "in", self.write("out", text))

    def test_verdicts(self):
        for protocol in "testlib", "icpc":
            self.write("p/problem.yaml", f"protocol: {protocol}")
            self.fill("checker", *self.lines)
            self.check(0, "^accepted", "3\n-1")
            self.check(1, "case 1: it achieves 2, and the reference 4", "2 -1")
        self.check(1, "case 1: there is an answer", "-1 -1")
        self.check(1, "from 1 to 3, not '03'", "03 -1")
        self.check(1, "case 2: expected .* the output ends", "3")
        self.check(1, "goes on, with 'x'", "3 -1 x")
        self.check(1, r"line \d+: assert a.*\n.*printed:\n  i is 3\n  i is 1\n", "3 1")

    def test_the_jurys_faults_are_not_the_programs(self):
        self.fill("checker", *self.lines[:2], "return a[i]")
        self.check(2, "checker does not work.*IndexError", "3 -1")
        self.fill("checker", *self.lines)
        self.write("p/brute.py", "print(-1, -1)")
        self.check(2, "the reference says that none can", "3 -1")
        self.write("p/brute.py", "print(9, -1)")
        self.check(2, "rejects the reference's output", "3 -1")

    def test_with_no_reference_only_the_asserts_count(self):
        (self.folder / "p/brute.py").unlink()
        self.fill("checker", *self.lines)
        self.check(0, "^accepted", "2 -1")
        self.check(1, "^wrong answer", "2 1")

    def test_words_and_reals(self):
        self.write("p/problem.yaml", "ignore_case: true\ntolerance: 1e-3")
        self.write("p/brute.py", "print('YES 0.5 NO 1')")
        self.fill("checker", "out.word('YES', 'NO')", "return out.real(0, 1)")
        self.check(0, "^accepted", "yes 0.5001 no 1e0")
        self.check(1, "achieves 0.6", "yes 0.6 no 1")
        self.check(1, "not 'nan'", "yes nan no 1")
        self.check(1, "YES or NO, not 'maybe'", "maybe")


class Interactor(Daily):
    def test_a_dialogue_of_several_cases(self):
        self.write("p/input.layout", "t in 1..3\nrepeat t\n  x in 1..4\nend")
        self.write("p/samples/1.in", "2\n3\n3\n")
        self.fill("interactor", "print('hiding', x)", "while out.word('?', '!') == '?':",
                  "    out.count_query(3)", "    reply(int(out.int(1, 4) == x))",
                  "assert out.int() == x, 'another number'")
        self.write("p/a.py", "for _ in range(int(input())):\n"
                   "    print('!', next(y for y in range(1, 5) if input(f'? {y}\\n') > '0'))")
        self.expect(0, "^samples/1 +accepted", "test", "a.py")
        self.expect(1, r"(?s)more than 3 queries\n.*:\n1\n4\n.*printed:\n  hiding 4\n", "stress",
                    "a.py")


class Examples(Daily):
    def test_they_are_todays_templates(self):
        for path in [*ROOT.glob("examples/*/checker.py"), *ROOT.glob("examples/*/interactor.py")]:
            self.write("p/input.layout", next(path.parent.glob("*.layout")).read_text())
            before, after = self.fill(path.stem, "@@").read_text().split("@@")
            self.assertTrue(path.read_text().startswith(before), path)
            self.assertTrue(path.read_text().endswith(after), path)
