"""Guarantees, rules on elements and unusual tokens, each from validation to shrinking."""
from support import FFWD, Case, families, ffwd, gen, run, stress

# A layout, its smallest input, and inputs that break it. A semicolon or a slash ends a line.
CASES = [
    ("n in 2..9; a[n] in 1..9 decreasing", "2/2 1", ["2/1 2", "2/1 1"]),
    ("n in 2..9; a[n] in 1..9 nonincreasing", "2/1 1", ["2/1 2"]),
    ("p in 4..1e18 prime", "5", ["9", "3215031751"]),
    ("n in 3..9, m in 2..n-1; repeat m forest(n); u in 1..n, v in 1..n; end", "3 2/1 2/1 3",
     ["3 2/1 2/2 1"]),
    ("n in 2..50; a[n] in 0..9; require a[i] != a[i-1]", "2/0 1", ["3/1 2 2"]),
    ("n in 1..50; repeat n; x in 0..9; end; require x[i] != 0", "1/1", ["2/0 1", "2/1 0"]),
    ('s[1..9] of "0-9"; require s[1] != "0"', "1", ["01"]),
    ('repeat 2; s[1..3] of "a"; end; require length(s[i]) < length(s[i+1])', "a/aa", ["a/a"]),
    ("a[3] in 1..3; require count(a, 2) == 1", "1 1 2", ["1 1 1", "2 2 1"]),
    ("a[2] in 1..9; require max(a) >= 5 and min(a) <= 2", "1 5", ["1 4", "3 5"]),
    ('repeat 2; s[1..3] of "ab" distinct, x in 1..2; end', "a 1/b 1", ["a 1/a 2"]),
    ('k in 2..26; s[2] of "a-z" first k', "2/aa", ["2/ac"]),
    ('n in 1..50; s[n] of "()" balanced', "2/()", ["2/)(", "2/(("]),
    ("x in 3..10^100", "3", ["2", "03", "1" + "0" * 99 + "1"]),
    ("x in 0.5..1.0 digits 2", "0.50", ["0.49", "0.555", "1.01", "x"]),
    ('s[3..9] of " a"', "aaa", ["a b", "aa"]),
    ("repeat 1..9; x in 1..9; end", "1", ["", "1/1/1/1/1/1/1/1/1/1"]),
    ("repeat 1..9; x in 0..9, y in 1..9; end; 0, 0", "0 1/0 0", ["0 1", "0 0"]),
    ('n in 1..9; c[n] in "red" or "blue"', "1/red", ["1/green", "1/0", "2/red"]),
    ('repeat 2; c in "in" or "out" distinct, x in 1..9; end', "in 1/out 1", ["in 1/in 2"]),
    ("n in 1..50; a[n] in 3..1e9; repeat 2; x in 1..1e9 among a; end", "1/3/3/3", ["2/3 4/3/5"]),
    ("t in 1..9; repeat t; a[2] in 1..99 distinct; x in 1..99 among a; end", "1/1 2/1",
     ["2/1 2/1/3 4/1"]),
    ("n in 1..50; repeat n; either; 1; or; 2, k in 1..times(1)-times(2)+1; end; end", "1/1",
     ["1/2 1", "3/1/2 1/2 1"]),
    ("x in 1..9; blank; y in 1..9", "1//1", ["1/1"]),
    ('either; x in 1..9, "+"; or; x in 1..9, "-", y in 1..9; end', "1 +", ["1 *", "1 -"]),
]


def lines(text):
    return text.replace("; ", "\n").replace("/", "\n") + "\n"


class Forms(Case):
    def test_each_is_validated_generated_and_shrunk(self):
        for text, smallest, invalid in CASES:
            with self.subTest(text):
                layout = self.write("a.layout", lines(text))
                ffwd("validate", layout, given=lines(smallest))
                for given in invalid:
                    refusal = run(FFWD, "validate", layout, given=lines(given))
                    self.assertEqual(refusal.returncode, 1)
                for family in families(layout)[:6]:
                    ffwd("validate", layout, given=gen(layout, family, 40))
                large = self.write("a.in", gen(layout, "random", 8, seed=3))
                report = stress(layout, "--input", large, "--reference", "/bin/cat", "--", "cksum")
                self.assertEqual(report["input"], lines(smallest))

    def test_a_mistake_gets_its_mend(self):
        for text, mend in [("n in 1..9; a[n][n] in 0..9", "'repeat ROWS'"),
                           ("repeat 1..9; x in 0..9; end; 0", "below their range"),
                           ('s[1..9] of " "', "besides the space"),
                           ("x in 0..0.5", "digits 6"),
                           ('s[1..9] of "a ", x in 1..9', "the rest of its line"),
                           ("repeat 2; x in 1..9; require x[i] > 0; end", "after the repeat")]:
            self.assert_refused(["gen", self.write("a.layout", lines(text))], 2, mend)
