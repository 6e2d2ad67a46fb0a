"""No command removes a file that it did not write and was not told to replace."""
import os
import resource
import shutil

from support import FFWD, RIGHT, Daily, run, tree

STATEMENT = ("Input\n\nOne integer n (1 <= n <= 100).\n\nOutput\n\nPrint n." + " Do." * 300 +
             "\n\nExample\n\nInput\n1\nOutput\n1\n")


class Keeping(Daily):
    def test_force_keeps_what_the_command_reads(self):
        self.write("p/a.c", '#include "a.h"')
        self.write("p/a.h", "int main(void) { return 1; }")
        self.write("p/own.in", "9 9\n")
        os.symlink("own.in", self.folder / "p/link.in")
        before = tree(self.folder / "p")
        for name in "a.c", "a.h", "brute.py", "input.layout", "own.in":
            self.expect(2, f"{name}: this command reads it", "stress", "a.c", "--input=link.in",
                        "--force", "--save", name)
        self.assertEqual(tree(self.folder / "p"), before)

    def test_a_package_does_not_replace_its_source(self):
        self.write("p/tests/1.in", "5 7\n")
        source = shutil.make_archive(self.folder / "add", "zip", self.folder / "p")
        before = tree(self.folder)
        self.expect(2, "add.zip: this command reads it", "package", source, "--output", source,
                    "--force")
        self.assertEqual(tree(self.folder), before)

    def test_force_keeps_what_was_edited_meanwhile(self):
        saved = self.write("p/failing", "old")
        self.write("p/a.py", f"open('{saved}', 'w').write('a person wrote this')")
        self.expect(2, "changed while ffwd ran", "stress", "a.py", "--save=failing", "--force")
        self.assertEqual(saved.read_text(), "a person wrote this")

    def test_prepare_keeps_what_was_edited_meanwhile(self):
        own = self.write("p/tests/own.in", "1 1\n")
        self.expect(0, "wrote", "prepare", ".")
        first = min((self.folder / "p/tests").glob("0*.in"))
        count = len(os.listdir(first.parent))
        editor = self.write("p/generator.py", f"open('{first}', 'w').write('71 29\\n')\n"
                                              f"open('{own}', 'w').write('2 2\\n')\nprint(1, 2)")
        self.expect(0, "wrote", "prepare", ".", "--force")
        self.assertEqual((first.read_text(), own.read_text()), ("71 29\n", "2 2\n"))
        self.assertGreaterEqual(len(os.listdir(first.parent)), count - 1)
        editor.unlink()
        self.write("p/solutions/a.py", RIGHT)
        self.expect(0, "100 of 100", "judge", ".")  # no answer is another input's

    def test_a_failed_new_leaves_nothing(self):
        statement = self.write("statement.txt", STATEMENT)
        call = FFWD, "new", self.folder / "round/b", statement
        failed = run(*call,
                     preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)))
        self.assertIn(b"statement.md: cannot write", failed.stderr)
        self.assertFalse((self.folder / "round").exists())
        self.assertEqual(run(*call).returncode, 0)
        self.assertIn(b"b/input.layout: it exists already", run(*call).stderr)

    def test_a_run_cannot_have_another_folder_emptied(self):
        kept = self.write("notes/kept", "mine")
        self.write("p/a.py", "import os\nhere = os.getcwd(); os.rmdir(here)\n"
                             f"os.symlink('{kept.parent}', here)\n" + RIGHT)
        self.expect(0, "accepted", "test", "a.py")
        self.assertEqual(kept.read_text(), "mine")
