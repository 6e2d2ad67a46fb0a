"""The bundles, with each compiler and processor that a judge may have."""
import platform

from support import PROBLEMS, STRICT, Case, families, ffwd, gen, output

C = ["-std=c11"]
CXX = ["-x", "c++", "-std=c++17"]
X86 = [] if platform.machine() == "x86_64" else ["qemu-i386"]
# The compiler, its flags, and what runs the result . Windows has a test of its own.
BUILDS = [
    ("gcc", C, []), ("g++", CXX, []), ("clang", C, []), ("clang++", CXX, []),
    ("i686-linux-gnu-gcc", C + ["-static"], X86),
    ("i686-linux-gnu-g++", CXX + ["-static"], X86),
    ("clang", C + ["--target=i686-linux-gnu", "-static"], X86),
    ("aarch64-linux-gnu-gcc", C + ["-static"], ["qemu-aarch64"]),
]
AT_THE_LIMITS = {"daggers": "20000000 3 19999999 1 1",
                 "conductors": f"{10**18} 3 4 10000000 9999999",
                 "shuffler": f"3 2 0 7 {10**18} {10**18} {10**18 - 1}"}


class Bundle(Case):
    def test_every_platform_agrees_with_the_command(self):
        for problem in PROBLEMS:
            text = ffwd("bundle", problem)
            self.assertLessEqual(len(text.replace("\n", "\r\n").encode()), 48000)
            self.assertNotRegex(text, r"(?i)pthread|CreateThread|/\*@|intrin")
            self.assertGreater(text.count("/*"), 40)
            for other in set(PROBLEMS) - {problem}:
                self.assertNotIn(other, text.lower())
            inputs = [gen(problem, family, size) for family in families(problem)
                      for size in (9, 3000)] + [gen(problem, "random"), AT_THE_LIMITS[problem]]
            answers = [ffwd(problem, given=given) for given in inputs]
            source = self.write("bundle.c", text)
            for compiler, flags, runner in BUILDS:
                with self.subTest(problem=problem, compiler=compiler, flags=flags):
                    program = self.compile(source, *STRICT, *flags, compiler=compiler)
                    for given, answer in zip(inputs, answers):
                        self.assertTrue(output(*runner, program, given=given) == answer, given[:40])

    def test_it_needs_no_flags_and_ignores_the_tail(self):
        output("cc", self.write("plain.c", ffwd("bundle", "conductors")), cwd=self.folder)
        for tail in "", "\n7 junk", "\x1a":
            answer = output(self.folder / "a.out", given="10 3\r\n3 5 6" + tail)
            self.assertEqual(answer, "10 9 7\n")
