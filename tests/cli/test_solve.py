import os
import pty
import resource
import signal
import subprocess
import time
import unittest

from support import COMMANDS, FFWD, PROBLEMS, ROOT, SANITIZED, Case, ffwd, gen, run

SAMPLES = [
    ("daggers", 1, "-1\n-1\n-1\n7\n"),
    ("daggers", 2, "-1\n-1\n-1\n13\n10\n10\n"),
    ("conductors", 1, "10 9 7\n"),
    ("shuffler", 1, "0\n2\n1\n4\n3\n6\n5\n8\n7\n10\n"),
    ("shuffler", 2, "0\n3\n4\n1\n6\n7\n2\n9\n"),
]
FORMS = [
    lambda text: text,
    lambda text: " ".join(text.split()),
    lambda text: text.replace("\n", "\r\n"),
    lambda text: text.replace("\n", "\r"),
    lambda text: "\n\n" + text.replace("\n", " \t\n\n"),
    lambda text: "\ufeff" + text.replace(" ", "\u00a0"),
    lambda text: ", ".join(text.split()) + ",",
    lambda text: " ".join("+00" + word for word in text.split()),
    lambda text: " ".join("0" * 70000 + word for word in text.split()),
]
E18 = 10**18
PACE = "must be a whole number from 1 to 10000000, not"
REFUSALS = [
    ("daggers", "", "1:1: the input ends before n (from 2 to 20000000): "
                    "expected 2 numbers in the header, found 0"),
    ("daggers", "1 1 1", "1:1: n must be a whole number from 2 to 20000000, not '1'"),
    ("daggers", "20000001 1 1", "1:1: n must be a whole number from 2 to 20000000, not '20000001'"),
    ("daggers", "7 20000001", "1:3: q must be a whole number from 1 to 20000000, not '20000001'"),
    ("daggers", "7 0", "1:3: q must be a whole number from 1 to 20000000, not '0'"),
    ("daggers", "7 2\r\n1\r\n7\r\n", "3:1: shield 2 must be a whole number from 1 to 6, not '7'"),
    ("daggers", "7 2\r1\r 0", "3:2: shield 2 must be a whole number from 1 to 6, not '0'"),
    ("daggers", "7 10000000\n1 2 3\n", "3:1: the input ends before shield 4 (from 1 to 6): "
                                       "expected 10000002 numbers in all, found 5"),
    ("daggers", "7 1\n1\n2\n", "3:1: '2' is left over: expected 3 numbers in all"),
    ("conductors", "9 1\n1,000", f"2:1: pace 1 {PACE} '1,000' "
                                 "(a comma needs a blank after it, and cannot group digits)"),
    ("conductors", "9 1\n1e3", f"2:1: pace 1 {PACE} '1e3' (write it out in digits)"),
    ("conductors", "9 2\n1 2.5", f"2:3: pace 2 {PACE} '2.5'"),
    ("conductors", "\ufeff9\u00a01\u00a0-3", f"1:5: pace 1 {PACE} '-3'"),
    ("conductors", "9 1\nfive", f"2:1: pace 1 {PACE} 'five'"),
    ("conductors", "9 1\n+", f"2:1: pace 1 {PACE} '+'"),
    ("conductors", "9 1\n\x1b[2J", f"2:1: pace 1 {PACE} '\\x1b[2J'"),
    ("conductors", "9 1\n" + "9" * 99999, f"2:1: pace 1 {PACE} '{'9' * 36}...'"),
    ("conductors", f"9 1\n{2**64 + 1}", f"2:1: pace 1 {PACE} '{2**64 + 1}'"),
    ("conductors", "9 1\n10000001", f"2:1: pace 1 {PACE} '10000001'"),
    ("conductors", f"{E18} 10000001", f"1:21: k {PACE} '10000001'"),
    ("conductors", f"{E18 + 1} 1 1", f"1:1: n must be a whole number from 1 to {E18}"),
    ("conductors", f"{E18} 1\n5", f" compartment {E18} is entered after time {4 * E18}"),
    ("shuffler", "10000001 1", f"1:1: n {PACE} '10000001'"),
    ("shuffler", "1 10000001", f"1:3: Q {PACE} '10000001'"),
    ("shuffler", "1 0 0", f"1:3: Q {PACE} '0'"),
    ("shuffler", f"2 1\n0 {E18 + 1}\n0", "2:3: key entry 2 must be a whole number from 0 to"),
    ("shuffler", f"1 1\n0\n{E18 + 1}", f"3:1: query 1 must be a whole number from 0 to {E18}"),
    ("shuffler", "2 1\n1 2\n0", " key entry 1 must be 0, not 1"),
    ("shuffler", "3 1\n0 5 2\n0", " the key must increase, but key entry 2 is 5 and key entry 3"),
]


