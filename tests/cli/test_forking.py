"""A cheap run finds what a new process would, and no more."""
from pathlib import Path

from support import ADD, FFWD, RIGHT, Daily

IS_FORKED = "import os\nforked = 'python' in os.readlink(f'/proc/{os.getppid()}/exe')\n"
COUNTED = "log = open('LOG', 'a'); log.write('x'); runs = log.tell(); log.close()\n"


class Forking(Daily):
    def program(self, name, text):
        return self.write(f"p/{name}", text.replace("LOG", str(self.write("marks", ""))))

    def parents(self, name, text, *options):
        """The programs that started the runs, all of which must pass."""
        self.expect(0, "40 runs", "stress", self.program(name, text), "--runs=40", "--jobs=1",
                    *options)
        return set((self.folder / "marks").read_text().split())

    def test_a_forked_run_of_c_is_like_a_new_one(self):
        source = ADD % ("""#include <stdlib.h>
            #include <fcntl.h>
            #include <unistd.h>
            static int runs, oddities;
            __attribute__((constructor)) static void first(void) {
                char path[99], name[999] = "";
                oddities = runs++ + !!getenv("LD_PRELOAD") + (fcntl(3, F_GETFD) >= 0);
                oddities += (fcntl(1, F_GETFL) & O_NONBLOCK) + !access("left", F_OK);
                oddities += fcntl(1, F_SETFL, O_NONBLOCK) + !fopen("left", "w");
                sprintf(path, "/proc/%d/exe", getppid());
                if (readlink(path, name, 998) > 0) fprintf(fopen("LOG", "a"), "%s ", name);
            }""", "a + b + oddities")
        self.assertIn("program", {Path(path).name for path in self.parents("a.c", source)})
        self.assertEqual(self.parents("a.c", source, "--fresh"), {str(FFWD)})

    def test_a_forked_run_of_python_ends_like_a_new_one(self):
        start = ("import atexit, os, sys, threading, time\ntotal = sum(map(int, input().split()))\n"
                 "assert __name__ == '__main__' and sys.argv == [__file__]\n"
                 "print(os.readlink(f'/proc/{os.getppid()}/exe'), file=open('LOG', 'a'))\n")
        for ending in ["atexit.register(print, total); sys.exit()",
                       "threading.Thread(target=lambda: time.sleep(0.002) or print(total)).start()",
                       "out = open(1, 'w'); out.write(str(total))",
                       "class Last:\n    def __del__(self): print(total)\nlast = Last()",
                       "print(total, flush=True)\nif os.fork() == 0: os.setsid(); time.sleep(99)"]:
            self.assertTrue(self.parents("a.py", start + ending) - {str(FFWD)}, ending)

    def test_a_static_program_is_simply_not_forked(self):
        self.write("p/a.c", ADD % ("", "a + b"))
        self.assertEqual(self.call("stress", "a.c", "--runs=9", LDFLAGS="-static")[0], 0)

    def test_runs_draw_many_hash_seeds_and_addresses(self):
        self.environment.pop("PYTHONHASHSEED", None)
        noting = 'fprintf(fopen("LOG", "a"), "%p ", (void *)&a)'
        for name, text in [("a.py", "print(hash('a'), file=open('LOG', 'a'))\n" + RIGHT),
                           ("a.c", ADD % ("", f"({noting}, a + b)"))]:
            self.expect(0, "^accepted", "stress", self.program(name, text), "--runs=100",
                        "--jobs=1")
            draws = (self.folder / "marks").read_text().split()
            self.assertGreater(len(set(draws[:100])), 50, name)
            self.assertGreater(len(set(draws[70:100])), 5, name)

    def test_a_program_that_cannot_tell_keeps_its_server(self):
        source = "import os\nprint(os.getppid(), file=open('LOG', 'a'))\n" + RIGHT
        self.assertEqual(len(self.parents("a.py", source)), 1)

    def test_a_failure_that_does_not_repeat_is_flaky(self):
        for fault in "print(0)", "raise SystemExit(3)", "\n  while True: pass":
            source = self.program("a.py", f"{COUNTED}if runs == 50: {fault}\n{RIGHT}")
            for options in [], ["--fresh"]:
                self.write("marks", "")
                self.expect(1, "flaky", "stress", source, "--jobs=1", "--runs=60",
                            "--time-limit=0.3", *options)

    def test_a_failure_of_forks_alone_is_not_the_programs(self):
        self.write("p/a.py", IS_FORKED + "print(sum(map(int, input().split())) + forked)")
        self.expect(0, "^accepted", "stress", "a.py", "--runs=5")
        self.write("p/a.py", RIGHT)
        self.write("p/brute.py", IS_FORKED + "print(sum(map(int, input().split())) + forked)")
        self.expect(0, "^accepted", "stress", "a.py", "--runs=5")

    def test_recursion_goes_as_deep_as_under_python_alone(self):
        depth = ("import sys\ndef down(n):\n    try: return down(n + 1)\n"
                 "    except RecursionError: return n\n")
        for setting in "", "sys.setrecursionlimit(5000)\n":
            check = "assert sys.getrecursionlimit() - down(0) <= 2\n"
            self.write("p/a.py", depth + setting + check + RIGHT)
            self.expect(0, "accepted", "test", "a.py")
            self.expect(0, "^accepted", "stress", "a.py", "--runs=3")
