"""ffwd.exe under Wine, which reports neither a job's CPU time nor its memory."""
import json
import os
import subprocess
import tempfile

from support import PROBLEMS, ROOT, STRICT, ffwd, gen, output, run, solution
from system.test_portability import PlatformCase

# Debian's Wine fails to start if the heap's random address is one that Windows reserves.
# A container may forbid fixed addresses, and then that small risk stays.
FIXED_ADDRESSES = "setarch", "--addr-no-randomize"
WINE = [*FIXED_ADDRESSES, "wine"] if run(*FIXED_ADDRESSES, "true").returncode == 0 else ["wine"]
EXE = ROOT / "build-windows/ffwd.exe"
MINGW = "x86_64-w64-mingw32-gcc"
HANGS = """#include <process.h>
#include <stdio.h>
#include <windows.h>
int main(int count, char **words) {
    if (count == 2 && words[1][0] == 'p') _spawnl(_P_NOWAIT, words[0], words[0], "child", NULL);
    else fclose(fopen("born", "w"));
    Sleep(INFINITE);
}"""
ECHO = """#include <stdio.h>
int main(int count, char **words) {
    while (*++words) printf("[%s]", *words);
}"""


def quietly(*command):
    """Wine's servers would hold a pipe open."""
    with tempfile.TemporaryFile() as log:
        status = subprocess.run(command, stdout=log, stderr=log).returncode
        log.seek(0)
        assert status == 0, (command, status, log.read())


class Windows(PlatformCase):
    @classmethod
    def setUpClass(cls):
        prefix = tempfile.TemporaryDirectory()
        cls.addClassCleanup(prefix.cleanup)
        os.environ.update(WINEPREFIX=prefix.name, WINEDEBUG="-all", LC_ALL="C.UTF-8",
                          WINEDLLOVERRIDES="mscoree,mshtml=")
        quietly("wineserver", "--persistent=60")
        cls.addClassCleanup(quietly, "wineserver", "--kill")
        quietly(*WINE, "wineboot", "--init")

    def stress(self, *arguments):
        result = run(*WINE, EXE, "stress", "daggers", "--format=json", *arguments,
                     cwd=self.folder)
        self.assertEqual(result.stderr, b"")
        return json.loads(result.stdout)

    def test_the_same_bytes_as_linux(self):
        self.check_bytes(*WINE, EXE)
        if "avx2" in open("/proc/cpuinfo").read():
            self.assert_same(["env", "FFWD_BACKEND=avx2", *WINE, EXE], "conductors",
                             given="10 3 3 5 6")

    def test_a_wrong_program_is_caught_and_shrunk_and_the_advice_works(self):
        program = self.compile(solution("daggers", "finish_off_by_one"), compiler=MINGW)
        program = program.rename(self.folder / "b\u0142\u0105d 1.exe")
        report = self.stress("--time-limit=20", "--save", "my case.in", program.name)
        self.assertEqual((report["verdict"], (self.folder / "my case.in").read_bytes()),
                         ("wrong answer", b"2 1\n1\n"))
        for advice in report["explain"], self.stress("--time-limit=20", program.name)["explain"]:
            self.write("advice.bat", f"@{advice}\r\n")
            self.assertIn("Level 1 takes 2 s", output(
                *WINE, "cmd", "/c", "advice.bat", cwd=self.folder,
                env={**os.environ, "WINEPATH": f"Z:{EXE.parent}"}))

    def test_arguments_arrive_as_they_were_given(self):
        words = ["a b", 'say "x"', "back\\", "", 'c\\"d \\']
        echo = self.compile(self.write("echo.c", ECHO), compiler=MINGW)
        report = self.stress("--time-limit=20", "--no-shrink", "--", echo.name, *words)
        self.assertEqual(report["output"], "".join(f"[{word}]" for word in words))

    def test_a_hanging_program_ends_with_its_children(self):
        program = self.compile(self.write("hangs.c", HANGS), compiler=MINGW)
        self.assertEqual(
            self.stress("--jobs=1", "--time-limit=2", program.name, "parent")["verdict"],
            "time limit")
        self.assertTrue((self.folder / "born").exists())
        self.assertNotIn("hangs.exe", output(*WINE, "tasklist"))

    def test_the_bundles_run_and_are_judged(self):
        for problem in PROBLEMS:
            source = self.write("bundle.c", ffwd("bundle", problem))
            given = gen(problem, "random")
            for compiler in "x86_64-w64-mingw32-g++", MINGW:
                program = self.compile(source, *STRICT, "-static", compiler=compiler)
                answer = output(*WINE, program, given=given.replace("\n", "\r\n"))
                self.assertTrue(answer.split() == ffwd(problem, given=given).split())
        judge = [*WINE, EXE, "judge", "shuffler", "--time-limit=20", program.name]
        self.assertIn(b"cannot confine", run(*judge, cwd=self.folder).stderr)
        self.assertIn("score: 100", output(*judge, "--unconfined", cwd=self.folder))
