from support import FFWD, PROBLEMS, ROOT, Case, ffwd, run

FAULTS = [
    ("daggers", "\ufeff7 1\n1\n", "1:1: expected n, found a byte order mark"),
    ("daggers", "7 1\r\n1\r\n", "1:4: expected a newline (LF) after q, found a carriage return"),
    ("daggers", "7\t1\n1\n", "1:2: expected a space after n, found a tab"),
    ("daggers", "7\u00a01\n1\n", "1:2: expected a space after n, found a no-break space"),
    ("daggers", "7  1\n1\n", "1:3: expected q, found an extra space"),
    ("daggers", " 7 1\n1\n", "1:1: expected n, found a leading space"),
    ("daggers", "7 1\n1 \n", "2:2: expected a newline (LF) after shield 1, found a trailing space"),
    ("daggers", "7 1\n1", "2:2: expected a newline (LF) after shield 1, found the end of the file"),
    ("daggers", "7 1\n\n1\n", "2:1: expected shield 1, found an empty line"),
    ("daggers", "7 1\n1\n\n", "3:1: expected the end of the file, found an empty line"),
    ("daggers", "7 1\n1\n2\n", "3:1: '2' is left over"),
    ("daggers", "7 2\n1\n", "3:1: the input ends before shield 2"),
    ("daggers", "7 1\n01\n", "2:1: shield 1 has a leading zero"),
    ("daggers", "7 1\n+1\n", "2:1: shield 1 has a sign"),
    ("daggers", "7 1\n1x\n", "2:1: shield 1 must be a whole number from 1 to 6, not '1x'"),
    ("daggers", "7 3\n1\n2\n1\n", "4:1: shield 3 equals shield 1 (both 1)"),
    ("daggers", "3 3\n1\n2\n1\n", "1:3: q must be a whole number from 1 to 2"),
    ("daggers", "200001 1\n1\n", "1:1: n must be a whole number from 2 to 200000,"),
    ("conductors", "9 3\n30 4 30\n", "2:6: pace 3 equals pace 1"),
    ("conductors", "9 2\n3\n4\n", "2:2: expected a space after pace 1, found the end of the line"),
    ("conductors", "9 2\n3 \n", "2:2: expected pace 2, found a trailing space"),
    ("conductors", "9 1\n100001\n", "2:1: pace 1 must be a whole number from 1 to 100000,"),
    ("conductors", "999999 100001\n", "1:8: k must be a whole number from 1 to 100000,"),
    ("conductors", "20000000000001 1\n1\n", "1:1: n must be"),
    ("shuffler", "3 1\n0 50 2\n0\n", "2:6: the key must increase"),
    ("shuffler", "1 1\n7\n0\n", "2:1: the rule key[1] == 0 does not hold"),
    ("shuffler", "1 1\n0\n1000000000001\n", "3:1: query 1 must be"),
    ("shuffler", "1 100001\n", "1:3: Q must be"),
]


class Validate(Case):
    def test_faults(self):
        for problem, given, message in FAULTS:
            with self.subTest(given):
                self.assert_refused(["validate", problem], 1, f"<stdin>:{message}", given=given)

    def test_samples_are_valid(self):
        for problem in PROBLEMS:
            samples = (ROOT / "problems" / problem / "samples").iterdir()
            self.assertEqual(ffwd("validate", problem, *samples), "")

    def test_every_file_is_checked(self):
        good, bad = self.write("good", "7 1\n1\n"), self.write("bad", "7 1\n9\n")
        for files, status, lines in ([bad, good, bad], 1, 2), ([self.folder / "none", bad], 2, 2):
            result = run(FFWD, "validate", "daggers", *files)
            self.assertEqual((result.returncode, result.stderr.count(b"\n")), (status, lines))

    def test_the_small_subtask(self):
        small = ["validate", "daggers", "--subtask", "small"]
        self.assertEqual(ffwd(*small, given="2000 1\n1\n"), "")
        self.assert_refused(small, 1, "from 2 to 2000,", given="2001 1\n1\n")
        self.assert_refused(["validate", "shuffler", "--subtask", "small"], 1, "from 0 to 2000,",
                            given="1 1\n0\n2001\n")
        self.assert_refused(["validate", "shuffler", "--subtask", "smal"], 2, "small")
