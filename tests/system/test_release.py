"""What worked with release 2629fbb still does."""
import json
import os
import re
import sys
import unittest

from support import FFWD, PROBLEMS, ROOT, Case, ffwd, output, run, solution

sys.path.insert(0, str(ROOT / "bench"))
CALLER = """#include <ffwd/daggers.h>
#include <ffwd/shuffler.h>
#include <stdio.h>
int main(void) {
    int32_t seconds[2];
    int64_t value;
    ffwd_error error;
    if (ffwd_daggers_levels(4, (uint32_t[]){1, 2}, 2, seconds, NULL)) return 1;
    if (!ffwd_shuffler_values((int64_t[]){0, 0}, 2, (int64_t[]){1}, 1, &value, &error)) return 1;
    printf("%d %d %d %zu %s", seconds[0], seconds[1], error.status, error.index, error.message);
}"""


class Release(Case):
    @classmethod
    def setUpClass(cls):
        from common import RELEASES, build_release
        if run("git", "-C", ROOT, "cat-file", "-e", RELEASES[-1]).returncode != 0:
            raise unittest.SkipTest("this copy lacks the release's commit")
        cls.earlier = build_release(RELEASES[-1])

    def test_a_binary_that_was_linked_against_its_shared_library(self):
        build = self.earlier.parent
        output("cc", self.write("caller.c", CALLER), f"-I{build.parent}/include", f"-L{build}",
               "-lffwd", cwd=self.folder)
        before, now = (output(self.folder / "a.out", env={
            **os.environ, "LD_LIBRARY_PATH": str(path)
        }) for path in (build, FFWD.parent))
        self.assertEqual(now, before)
        self.assertIn("-1 4 ", now)

    def test_its_options(self):
        for command in "explain", "validate", "gen", "stress", "package":
            listed = output(self.earlier, command, "--help")
            for option in re.findall(r"^      (--(?!usage)[a-z-]+)", listed, re.M):
                self.assertIn(option, ffwd(command, "--help"))

    def test_its_pictures(self):
        for problem in PROBLEMS:
            for form in "text", "json", "svg":
                arguments = "explain", problem, ROOT / f"examples/{problem}.in", "--format", form
                self.assertEqual(ffwd(*arguments), output(self.earlier, *arguments))

    def test_the_members_of_its_reports(self):
        for name in "plain", "short_reach", "subtask_only":
            arguments = ["stress", "daggers", "--format=json", "--runs=40", "--",
                         self.compile(solution("daggers", name))]
            before, now = (json.loads(run(command, *arguments).stdout)
                           for command in (self.earlier, FFWD))
            self.assertEqual({key: type(now.get(key)) for key in before},
                             {key: type(value) for key, value in before.items()})
            self.assertEqual(now["verdict"], before["verdict"])
