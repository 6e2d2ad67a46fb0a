"""Several problems from one paste, the clipboard, and folders that are begun."""
import json
import os
import re
import sys
import unittest

from support import FFWD, ROOT, Case, ffwd, run, tree

ROUND = (ROOT / "examples/round/statements.txt").read_text()
PROBLEMS = re.split(r"(?m)^(?=[B-D]\. )", ROUND)
INPUT = r"The only line contains an integer $n$ ($1 \le n \le %d$)."


def codeforces(letter, most):
    return f"""<div class="problem-statement"><div class="header">
        <div class="title">{letter}. X</div>
        <div class="time-limit"><div>time limit per test</div>{most} seconds</div></div>
        <div><p>A story.</p></div>
        <div class="input-specification"><div>Input</div><p>{INPUT % most}</p></div>
        <div class="output-specification"><div>Output</div><p>Print the answer to it.</p></div>
        <div>Examples</div><div>Input</div><pre>{most}</pre><div>Output</div><pre>7</pre>
        <div>Note</div><p>It is easy.</p></div>"""


def atcoder(letter, most):
    return f"""<div><span class="h2">{letter} - X</span><hr>
        <p>Time Limit: {most} sec / Memory Limit: 1024 MB</p>
        <h3>Problem Statement</h3><p>A story.</p>
        <h3>Constraints</h3><ul><li><var>1 \\le n \\le {most}</var></li></ul><h3>Input</h3>
        <p>The input is given from Standard Input in the following format:</p>
        <pre><var>n</var></pre>
        <h3>Output</h3><p>Print the answer.</p>
        <h3>Sample Input 1</h3><pre>{most}</pre><h3>Sample Output 1</h3><pre>7</pre></div>"""


def markdown(title, most):
    return (f"{title}\n\nA story is told.\n\n## Input\n{INPUT % most}\n## Output\nPrint the answer "
            f"to it.\n```input\n{most}\n```\n```output\n7\n```\n")


class Rounds(Case):
    def new(self, text, *options, folder="r", **more):
        result = run(FFWD, "new", folder, *options, given=text, cwd=self.folder, **more)
        return result.returncode, (result.stdout + result.stderr).decode()

    def test_each_problem_is_as_if_pasted_alone(self):
        status, summary = self.new("Round 1\nProblems\n\n" + ROUND)
        self.assertRegex(summary, "^r/a  ready\nr/b  has warnings.*\nr/c  needs a checker: ffwd "
                                  "template r/c checker\nr/d .*interactive: .*\n$")
        self.assertEqual(status, 0)
        for letter, problem in zip("abcd", PROBLEMS):
            self.new(problem, folder=letter)
            self.assertEqual(tree(self.folder / "r" / letter), tree(self.folder / letter))

    def test_the_judges_forms(self):
        for number, (form, titles, names) in enumerate([
                (codeforces, ["A", "C1", "C2"], ["a", "c1", "c2"]),
                (atcoder, ["A", "A", "Ex"], ["a", "2", "ex"]),
                (markdown, ["# One", "# Two", "# Problem C"], ["1", "2", "c"]),
                (markdown, ["## Description"] * 3, ["1", "2", "3"]),
                (markdown, ["", "", ""], ["1", "2", "3"])]):
            text = "".join(form(title, most) for most, title in enumerate(titles, 2))
            self.assertEqual(self.new(text, folder=number),
                             (0, "".join(f"{number}/{name}  ready\n" for name in names)))
            for most, name in enumerate(names, 2):
                files = tree(self.folder / str(number) / name)
                names = "input.layout", "samples/1.in", "samples/1.ans"
                self.assertEqual(tuple(files[name] for name in names),
                                 (b"n in 1..%d\n" % most, b"%d\n" % most, b"7\n"))
                self.assertEqual(files["statement.md"].count(b"story"), 1)

    def test_one_that_cannot_be_read_does_not_stop_the_others(self):
        lost = "B. Lost\ntime limit per test: 1 second\nSee the PDF.\n\n"
        text = PROBLEMS[0] + lost + PROBLEMS[2]
        status, report = self.new(text, "--format=json")
        problems = json.loads(report)["problems"]
        self.assertEqual((status, [problem["folder"] for problem in problems]),
                         (1, ["r/a", "r/b", "r/c"]))
        self.assertIn("no Input section", problems[1]["summary"])
        self.assertEqual(sorted(os.listdir(self.folder / "r")), ["a", "c"])
        before = tree(self.folder / "r/a")
        status, summary = self.new(ROUND)
        self.assertRegex(summary, "r/a  not made: .*exists.*\nr/b  has")
        self.assertEqual((status, tree(self.folder / "r/a")), (2, before))

    def test_a_limit_that_a_page_repeats_starts_no_problem(self):
        self.assertIn("wrote r,", self.new(PROBLEMS[0] + "\nNote\nIt is 8.\nTime limit: 1 s\n")[1])

    def test_a_folder_with_samples_gets_what_it_lacks(self):
        mine = {"samples/x.in": b"2 2\r\n1 1\r\n", "samples/x.ans": b"1 2\n",
                "problem.yaml": b"limits: {time_limit: 5}"}
        for name, text in mine.items():
            self.write(f"r/{name}", text)
        self.assertIn("completed r, which has 1 sample", self.new(PROBLEMS[2])[1])
        files = tree(self.folder / "r")
        self.assertEqual(files.pop("problem.yaml"),
                         mine.pop("problem.yaml") + b"\nseveral_answers: true\n")
        self.assertEqual(set(files) - set(mine), {"input.layout", "statement.md"})
        ffwd("validate", self.folder / "r/input.layout", given="2 2\n1 1\n")
        self.assertEqual(self.new(PROBLEMS[2])[0], 2)
        self.write("s/samples/1.in", "2\n1 -5\n")
        self.assertIn("# unused: The second line", self.new(PROBLEMS[0], folder="s")[1])

    @unittest.skipUnless(sys.platform == "linux", "the tools are Linux's")
    def test_the_clipboard(self):
        def paste(folder, **variables):
            return self.new("", "--clipboard", folder=folder,
                            env={"PATH": str(self.folder), **variables})

        self.assertRegex(paste("r")[1], "needs xclip")
        self.assertRegex(paste("r", WAYLAND_DISPLAY="w")[1], "needs wl-paste.*wl-clipboard")
        self.write("xclip", '#!/bin/sh\ncase "$*" in *html) /bin/cat html;; *) /bin/cat text;; esac'
                   ).chmod(0o755)
        self.assertRegex(paste("r")[1], "<clipboard>: xclip finds no text")
        self.write("text", markdown("", 5))
        self.assertRegex(paste("r", WAYLAND_DISPLAY="w")[1], r"^n in 1\.\.5")
        self.write("html", codeforces("A", 6))
        self.assertRegex(paste("s")[1], r"^n in 1\.\.6")
