"""No program is blamed for what is not its fault, and none is accepted unless it was compared."""
import itertools
import json
import os

from support import FFWD, Case, ffwd, run, stress

RIGHT = "print(sum(map(int, input().split())))"
SUM = """#include <stdio.h>
#include <stdlib.h>
int main(void) {
    volatile int s = 0;
    int n, x;
    if (scanf("%%d", &n) != 1) return 1;
    for (int i = 0; i < n && scanf("%%d", &x) == 1; i++) { s += x; %s; }
    %s;
    printf("%%d\\n", s);
}"""


class Adding(Case):
    """The problem a + b, with two tests."""

    def setUp(self):
        super().setUp()
        self.write("add.layout", "a in 1..100, b in 1..100")
        for name, text in {"1.in": "1 2", "1.ans": "3", "2.in": "5 7", "2.ans": "12"}.items():
            self.write(f"tests/{name}", text + "\n")
        self.write("right.py", RIGHT)
        self.write("three.py", "print(3)")

    def call(self, *arguments, **options):
        result = run(FFWD, *arguments, cwd=self.folder, **options)
        return result.returncode, (result.stdout + result.stderr).decode()

    def judge(self, *arguments, **options):
        return self.call("judge", "add.layout", "--tests=tests", *arguments, **options)

    def assert_says(self, result, status, words):
        self.assertIn(words, result[1])
        self.assertEqual(result[0], status, result[1])


class Surroundings(Adding):
    def test_a_neighbour_does_not_hide_a_standard_module_and_own_modules_are_found(self):
        self.write("class/heapq.py", "print(0)")
        self.write("class/mine_too.py", "def total(x): return sum(x)")
        self.write("class/a.py", "import heapq, mine_too\n"
                   "print(mine_too.total(heapq.nsmallest(2, map(int, input().split()))))")
        self.assert_says(self.judge("class/a.py", "--unconfined"), 0, "100 of 100")
        self.assert_says(self.judge("class/a.py"), 1, "--unconfined")

    def test_the_locale_and_the_current_folder_change_nothing(self):
        self.write("a.py", "import os\nassert os.listdir() == [] and '\\u00e9'.encode()\n"
                   "open('x', 'w').write('\\u00e9')\n" + RIGHT)
        self.assert_says(self.judge("a.py", env={**os.environ, "LC_ALL": "POSIX"}), 0, "accepted")

    def test_a_command_keeps_the_current_folder(self):
        self.assert_says(self.call("stress", "add.layout", "--runs=5", "--reference=right.py", "--",
                                   os.environ["PYTHON"], "right.py"), 0, "accepted")

    def test_linked_tests_count(self):
        self.write("elsewhere/3.in", "9 9\n")
        self.write("elsewhere/3.ans", "18\n")
        (self.folder / "tests/large").symlink_to("../elsewhere")
        self.assert_says(self.judge("right.py"), 0, "large/3")

    def test_tests_as_judges_name_them(self):
        names = [("in/1.txt", "out/1.txt"), ("01", "01.a"), ("input1.txt", "output1.txt"),
                 ("A.IN", "A.OUT")]
        for number, (given, answer) in enumerate(names):
            self.write(f"t{number}/{given}", "4 4\n")
            self.write(f"t{number}/{answer}", "8\n")
            self.assert_says(self.call("judge", "add.layout", f"--tests=t{number}", "three.py"), 1,
                             "expected 8, got 3")

    def test_the_finding_does_not_depend_on_the_jobs(self):
        layout = self.write("a.layout", "n in 1..1000\na[n] in 1..1000")
        brute = self.compile(self.write("b.c", SUM % ("", "if (n > 12 && s % 3 == 0) abort()")))
        mine = self.compile(self.write("m.c", SUM % ("", "if (n > 12 && s % 5 == 0) s++")))
        for seed in range(1, 7):
            one, many = (stress(layout, "--no-shrink", "--runs=200", f"--seed={seed}",
                                f"--jobs={jobs}", "--reference", brute, mine) for jobs in (1, 8))
            self.assertEqual((one["runs"], one["origin"]), (many["runs"], many["origin"]))


