"""The seed and the budgets of `prepare`."""
import shutil

from support import Daily, tree

TOTAL = "input(); a = list(map(int, input().split()))\n"


class Preparing(Daily):
    def setUp(self):
        super().setUp()
        self.write("p/input.layout", "n in 1..2000\na[n] in 1..1e9\nsubtask low 30: a <= 100")
        self.write("p/samples/1.in", "2\n1 2\n")
        (self.folder / "p/brute.py").unlink()
        self.write("p/reference.c", '#include <stdio.h>\nint main(void) { long long x, s = 0; '
                   'scanf("%*d"); while (scanf("%lld", &x) == 1) s += x; printf("%lld\\n", s); }')

    def prepared(self, *options, pattern="wrote"):
        self.expect(0, pattern, "prepare", ".", "--force", *options)
        return {name: text for name, text in tree(self.folder / "p/tests").items()
                if name.endswith(".in")}

    def forget(self):
        shutil.rmtree(self.folder / "p/tests")
        (self.folder / "p/.seed").unlink()

    def test_a_folder_draws_its_own_seed_and_keeps_it(self):
        self.write("p/generator.py", "import sys; assert int(sys.argv[1]) < 2**31\n"
                                     "print(1); print(int(sys.argv[1]) % 10**9 + 1)")
        first = self.prepared()
        self.assertIn("generator-1.in", " ".join(first))
        shutil.rmtree(self.folder / "p/tests")
        self.assertEqual(self.prepared(), first)
        self.forget()
        self.assertNotEqual(self.prepared(), first)
        chosen = self.prepared("--seed=7")
        self.assertEqual(self.prepared(), chosen)
        self.write("p/.seed", "seven")
        self.expect(2, r"\.seed: the seed", "prepare", ".", "--force")

    def test_tests_that_were_prepared_with_no_seed_kept_stay(self):
        every = self.prepared("--seed=1", "--tests=999")
        (self.folder / "p/.seed").unlink()
        self.assertGreater(len(every), 60)
        self.assertEqual(self.prepared(pattern="anyone can make these tests again"), every)

    def test_the_budget_keeps_the_limits_and_what_fails_a_solution(self):
        self.assertEqual(len(self.prepared(pattern=r"wrote 60 tests, of \d+")), 60)
        self.write("p/solutions/sorted.py", "# Verdict: wrong_answer (earns nothing)\n" + TOTAL +
                   "print(sum(a) + (len(a) > 9 and a[0] > a[-1] and a == sorted(a)[::-1]))")
        tests = self.prepared("--tests=8", "--seed=1")
        self.assertEqual([name[:3] for name in sorted(tests)], [f"00{i}" for i in range(1, 9)])
        self.assertTrue(any(text.startswith(b"2000\n1000000000") for text in tests.values()))
        self.expect(0, "score: 0 of 100", "judge", ".")

    def test_the_search_for_a_breaking_test_ends_in_time(self):
        self.write("p/solutions/right.py",
                   "# Verdict: wrong_answer\nimport time; time.sleep(0.05)\n"
                   + TOTAL + "print(sum(a))")
        self.expect(1, "(?s)wrote 3 tests.*time ran out", "prepare", ".", "--seconds=0.3",
                    "--tests=3")

    def test_no_warning_of_a_limit_that_a_subtask_rules_out(self):
        self.write("p/input.layout", "n in 1..50\na[n] in 1..1000\nsubtask tiny 30: sum(a) <= 20")
        self.assertNotIn("warning", self.expect(0, "wrote", "prepare", "."))

    def test_the_class_gets_a_column_for_each_subtask(self):
        self.prepared("--tests=6")
        self.write("class/a.py", TOTAL + "print(sum(a))")
        self.write("class/b.py", TOTAL + "print(sum(a) % 2**31)")
        self.expect(1, r"MB +low\n.* 30\n.*b.py +30 .* 30\n", "judge", ".", "../class")
        self.expect(1, r"peak_memory,subtask_low\r\n.*,100,.*,30\r\n", "judge", ".", "../class",
                    "--format=csv")
