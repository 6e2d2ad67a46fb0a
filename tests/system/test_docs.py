"""Runs every command in the docs, in a fresh copy. `...` in a transcript stands for anything."""
import os
import re
import runpy

from support import COMMANDS, ROOT, Case, code_blocks, copy_project, ffwd, output, run

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def runnable(script):
    """Leaves out what CI itself runs, which would recurse, and only builds the benchmarks."""
    lines = [line for line in script.splitlines()
             if not re.match(r"scripts/(test|lint|prove|fuzz|release|web|bench page)\b", line)]
    return re.sub(r"scripts/bench \w+", r"\g<0> --help", "\n".join(lines))


class Docs(Case):
    def test_every_command(self):
        copy = copy_project(self.folder / "ffwd")
        environment = {**os.environ, "PATH": f"{copy}/build:{os.environ['PATH']}",
                       "HOME": str(self.folder)}
        for page in PAGES:
            for language, code in code_blocks(page, "sh", "console"):
                if language == "sh":
                    output("bash", "-ec", runnable(code), cwd=copy, env=environment)
                for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n|\n)*?)(?=\$ |\Z)", code,
                                                 re.M):
                    printed = run("bash", "-c", f"exec 2>&1; {command}", cwd=copy, env=environment)
                    pattern = ".*".join(map(re.escape, shown.split("...\n")))
                    self.assertRegex(printed.stdout.decode(), rf"(?s)\A{pattern}\Z", command)

    def test_generated_files_are_current(self):
        script = runpy.run_path(ROOT / "scripts/refresh_docs.py")
        for path, content in script["generated_files"]().items():
            self.assertEqual(path.read_text(), content, "run scripts/refresh_docs.py")

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for target in re.findall(r"\]\(([^#)]+)", page.read_text()):
                self.assertTrue((page.parent / target).exists(), (page, target))

    def test_the_references_are_complete(self):
        manual = (ROOT / "docs/ffwd.1.scd").read_text()
        reference = "".join((ROOT / f"docs/{name}.md").read_text()
                            for name in ("commands", "packages", "programs"))
        for command in ["daggers", *COMMANDS]:
            options = re.findall(r"^ +(--[a-z-]+)", ffwd(command, "--help"), re.M)
            self.assertTrue(options or command in ("ask", "hint", "bundle"))
            for option in options:
                self.assertIn(option, manual)
                self.assertIn(option, reference)
        for symbol in (ROOT / "tests/system/exported_symbols.txt").read_text().split():
            self.assertIn(symbol + "(", (ROOT / "docs/library.md").read_text())
