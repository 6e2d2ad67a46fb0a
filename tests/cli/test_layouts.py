"""The language of layouts, through validate and gen."""
from support import ROOT, Case, families, ffwd, gen, numbers

EDGES = "n in 1..9, m in 0..9\nrepeat m graph(n) {}\nu in 1..n, v in 1..n\nend"
# A layout, an input that it takes, one that it refuses, and what it then says. / ends a line.
RULES = [
    ("x in -2^63..2^63-1", "-9223372036854775808", "9223372036854775808", "1:1: x must be"),
    ("x in -7/2..-7%2", "-4", "2", "from -4 to 1"),
    ("n in 0..3\na[n] in 1..9", "0/", "1/", "2:1: expected a[1]"),
    ("a[3] in 1..9 sorted", "1 1 2", "1 2 1", "1:5: "),
    ("a[3] in 1..9 increasing", "1 2 3", "1 1 2", "1:3: "),
    ("p[i = 2..4] in 1..i-1", "1 2 3", "1 3 1", "1:3: p[3] must be"),
    ("a[2] in 1..9\nb[i = 1..2] in a[i]..9", "3 5/3 5", "3 5/3 4", "2:3: "),
    ('s[3] of "a-c-"', "a-c", "abd", "1:3: "),
    ('s[2..3] of "01"\nrequire count(s, "1") < length(s)', "110", "11", "count(s"),
    ('w[2][1..2] of "a-z"', "a bc", "a bcd", "1:5: "),
    ('7, "ask"', "7 ask", "7 add", "1:3: "),
    ('either\n"set", x in 1..2\nor\n"ask"\nend', "ask", "get", "set"),
    ("repeat 2 distinct\nx in 1..2, y in 1..2\nend", "1 2/2 1", "1 2/1 2", "2:1: "),
    ("repeat 2\nx in 1..9 increasing\nend", "1/2", "2/2", "2:1: "),
    ("x in 1..9, y in 1..9\nrequire 1 < x < y or x == 9", "9 1", "3 3", "does not hold"),
    ("x in -9..9, y in 1..9\nrequire gcd(abs(x), y) == 1", "-3 4", "-6 4", "does not hold"),
    ("repeat 2\nn in 1..9, m in 1..9\nend\nrequire sum(n*m) <= 9", "2 2/5 1", "2 2/2 3",
     "sum(n*m)"),
    ("repeat 2\na[2] in 1..9\nrequire sum(a) <= 5\nend", "2 3/4 1", "2 3/4 2", "sum(a)"),
    ("n in 1..9\nrepeat n-1 tree(n)\nu in 0..n-1, v in 0..n-1\nend", "3/0 1/2 1", "3/0 1/1 0",
     "cycle"),
    ('repeat 3\neither\n"push"\nor\n"pop"\nend\nrequire times("pop") <= times("push")\nend',
     "push/pop/push", "push/pop/pop", "3:1: "),
    (EDGES.format("simple"), "2 1/1 2", "2 2/1 2/2 1", "3:1: "),
    (EDGES.format("simple directed"), "2 2/1 2/2 1", "2 1/2 2", "loop"),
    (EDGES.format("connected"), "2 1/2 1", "3 1/1 2", "connected"),
    (EDGES.format("directed acyclic"), "3 3/1 2/2 3/1 3", "3 3/1 2/2 3/3 1", "cycle"),
]
MISTAKES = [
    ("", "1:1: "),
    ("count in 1..9\na[cuont] in 1..9", "2:3: ", "'count'"),
    ("n in 1..9\nrepaet n\nx in 1..2\nend", "2:", "repeat"),
    ("n in 1..9\na[n] in 1..9 distnct", "2:14: ", "distinct"),
    ("n in 1..9\nrepeat n\nx in 1..2", "end"),
    ("n in 1.9", "1:"),
    ('n in 1..times("add")', "1:15: ", "earlier choice"),
    ("n in 1..2^200", "1:", "fit"),
    ("n in 1..10\u2075", "1:11: ", "U+2075"),
    ("n in 1.." + "(" * 33 + "9" + ")" * 33, "32"),
    ("repeat 1\n" * 33 + "x in 1..2\n" + "end\n" * 33, "32"),
    ("#" * 70000, "64"),
    ("n in 1..9".encode("utf-16"), "UTF-16"),
    ("n in 1..9\nrequire n > 9", "2:", "n > 9"),
    ("a[5] in 1..3 distinct", "1:"),
    ("n in 1e9..1e9\na[n] in 1..2", "10^8 tokens"),
]


class Layouts(Case):
    def test_rules(self):
        for text, good, bad, message in RULES:
            with self.subTest(text):
                layout = self.write("a.layout", text)
                self.assertEqual(ffwd("validate", layout, given=good.replace("/", "\n") + "\n"), "")
                self.assert_refused(["validate", layout], 1, message,
                                    given=bad.replace("/", "\n") + "\n")
                self.assertEqual(ffwd("validate", layout, given=ffwd("gen", layout)), "")

    def test_mistakes(self):
        for text, *said in MISTAKES:
            with self.subTest(text[:40]):
                for message in ["a.layout", *said]:
                    self.assert_refused(["gen", self.write("a.layout", text)], 2, message)

    def test_a_layout_as_people_save_or_paste_it(self):
        clean = "n in 1..50 # some\na[n] in -5..5\nrequire 2 <= n and sum(a) >= 0\n"
        expected = ffwd("gen", self.write("B.LAYOUT", clean))
        for text in [
                "\ufeff" + clean.replace("\n", "\r\n"),
                clean.replace("\n", "\r"),
                clean.strip(),
                clean.replace(" ", "\u00a0"),
                clean.replace(" ", "\t"),
                clean.replace("-", "\u2212").replace("<=", "\u2264").replace(">=", "\u2265")
        ]:
            self.assertEqual(ffwd("gen", self.write("a.layout", text)), expected)

    def test_families_have_their_shapes(self):
        trees = ROOT / "examples/tree/tree.layout"
        for family, widest in ("path", 2), ("star", 99):
            edges = [numbers(line)[:2] for line in gen(trees, family, 100).splitlines()[1:]]
            self.assertEqual(max(map(sum(edges, []).count, range(1, 101))), widest)
        arrays = ROOT / "examples/array/array.layout"
        self.assertEqual(numbers(gen(arrays, "limits", 3)), [3] + [10**9] * 3)
        for family, reverse in ("sorted", False), ("reversed", True):
            values = numbers(gen(arrays, family, 50))[1:]
            self.assertEqual(values, sorted(set(values), reverse=reverse))

    def test_every_example_is_valid_at_full_size(self):
        for layout in ROOT.glob("examples/*/*.layout"):
            for family in families(layout)[::3]:
                self.assertEqual(ffwd("validate", layout, given=gen(layout, family, seed=2)), "")
