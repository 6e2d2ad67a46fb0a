"""Stress with nothing but the solution, and the inputs that setters use."""
from support import ADD, RIGHT, Daily, gen

CASES = "t in 1..100\nrepeat t\n  n in 1..100\n  a[n] in 1..9\nend"
EACH = "for _ in range(int(input())):\n    input(); a = list(map(int, input().split()))\n"
QUICK = "--runs=60"


class Alone(Daily):
    def setUp(self):
        super().setUp()
        (self.folder / "p/brute.py").unlink()

    def use_cases(self, answer):
        self.write("p/input.layout", CASES)
        self.write("p/samples/1.in", "2\n1\n4\n2\n2 3\n")
        self.write("p/samples/1.ans", answer)

    def test_a_right_program_is_not_called_accepted(self):
        self.write("p/a.py", RIGHT)
        text = self.expect(0, "^no fault found.*\nchecked: crashes.*\nanswers were not compared",
                           "stress", "a.py", QUICK)
        self.assertNotIn("accepted", text)
        self.assertEqual(self.report("stress", "a.py", QUICK)["verdict"], "no fault found")

    def test_a_wrong_sample_is_a_wrong_answer(self):
        self.write("p/a.py", "input(); print(7)")
        self.expect(1, "(?s)^wrong answer.*not shrunk.*sample 1", "stress", "a.py", QUICK)

    def test_an_output_unlike_the_samples_is_only_suspect(self):
        self.write("p/statement.md", "Print the number of ways, modulo 998244353.")
        for odd, why in [("", "nothing"), ("1 2", "2 tokens"), ("nan", "a word"),
                         ("-5", "negative"),
                         ("998244353", "modulus")]:
            self.write("p/a.py",
                       f"a, b = map(int, input().split())\nprint('{odd}' if a > 2 else 3)")
            self.expect(1, f"(?s)^suspect: [^\n]*{why}.*:\n3 1\n", "stress", "a.py", QUICK)

    def test_what_the_statement_names_is_not_suspect(self):
        self.write("p/statement.md", "Print the number of ways, or -1, or INFINITY.")
        self.write("p/a.py", "a, b = map(int, input().split())\n"
                             "print([3, -1, 'INFINITY'][(a - 1) % 3])")
        self.expect(0, "^no fault found", "stress", "a.py", QUICK)

    def test_a_sure_finding_wins_over_a_suspicion(self):
        self.write("p/a.py", "a, b = map(int, input().split())\nassert a < 99\n"
                             "print(3 if b == 2 else '')")
        self.expect(1, "^runtime error", "stress", "a.py", QUICK)

    def test_a_case_that_depends_on_the_one_before(self):
        self.use_cases("4\n5\n")
        self.write("p/a.py", "best = 0\n" + EACH + "    best = max(best, sum(a)); print(best)")
        self.expect(1, "(?s)^wrong answer.*alone.*its output for the last case alone:\n1\n",
                    "stress", "a.py", QUICK)
        self.assertEqual(self.report("stress", "a.py", QUICK)["check"], "a case alone")

    def test_cases_that_the_samples_show_to_depend_are_left_alone(self):
        self.use_cases("4\n9\n")
        self.write("p/a.py", "total = 0\n" + EACH + "    total += sum(a); print(total)")
        self.expect(0, "^no fault found", "stress", "a.py", QUICK)

    def test_two_runs_that_differ(self):
        self.write("p/a.py", "import random\n"
                             "print(3 if input() == '1 2' else random.getrandbits(60))")
        self.expect(1, "(?s)^wrong answer: two runs.*the second time", "stress", "a.py", QUICK)
        self.write("p/problem.yaml", "several_answers: true")
        self.expect(0, "^no fault found", "stress", "a.py", QUICK)

    def test_a_fault_that_only_sanitizers_see_is_shrunk_with_them(self):
        self.write("p/a.c", ADD % ("volatile int big = 2147483640, sink;",
                                   "(sink = big + a, a + b)"))
        self.expect(1, "(?s)^runtime error.*:\n8 1\n.*overflow.*a.c:6", "stress", "a.c", QUICK)
        self.expect(0, "^no fault found", "stress", "a.c", QUICK, "--no-sanitize")
        self.write("p/brute.py", RIGHT)
        self.expect(0, "(?s)^accepted.*warning.*overflow.*a.c:6", "stress", "a.c", QUICK)
        self.assertEqual(self.report("stress", "a.c", QUICK)["sanitizer"]["line"], 6)

    def test_a_variable_that_is_never_set(self):
        junk = "int junk(void) { char c[400000], *volatile p = c; return *p != 0; }"
        self.write("p/a.c", ADD % (junk, "a + b + (a > 6 && junk())"))
        self.expect(1, "(?s)^suspect: .*junk\n.*:\n7 1\n.*without the filling:\n8\n", "stress",
                    "a.c", QUICK)

    def test_a_case_of_several_lines_is_shown_too(self):
        self.use_cases("NO\nYES\n2\n3\n")
        self.write("p/a.py", "print('NO YES 2 4')")
        self.expect(1, "case 2 of 2, as an input of its own:\n1\n2\n2 3\n", "test", "a.py")
        self.write("p/input.layout", CASES.replace("a[n] in 1..9", "repeat n\na in 1..9\nend"))
        self.write("p/samples/1.in", "2\n2\n4\n5\n1\n6\n")
        self.write("p/samples/1.ans", "4\n5\n6\n")
        self.write("p/a.py", "print('4 0 6')")
        self.expect(1, "case 1 of 2, as an input of its own:\n1\n2\n4\n5\n", "test", "a.py")

    def test_the_case_that_fails_is_the_one_shown(self):
        self.use_cases("4\n5\n")
        self.write("p/a.py", EACH + "    print(a[0])")
        self.expect(1, "case 2 of 2, as an input of its own:\n1\n2\n2 3\n", "test", "a.py")