class Solve(Case):
    def test_samples_as_people_save_them(self):
        for problem, number, answer in SAMPLES:
            path = ROOT / f"problems/{problem}/samples/{number}.in"
            self.assertEqual(ffwd(problem, path), answer)
            for form in FORMS:
                self.assertEqual(ffwd(problem, "-", given=form(path.read_text())), answer)

    def test_corners(self):
        self.assertEqual(ffwd("daggers", given="2 3 1 1 1"), "2\n2\n2\n")
        self.assertEqual(ffwd("conductors", given=f"{E18} 1 4"), f"{E18}\n")
        self.assertEqual(ffwd("conductors", given="3 3 10000000 1 2"), "1 2 3\n")
        self.assertEqual(ffwd("conductors", given="2 3 1 2 3"), "1 2 0\n")
        self.assertEqual(ffwd("conductors", given="9 3 30 4 30"), "1 9 3\n")
        self.assertEqual(ffwd("shuffler", given=f"1 1 0 {E18}"), f"{E18}\n")
        self.assertEqual(ffwd("shuffler", given=f"2 2 0 {E18} 3 {E18}"), f"{E18 + 2}\n{E18 // 2}\n")

    def test_the_largest_counts(self):
        answer = ffwd("daggers", given="20000000 20000000 " + "1 " * 20000000)
        self.assertTrue(answer == "-1\n" * 19999998 + "39999998\n20000000\n")
        count = 10**7
        counting = " ".join(map(str, range(1, count + 1)))
        self.assertTrue(ffwd("conductors", given=f"{count} {count} {counting}") == counting + "\n")
        key = "0 " + counting[:-len(" 10000000")]
        answer = ffwd("shuffler", given=f"{count} {count} {key} {counting}")
        self.assertTrue(answer == counting.replace(" ", "\n") + "\n")

    def test_refusals(self):
        for problem, given, message in REFUSALS:
            with self.subTest(given[:30]):
                self.assert_refused([problem], 1, f"<stdin>:{message}", given=given)
        for encoding in "utf-16", "utf-16-le", "utf-16-be":
            self.assert_refused(["daggers"], 1, "UTF-16", given="7 1\n1\n".encode(encoding))

    def test_file_names_stay_text(self):
        path = self.write("é\x1b[2J\n.in", "x")
        self.assert_refused(["daggers", path], 1, f"{self.folder}/é\\x1b[2J\\x0a.in:1:1: n must")

    def test_a_slow_pipe(self):
        with subprocess.Popen([FFWD, "conductors"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              bufsize=0) as child:
            for byte in "\ufeff10\u00a03\r\n3, 5 6".encode():
                child.stdin.write(bytes([byte]))
                time.sleep(0.002)
            self.assertEqual(child.communicate()[0], b"10 9 7\n")

    def test_a_terminal_needs_one_end_of_file(self):
        keyboard, terminal = pty.openpty()
        os.write(keyboard, b"10 3\n3 5 6\n\x04")
        self.assertEqual(ffwd("conductors", given=None, stdin=terminal), "10 9 7\n")
        os.close(keyboard)
        os.close(terminal)

    def test_wrong_calls(self):
        self.assert_refused([], 2, "name a problem or a command")
        self.assert_refused(["knives"], 2, "no problem or command 'knives'")
        self.assert_refused(["gen", "knives"], 2, "no problem 'knives'")
        self.assert_refused(["daggers", "a", "b"], 2, "'b' is one argument too many")
        self.assert_refused(["daggers", self.folder / "none"], 2, "No such file")
        self.assert_refused(["daggers", self.folder], 2, "Is a directory")
        self.assert_refused(["daggers", "--\x1b[2J"], 2, "--\\x1b[2J")
        self.assert_refused(["daggers", "--HANG"], 2, "--HANG")

    def test_an_option_given_twice_keeps_its_last_value(self):
        result = run(FFWD, "gen", "daggers", "--size", 5, "--size", 9)
        self.assertEqual(result.stdout.decode(), gen("daggers", "random", 9))
        self.assertRegex(result.stderr.decode(), "warning.*--size")

    def test_help_and_version(self):
        self.assertRegex(ffwd("--version"), r"^ffwd \d+\.\d+\.\d+\n$")
        for name in PROBLEMS + COMMANDS:
            self.assertIn(f"  {name} ", ffwd("--help"))
            self.assertRegex(ffwd(name, "--help"), f"Example:\n.*ffwd {name}")

    def test_a_full_disk(self):
        sample = ROOT / "examples/shuffler.in"
        for arguments in (["shuffler", sample], ["explain", "shuffler", sample], ["--help"],
                          ["ask", "shuffler", sample, "range", 0, E18], ["gen", "daggers"],
                          ["bundle", "daggers"], ["stress", "daggers", "--", "true"]):
            with open("/dev/full", "wb") as full:
                self.assert_refused(arguments, 2, "No space left", stdout=full)

    def test_a_closed_pipe_is_quiet(self):
        given = self.write("big.in", gen("daggers", "random"))
        with subprocess.Popen([FFWD, "daggers", given], stdout=subprocess.PIPE,
                              stderr=subprocess.PIPE, restore_signals=False) as child:
            child.stdout.close()
            self.assertEqual(child.stderr.read(), b"")
        self.assertEqual(child.returncode, -signal.SIGPIPE)

    @unittest.skipIf(SANITIZED, "sanitizers need a vast address space")
    def test_no_memory(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_AS, (20 << 20, 20 << 20))
        for given, status, message in [("10000000 10000000 1", 1, "the input ends before pace 2"),
                                       ("9000000 9000000" + " 1" * 9000000, 2, "out of memory")]:
            self.assert_refused(["conductors"], status, message, given=given, preexec_fn=limit)

    def test_a_closed_output_is_an_error(self):
        self.assert_refused(["gen", "daggers"], 2, "cannot write", preexec_fn=lambda: os.close(1))
