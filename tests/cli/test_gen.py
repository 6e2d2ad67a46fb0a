import hashlib
import unittest

from support import LAYOUTS, PROBLEMS, ROOT, SANITIZED, Case, families, ffwd, gen

PINNED = [(2, 1), (37, 2**64 - 1), (1000, 5), (None, 1), (250000, 2)]
# The families of layouts, by the release that added them. The first had all the others.
ADDED = {
    "later": """highest round wide square oblong uneven runs skewed periodic palindrome halves
        progression rising falling repeated nested touching hubs caterpillar shortcuts""".split(),
    "adversaries": """grid fork buckets bucket-sums probes middle-pivot median-pivot near-copies
        thue-morse fork-parents""".split(),
}


def group_of(family):
    return next((group for group, names in ADDED.items() if family in names), "all")


def fingerprint(problem, family):
    inputs = "".join(gen(problem, family, size, seed) for size, seed in PINNED)
    return f"{problem} {family} {hashlib.sha256(inputs.encode()).hexdigest()[:32]}"


def fingerprint_of_all(name, problem, *options, which="all"):
    sizes = [["--size", size, "--seed", seed] for size, seed in PINNED[:2]]
    sizes.append(["--size", 2000] if which != "all" else [])
    chosen = [family for family in families(problem)
              if problem in PROBLEMS or group_of(family) == which]
    inputs = "".join(ffwd("gen", problem, "--family", family, *options, *size)
                     for family in chosen for size in sizes)
    return f"{name} {which} {hashlib.sha256(inputs.encode()).hexdigest()[:32]}"


def fingerprints():
    return [
        *(fingerprint(problem, family) for problem in PROBLEMS for family in families(problem)),
        *(fingerprint_of_all(f"{p}-small", p, "--subtask", "small") for p in PROBLEMS),
        *(fingerprint_of_all(path.name, path) for path in LAYOUTS),
        *(fingerprint_of_all(path.name, path, which=which)
          for which in ADDED for path in LAYOUTS)
    ]


class Gen(Case):
    @unittest.skipIf(SANITIZED, "it is slow there, and the next tests run the same code")
    def test_the_bytes_never_change(self):
        """Users keep gen command lines. Add a line for a new family, and never edit one."""
        self.assertEqual(fingerprints(),
                         (ROOT / "tests/cli/gen_hashes.txt").read_text().splitlines())

    def test_defaults(self):
        for problem, header in [("daggers", "200000 199999\n"), ("shuffler", "100000 100000\n"),
                                ("conductors", "20000000000000 100000\n")]:
            given = ffwd("gen", problem)
            self.assertTrue(given.startswith(header) and given == gen(problem, "random"))

    def test_seeds_differ_and_large_sizes_solve(self):
        for problem in PROBLEMS:
            for family in families(problem):
                with self.subTest(problem=problem, family=family):
                    self.assertNotEqual(gen(problem, family, 999, 7), gen(problem, family, 999, 8))
                    given = gen(problem, family, 210000)
                    second = given.split(maxsplit=2)[1]
                    self.assertEqual(len(ffwd(problem, given=given).split()), int(second))

    def test_refusals(self):
        self.assert_refused(["gen", "daggers", "--size", 1], 2, "from 2 to 20000000")
        self.assert_refused(["gen", "shuffler", "--size", 10**7 + 1], 2, "from 1 to 10000000")
        self.assert_refused(["gen", "daggers", "--seed", "-1"], 2, "--seed must be")
        self.assert_refused(["gen", "daggers", "--family", "odd"], 2, "no family 'odd'")