def comparisons_of_quicksort(values, choose, rounding):
    """With Hoare's partition."""
    count, ranges = 0, [(0, len(values) - 1)]
    while ranges:
        low, high = left, right = ranges.pop()
        if low >= high:
            continue
        pivot = choose(values[low], values[(low + high + rounding) // 2], values[high])
        count += high - low
        while left <= right:
            while values[left] < pivot:
                left += 1
            while values[right] > pivot:
                right -= 1
            if left <= right:
                values[left], values[right] = values[right], values[left]
                left, right = left + 1, right - 1
        ranges += [(low, right), (left, high)]
    return count


class Adversaries(Daily):
    def lines(self, layout, family, size):
        return gen(self.write("a.layout", layout), family, size).splitlines()

    def values(self, family, size, layout="n in 1..2e5\na[n] in 1..1e9"):
        return list(map(int, self.lines(layout, family, size)[1].split()))

    def test_keys_fall_in_one_bucket(self):
        keys = self.values("buckets", 200000)
        self.assertEqual({key % 42043 for key in keys}, {0})
        self.assertGreater(len(set(keys)), 20753)
        self.assertEqual({key % 351061 for key in self.values("bucket-sums", 200000)}, {0})

    def test_keys_lie_on_the_probes_of_one(self):
        keys = self.values("probes", 10000)
        slot, probes, taken = 1, 0, {key % 8192 for key in keys}
        while slot in taken:
            slot, probes = (5 * slot + 1) % 8192, probes + 1
        self.assertGreater(min(probes, keys.count(1)), 3000)

    def test_orders_make_quicksort_quadratic(self):
        for family, *pivot in [("middle-pivot", lambda *three: three[1], 0),
                               ("median-pivot", lambda *three: sorted(three)[1], 1)]:
            values = self.values(family, 1000, "n in 1..2e5\np[n] in 1..n distinct")
            self.assertGreater(comparisons_of_quicksort(values, *pivot), 100000, family)

    def test_words(self):
        layout = 's[1..1e6] of "a-z"\nt[1..1e6] of "a-z"'
        self.assertEqual(self.lines(layout, "near-copies", 8), ["aaaaaaaa", "aaab"])
        word = self.lines(layout, "thue-morse", 4096)[0]
        hashes = {sum(ord(letter) * pow(131, i, 2**64) for i, letter in enumerate(half)) % 2**64
                  for half in (word[:2048], word[2048:])}
        self.assertEqual((len(hashes), word[:2048] == word[2048:]), (1, False))

    def test_parents(self):
        layout = "n in 2..99\np[i = 2..n] in 1..i-1"
        self.assertEqual(self.values("fork-parents", 7, layout), [1, 1, 2, 3, 4, 5])

    def test_a_directed_grid_leads_back_to_its_start(self):
        layout = "n in 2..999, m in 1..999\nrepeat m graph(n) directed\nu in 1..n, v in 1..n\nend"
        self.assertIn("100 1", self.lines(layout, "grid", 200))

    def test_graphs(self):
        rows = self.lines("n in 2..99\nrepeat n-1 tree(n)\nu in 1..n, v in 1..n\nend", "fork", 9)
        ends = " ".join(rows[1:]).split()
        self.assertEqual(max(map(ends.count, ends)), 2)
        layout = "n in 2..999, m in 1..999\nrepeat m graph(n) simple\n" \
                 "u in 1..n, v in 1..n, w in 1..1e9\nend"
        edges = [list(map(int, row.split())) for row in self.lines(layout, "grid", 200)[1:]]
        self.assertEqual(sum(abs(u - v) == 1 and w == 1 for u, v, w in edges), 90)
        self.assertEqual(sum(abs(u - v) == 10 for u, v, w in edges), 90)
