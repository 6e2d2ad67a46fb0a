import os
import re
import resource
import signal
import subprocess
import time
import zipfile

from support import FFWD, PROBLEMS, SANITIZED, Case, families, ffwd, run

KEYS = {"problem_format_version", "name", "uuid", "source", "license", "rights_owner", "limits"}
PROBES = [lambda text: b"", lambda text: bytes(range(256)), lambda text: text + b"junk",
          lambda text: text.replace(b" ", b"  "), lambda text: text.replace(b"\n", b"\n\n"),
          lambda text: b"0" + text]


def tree(folder):
    return {str(path.relative_to(folder)): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}


class Package(Case):
    def unpack(self, problem, form):
        archive = self.folder / "task1.zip"
        ffwd("package", problem, "--format", form, "--output", archive, "--force")
        top = "" if form == "domjudge" else "task1/"
        with zipfile.ZipFile(archive) as opened:
            self.assertTrue(all(name.startswith(top) for name in opened.namelist()))
            return {name[len(top):]: opened.read(name) for name in opened.namelist()}

    def check_rules(self, problem, form, files):
        modern = form == "2025-09"
        for name, content in files.items():
            self.assertRegex(name, r"^[\w./-]+$")
            self.assertTrue(content.isascii() and content.endswith(b"\n") and b"\r" not in content)
            self.assertTrue(not name.endswith(".c") or len(content) <= 128 << 10)
        metadata = dict(re.findall(r"^(\w+): ?(.*)", files["problem.yaml"].decode(), re.M))
        self.assertEqual(set(metadata), KEYS)
        self.assertEqual(metadata["problem_format_version"], form if modern else "legacy")
        for expected in [".timelimit" not in files, b"time_limit: 1.0" in files["problem.yaml"],
                         "solution/solution.en.md" in files,
                         "problem_statement/problem.txt" not in files,
                         any(name.startswith("data/invalid_input/") for name in files)]:
            self.assertEqual(expected, modern)
        statement = files[f"{'' if modern else 'problem_'}statement/problem.en.tex"].decode()
        self.assertTrue(statement.startswith("\\problemname{") and "{{" not in statement)
        self.assertIn("\\end{Output}" if modern else "\\section*{Output}", statement)
        self.assertIn(metadata["source"].strip('"'), statement)

        tests = [name[:-3] for name in files if re.match(r"data/(sample|secret)/.*\.in", name)]
        self.assertEqual(len({files[test + ".in"] for test in tests}), len(tests))
        secret = [test for test in tests if "secret" in test]
        self.assertGreaterEqual(len(secret), 20)
        self.assertEqual({test.split("-")[1] for test in secret}, set(families(problem)))
        self.assertTrue(all(test + (".yaml" if modern else ".desc") in files for test in secret))
        return tests

    def check_programs(self, files, tests):
        validator = self.compile(self.write("validate.c", files["input_validators/validate.c"]))
        inputs = [files[test + ".in"] for test in tests]
        invalid = [content for name, content in files.items() if "invalid_input" in name]
        self.assertEqual({run(validator, given=given).returncode for given in inputs}, {42})
        for given in invalid + [probe(inputs[0]) for probe in PROBES]:
            self.assertEqual(run(validator, given=given).returncode, 43)

        for name in (name for name in files if name.startswith("submissions/")):
            declared = name.split("/")[1]
            program = self.compile(self.write("submission.c", files[name]), "-std=c11")
            too_slow = declared == "time_limit_exceeded"
            seen = set()
            for test in (test for test in tests if not too_slow or re.search("sample|tiny", test)):
                result = run(program, given=files[test + ".in"])
                right = result.stdout == files[test + ".ans"]
                seen.add("run_time_error" if result.returncode else
                         "accepted" if right else "wrong_answer")
            expected = {"accepted"} if too_slow else {"accepted", declared}
            self.assertEqual(seen | {"accepted"}, expected, name)

    def test_every_format(self):
        for problem in PROBLEMS[1:2] if SANITIZED else PROBLEMS:
            forms = {form: self.unpack(problem, form) for form in ("legacy", "domjudge", "2025-09")}
            for form, files in forms.items():
                tests = self.check_rules(problem, form, files)
                for name in (name for name in files if name.endswith((".c", ".ans"))):
                    self.assertTrue(files[name] == forms["legacy"][name])
            if not SANITIZED:
                self.check_programs(forms["2025-09"], tests)

    def test_the_same_arguments_give_the_same_bytes(self):
        files = self.unpack("conductors", "legacy")
        first = (self.folder / "task1.zip").read_bytes()
        self.unpack("conductors", "legacy")
        self.assertTrue(first == (self.folder / "task1.zip").read_bytes())
        ffwd("package", "conductors", "--output", "task1/", cwd=self.folder, env={})
        self.assertTrue(tree(self.folder / "task1") == files)
        ffwd("package", "conductors", "--output", self.folder / "task1", "--seed", 2, "--force")
        self.assertFalse(tree(self.folder / "task1") == files)

    def test_refusals_touch_nothing(self):
        kept = self.write("kept", "precious")

        def small_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 20, 1 << 20))

        for arguments, message in [(["My-Task.zip"], "'mytask.zip' would do"),
                                   (["."], "'conductors' would do"), (["kept"], "--force"),
                                   (["none/task"], "No such file"), (["task.zip"], "too large"),
                                   (["kept", "--force"], "too large")]:
            self.assert_refused(["package", "conductors", "--output", *arguments], 2, message,
                                cwd=self.folder, preexec_fn=small_disk)
            self.assertEqual((os.listdir(self.folder), kept.read_text()), (["kept"], "precious"))

    def test_an_interrupt_leaves_nothing(self):
        with subprocess.Popen([FFWD, "package", "shuffler", "--output", "task.zip"],
                              cwd=self.folder) as child:
            while not os.listdir(self.folder) and child.poll() is None:
                time.sleep(0.001)
            child.terminate()
        self.assertEqual((child.returncode, os.listdir(self.folder)), (-signal.SIGTERM, []))
