import os
import pty
import signal
import subprocess
import time
from pathlib import Path

from support import FFWD, PROBLEMS, SANITIZED, Case, ffwd, output, solution, solutions, stress

VERDICTS = {"accepted": "accepted", "wrong_answer": "wrong answer",
            "time_limit_exceeded": "time limit", "run_time_error": "runtime error"}
HOG = """#include <stdlib.h>
int main(void) { for (int i = 0; i < 99999; i++) *(volatile char *)malloc(4096) = 1; }"""
DEEP = f"""#include <unistd.h>
int main(void) {{
    volatile char stack[64 << 20];
    for (int i = sizeof stack - 1; i > 0; i -= 4096) stack[i] = 1;
    return execl("{FFWD}", "ffwd", "daggers", (char *)0);
}}"""


def shell(script, *options):
    return stress("daggers", "--runs", 4, "--size", 20, *options, "--", "sh", "-c", script)


class Stress(Case):
    def test_each_solution_gets_its_verdict(self):
        for problem in PROBLEMS:
            for source, verdict in solutions(problem):
                with self.subTest(source.name):
                    too_slow = verdict == "time_limit_exceeded"
                    limit = ["--time-limit", 0.1 if too_slow else 10]
                    few = ["--runs", 100] if SANITIZED or verdict == "accepted" else []
                    report = stress(problem, *limit, *few, "--", self.compile(source))
                    self.assertEqual(report["verdict"], VERDICTS[verdict])
                    if verdict != "accepted" and not too_slow:
                        self.assertLessEqual(report["numbers"], 10)
                        ffwd("validate", problem, given=report["input"])

    def test_bugs_at_the_very_limits_are_found_with_any_seed(self):
        plain = solution("conductors", "plain").read_text()
        for right, wrong in [("end > MOST ? end - MOST", "end >= MOST ? end - MOST + 1"),
                             ("(compartments / conductors + 1) * MOST", "1999999999999000000")]:
            self.assertIn(right, plain)
            program = self.compile(self.write("rare.c", plain.replace(right, wrong)))
            report = stress("conductors", "--seed", 9, "--size", 30, "--", program)
            self.assertEqual(report["verdict"], "wrong answer")

    def test_the_finding_is_the_same_for_any_jobs_and_replays(self):
        program = self.compile(solution("shuffler", "no_carry"))
        reports = [stress("shuffler", "--seed", 5, "--jobs", jobs, "--", program)
                   for jobs in (1, 7)]
        for key in "origin", "input", "detail", "runs":
            self.assertEqual(reports[0][key], reports[1][key])
        saved = self.folder / "it's é\n.in"
        report = stress("shuffler", "--save", saved, "--", program)
        self.assertEqual(saved.read_text(), report["input"])
        self.assertEqual(stress("shuffler", "--input", saved, "--", program)["input"],
                         report["input"])
        path = {"PATH": f"{FFWD.parent}:{os.environ['PATH']}"}
        self.assertIn("Shuffler", output("bash", "-c", report["explain"], env=path))
        self.assertTrue(output("bash", "-c", report["origin"], env=path))

    def test_saving_never_overwrites_unasked(self):
        saved = self.write("kept", "precious")
        self.assert_refused(["stress", "daggers", "--save", saved, "--", "true"], 2, "--force")
        self.assertEqual(saved.read_text(), "precious")
        stress("daggers", "--save", saved, "--force", "--", "true")
        self.assertEqual((saved.read_text(), os.listdir(self.folder)), ("2 1\n1\n", ["kept"]))

    def test_size_caps_the_inputs(self):
        source = solution("daggers", "subtask_only")
        report = stress("daggers", "--size", 2000, "--runs", 60, "--", self.compile(source))
        self.assertEqual((report["verdict"], report["runs"]), ("accepted", 60))

    def test_unruly_programs(self):
        solve = f"'{FFWD}' daggers"
        for script, verdict, detail in [
            (f"{solve} | sed 's/$/ \\r/'", "accepted", None),
            (f"head -c 9000000 /dev/zero >&2; {solve}", "accepted", None),
            ("true", "wrong answer", "expected 2, got the end of the output"),
            (f"{solve}; echo 5", "wrong answer", "expected the end of the output, got 5"),
            ("printf '\\377\\033\\0'", "wrong answer", "got \\xff\\x1b\\x00"),
            ("exec yes", "output limit", "still writing"),
            ("exit 3", "runtime error", "exit status 3"),
            ("kill -SEGV $$", "runtime error", "SIGSEGV"),
        ]:
            with self.subTest(script):
                report = shell(script, "--time-limit", 10)
                self.assertEqual(report["verdict"], verdict)
                self.assertIn(detail or "", report.get("detail", ""))
        self.assertTrue(shell("seq 9999 >&2; exit 1")["stderr"].endswith("9998\\x0a9999\\x0a"))

    def test_time_limits(self):
        for script in "exec >&- 2>&-; sleep 60", "while :; do :; done", "exec yes >&2":
            self.assertEqual(shell(script, "--time-limit", 0.1)["verdict"], "time limit")

    def test_memory_and_stack(self):
        hog = self.compile(self.write("hog.c", HOG))
        self.assertEqual(shell(f"'{hog}'", "--memory-limit", 60)["verdict"], "memory limit")
        deep = self.compile(self.write("deep.c", DEEP))
        self.assertEqual(shell(f"'{deep}'", "--time-limit", 10)["verdict"], "accepted")

    def assert_gone(self, pids):
        self.assertTrue(pids.read_text().split())
        for pid in pids.read_text().split():
            self.assertFalse(Path("/proc", pid).exists())

    def test_children_are_ended(self):
        pids = self.folder / "pids"
        leave = f"sleep 60 & echo $! >> '{pids}'; setsid sleep 60 & echo $! >> '{pids}'"
        self.assertEqual(shell(f"{leave}; '{FFWD}' daggers")["verdict"], "accepted")
        self.assert_gone(pids)

    def test_an_interrupt_leaves_nothing(self):
        for number in signal.SIGINT, signal.SIGTERM:
            pids = self.write("pids", "")
            script = f"setsid sleep 60 & echo $! $$ $PPID >> '{pids}'; sleep 60"
            with subprocess.Popen(
                    [FFWD, "stress", "daggers", "--jobs=2", "--time-limit=30", "--", "sh", "-c",
                     script], preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)) as child:
                while pids.read_text().count("\n") < 2 and child.poll() is None:
                    time.sleep(0.01)
                child.send_signal(number)
            self.assertEqual(child.returncode, -number)
            self.assert_gone(pids)

    def test_a_terminal_gets_a_progress_bar(self):
        screen, terminal = pty.openpty()
        subprocess.run([FFWD, "stress", "daggers", "--runs", "3", "--", FFWD, "daggers"],
                       stdout=subprocess.DEVNULL, stderr=terminal, check=True)
        self.assertRegex(os.read(screen, 9999).decode(), r"testing +\[#* *\] 0/3")
        os.close(screen)
        os.close(terminal)

    def test_wrong_calls(self):
        self.assert_refused(["stress", "daggers", "--", self.folder / "none"], 2, "cannot start")
        self.assert_refused(["stress", "daggers"], 2, "too few arguments")
        self.assert_refused(["stress", "daggers", "--time-limit", "nan", "true"], 2, "--time-limit")
        self.assert_refused(["stress", "daggers", "--input", self.write("bad", "7 1 9"), "true"], 1,
                            "bad:1:5: shield 1 must be")