class Helpers(Adding):
    def checker(self, body):
        return self.write("checker.py", "import sys\n"
                          "read = lambda i: open(sys.argv[i]).read().split()\n" + body)

    def test_a_broken_checker_is_no_verdict(self):
        for body in "import no_such_module", "sys.exit(1)", "sys.exit(3)":
            self.assert_says(self.judge("--checker", self.checker(body), "right.py"), 2, "checker")

    def test_points_are_no_acceptance(self):
        for said, status, points in ("partially correct (0) no", 0, 0), ("points 0.5 half", 7, 0.5):
            checker = self.checker(f"if read(2) != read(3):\n"
                                   f"    print({said!r}, file=sys.stderr); sys.exit({status})")
            status, table = self.judge("--checker", checker, "--format=json", "three.py")
            row = json.loads(table)["submissions"][0]
            self.assertEqual((status, row["score"], row["tests"][1]["points"]), (1, 0, points))

    def test_the_icpc_protocol(self):
        checker = self.checker("if sys.stdin.read().split() == read(2): sys.exit(42)\n"
                               "open(sys.argv[3] + 'judgemessage.txt', 'w').write('too low')\n"
                               "sys.exit(43)")
        self.assert_says(self.judge("--checker", checker, "--protocol=icpc", "three.py"), 1,
                         "too low")
        self.assert_says(self.judge("--checker", checker, "--protocol=icpc", "right.py"), 0, "100")

    def test_a_reference_is_tried_on_the_known_answers(self):
        self.assert_says(self.call("stress", "add.layout", "--input=tests", "--reference=three.py",
                                   "right.py"), 2, "2.ans")

    def test_a_compiler_that_the_machine_stops_gives_no_verdict(self):
        starved = self.write("cc", "#!/bin/sh\necho 'cc1: out of memory' >&2; exit 1")
        starved.chmod(0o755)
        self.assert_says(self.judge(self.write("a.c", "int main(void) {}"),
                                    env={**os.environ, "CC": str(starved)}), 2, "this machine")


class Comparing(Adding):
    def test_named_files(self):
        for name, sign in ("brute.py", "+"), ("mine.py", "-"):
            self.write(name, "a, b = map(int, open('sum.in').read().split())\n"
                       f"print(a {sign} b, file=open('sum.out', 'w'))")
        call = ["stress", "add.layout", "--runs=5", "--no-shrink", "--reference=brute.py"]
        files = ["--input-file=sum.in", "--output-file=sum.out"]
        self.assert_says(self.call(*call, *files, "mine.py"), 1, "wrong answer")
        self.assert_says(self.call(*call, *files, "right.py"), 1, "runtime error")
        self.assert_says(self.call(*call, files[0], "mine.py"), 2, "wrote the file sum.out")

    def test_letter_case(self):
        call = ["stress", "add.layout", "--runs=3", "--no-shrink", "--reference",
                self.write("upper.py", "print('YES')"), self.write("mixed.py", "print('Yes')")]
        self.assert_says(self.call(*call), 1, "--ignore-case")
        self.assert_says(self.call(*call, "--ignore-case"), 0, "accepted")

    def test_an_absurd_tolerance(self):
        self.assert_says(self.judge("--tolerance=1e6", "three.py"), 0, "warning: a tolerance")

    def test_one_input_repeated(self):
        self.assert_says(self.call("stress", "add.layout", "--runs=6", "--reference=right.py",
                                   "--generator", self.write("gen.py", "print(4, 5)"), "right.py"),
                         0, "compared: 1 input")

    def test_a_hang_is_shrunk_and_is_not_called_slow(self):
        layout = self.write("a.layout", "n in 1..1000\na[n] in 1..9")
        brute = self.compile(self.write("b.c", SUM % ("", "")))
        mine = self.compile(self.write("m.c", SUM % ("while (x == 7 && i == 1) s++", "")))
        report = stress(layout, "--time-limit=0.2", "--reference", brute, mine)
        self.assertEqual((report["verdict"], report["hang"], report["input"]),
                         ("time limit", True, "2\n1 7\n"))

    def test_a_time_factor_is_for_its_language(self):
        self.write("slow.py", "import time\nwhile time.process_time() < 0.3: pass\n" + RIGHT)
        self.write("problem.yaml", "limits: {time_limit: 0.1}")
        self.assert_says(self.call("judge", ".", "slow.py"), 1, "time limit")
        self.write("problem.yaml", "limits: {time_limit: 0.1}\ntime_factors: {python: 20}")
        self.assert_says(self.call("judge", ".", "slow.py"), 0, "accepted")

    def test_a_language_of_the_users_own(self):
        self.write("settings/ffwd/languages.yaml", "shell:\n  endings: sh\n  run: sh {source}\n")
        self.write("a.sh", "read a b; echo $((a + b))")
        self.assert_says(self.judge("a.sh", env={**os.environ,
                                                 "XDG_CONFIG_HOME": str(self.folder / "settings")}),
                         0, "100 of 100")


