"""The answer, or the error, is the same for every count of threads and every back end."""
import os
import resource
import unittest

from support import FFWD, PROBLEMS, SANITIZED, Case, gen, run

SIZE = 600_000


def outcome(problem, path, threads, backend=""):
    result = run(FFWD, problem, path, "--threads", threads,
                 env={**os.environ, "FFWD_BACKEND": backend})
    return result.returncode, result.stdout, result.stderr


class Threads(Case):
    def check(self, problem, text, status):
        path = self.write("input", text)
        expected = outcome(problem, path, 1, "portable")
        self.assertEqual(expected[0], status, expected[2])
        for threads in 1, 2, 5:
            self.assertTrue(outcome(problem, path, threads) == expected, (problem, threads))
        return expected

    def test_answers(self):
        shapes = [("daggers", "hollow"), ("conductors", "ties"), ("shuffler", "dense")]
        for problem, family in [(problem, "random") for problem in PROBLEMS] + shapes:
            self.check(problem, gen(problem, family, SIZE), 0)
        paces = " ".join(str(1 + i * i % 9973) for i in range(SIZE))
        self.check("conductors", f"{10**15} {SIZE}\n{paces}\n", 0)

    def test_odd_text_far_into_a_file(self):
        lines = gen("daggers", "random", SIZE).splitlines()
        clean = self.check("daggers", "\r\n".join(lines), 0)
        lines[200_000] = f"+000{lines[200_000]},"
        self.assertTrue(self.check("daggers", "\n".join(lines), 0) == clean)
        self.assertIn(b"left over", self.check("daggers", "\n".join(lines + lines), 1)[2])
        self.assertIn(b"ends before", self.check("daggers", "\n".join(lines[:-1]), 1)[2])
        lines[400_000], lines[500_000] = " 0", "x"
        self.assertIn(b":400001:2: shield 400000 ", self.check("daggers", "\r\n".join(lines), 1)[2])

    @unittest.skipIf(SANITIZED, "sanitizers need a vast address space")
    def test_a_thread_that_cannot_start_costs_only_time(self):
        path = self.write("input", gen("daggers", "random", SIZE))
        statuses = set()
        for megabytes in range(10, 40, 2):
            def limit():
                resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))
            result = run(FFWD, "daggers", path, "--threads", 4, preexec_fn=limit)
            statuses.add(result.returncode)
            self.assertTrue(b"out of memory" in result.stderr or
                            result.stdout == outcome("daggers", path, 1)[1])
        self.assertIn(0, statuses)