class Corners(Case):
    def finds(self, layout, read, condition):
        """Whether some input meets a condition on its first two numbers."""
        source = ('#include <stdio.h>\nint main(void) { long long n = 0, m = 0; '
                  f'if (scanf("{read}", &n, &m)) printf("%d", CONDITION); }}')
        brute = self.compile(self.write("brute.c", source), "-w", "-DCONDITION=0")
        mine = self.compile(self.write("mine.c", source), "-w", f"-DCONDITION={condition}")
        report = stress(self.write("a.layout", layout), "--no-shrink", "--reference", brute, mine)
        self.assertEqual(report["verdict"], "wrong answer", condition)

    def test_shared_bounds_are_spent_in_every_way(self):
        grid = 'n in 1..2e4, m in 1..2e4\nrequire n*m <= 2e4\nrepeat n\ns[m] of ".#"\nend'
        for condition in "m > 19000", "n > 19000", "n > 130 && m > 130":
            self.finds(grid, "%lld %lld", condition)

    def test_a_dependent_range_reaches_its_limit(self):
        self.finds("n in 2..100, m in 1..n*(n-1)/2\nrepeat m graph(n) simple\nu in 1..n, v in 1..n"
                   "\nend", "%lld %lld", "m == 4950")

    def test_a_rule_between_neighbours_is_met_by_construction(self):
        self.finds("n in 1..1000\nrepeat i = 1..n\nl in 1..1e9, r in l..1e9\n"
                   "require i == 1 or l > r[max(1, i-1)]\nend", "%lld", "n == 1000")

    def test_round_numbers_are_tried(self):
        self.finds("n in 1..1e9, m in 1..1e9", "%lld %lld", "n > 5000 && (n & (n + 1)) == 0")

    def test_a_number_in_the_source_is_tried(self):
        report = stress(self.write("a.layout", "n in 1..1e9"), "--reference",
                        self.write("brute.c", SUM % ("", "")),
                        self.write("mine.c", SUM % ("", "s += n > 73856093 && n - 2 < 73856093")))
        self.assertEqual(report["input"], "73856094\n")

    def test_what_is_generated_is_valid_even_with_empty_words(self):
        layout = self.write("a.layout", 's[0..3] of "ab", x in 1..3')
        for seed in range(20):
            ffwd("validate", layout, given=ffwd("gen", layout, "--family=tiny", "--seed", seed))

    def test_thousands_are_not_two_items(self):
        self.assert_refused(["gen", self.write("a.layout", "n in 1..200,000")], 2, "a comma")


def lists(values, most):
    return [row for n in range(1, most + 1) for row in itertools.product(values, repeat=n)]


def is_tree(n, edges):
    parts = {vertex: {vertex} for vertex in range(1, n + 1)}
    for u, v in edges:
        joined = parts[u] | parts[v]
        parts.update(dict.fromkeys(joined, joined))
    return len(parts[1]) == n


class Exhaustive(Case):
    def test_every_input_comes_once(self):
        pairs = list(itertools.product(range(1, 4), repeat=2))
        expected = {
            "n in 1..3\na[n] in -1..2": [(len(a), *a) for a in lists(range(-1, 3), 3)],
            "n in 1..4\np[n] in 1..n distinct":
                [(n, *p) for n in range(1, 5) for p in itertools.permutations(range(1, n + 1))],
            's[1..5] of "()"\nrequire count(s, "(") <= 2':
                [("".join(s),) for s in lists("()", 5) if s.count("(") <= 2],
            "n in 1..3\nrepeat n-1 tree(n)\nu in 1..n, v in 1..n\nend":
                [(n, *sum(edges, ())) for n in range(1, 4)
                 for edges in itertools.product([e for e in pairs if max(e) <= n], repeat=n - 1)
                 if is_tree(n, edges)],
            "t in 1..2\nrepeat t\nl in 1..3, r in l..3\nend\nrequire sum(r) <= 5":
                [(len(rows), *sum(rows, ())) for rows in lists(pairs, 2)
                 if all(a <= b for a, b in rows) and sum(b for _, b in rows) <= 5]}
        log = self.folder / "log"
        record = self.write("record", f'#!/bin/sh\necho $(cat) >> "{log}"; echo 1')
        one = self.write("one", "#!/bin/sh\necho 1")
        for script in record, one:
            script.chmod(0o755)
        for layout, inputs in expected.items():
            log.write_text("")
            report = stress(self.write("a.layout", layout), "--exhaustive", "--reference", one,
                            record)
            self.assertEqual((report["exhausted"], report["distinct"]), (True, len(inputs)))
            self.assertCountEqual(log.read_text().splitlines(),
                                  [" ".join(map(str, given)) for given in inputs])
