import os
import re
import resource
import signal
import subprocess
import time
import zipfile

from support import FFWD, Case, families, ffwd, run, tree

KEYS = {"problem_format_version", "name", "uuid", "source", "license", "limits"}
PROBES = [lambda text: b"", lambda text: bytes(range(256)), lambda text: text + b"junk",
          lambda text: text.replace(b" ", b"  "), lambda text: text.replace(b"\n", b"\n\n"),
          lambda text: b"0" + text]


class PackageCase(Case):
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
            self.assertTrue(content.decode().endswith("\n") and b"\r" not in content)
            self.assertTrue(not name.endswith(".c") or len(content) <= 128 << 10)
        metadata = dict(re.findall(r"^(\w+): ?(.*)", files["problem.yaml"].decode(), re.M))
        self.assertEqual(set(metadata) - {"credits" if modern else "author"}, KEYS)
        self.assertEqual(metadata["license"], "unknown")
        memory = int(re.search(rb"memory: (\d+)", files["problem.yaml"])[1])
        self.assertGreaterEqual(memory, 256 if form == "domjudge" else 128)
        self.assertEqual(metadata["problem_format_version"], form if modern else "legacy")
        for expected in [".timelimit" not in files, b"time_limit: 1.0" in files["problem.yaml"],
                         "solution/solution.en.md" in files,
                         "problem_statement/problem.txt" not in files,
                         any(name.startswith("data/invalid_input/") for name in files)]:
            self.assertEqual(expected, modern)
        statement = files[f"{'' if modern else 'problem_'}statement/problem.en.tex"].decode()
        self.assertTrue(statement.startswith("\\problemname{") and "{{" not in statement)
        self.assertIn("\\end{Output}" if modern else "\\section*{Output}", statement)
        self.assertIn(metadata["source"].strip('"'), statement.replace("\\textquotesingle{}", "'"))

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
                if declared != "accepted" and declared in seen:
                    break
            expected = {"accepted"} if too_slow else {"accepted", declared}
            self.assertEqual(seen | {"accepted"}, expected, name)

    def check_formats(self, problem):
        forms = {form: self.unpack(problem, form) for form in ("legacy", "domjudge", "2025-09")}
        for form, files in forms.items():
            tests = self.check_rules(problem, form, files)
            for name in (name for name in files if name.endswith((".c", ".ans"))):
                self.assertTrue(files[name] == forms["legacy"][name])
        return forms["2025-09"], tests


class Package(PackageCase):
    def test_every_format(self):
        self.check_formats("conductors")

    def export(self, *options):
        ffwd("package", "conductors", "--output", self.folder / "kon", "--force", *options)
        return tree(self.folder / "kon")

    def test_a_scored_package_holds_each_group_to_its_limits(self):
        files = self.export("--scored")
        self.assertIn(b"type: scoring", files["problem.yaml"])
        self.assertIn(b"$30$ points", files["problem_statement/problem.en.tex"])
        self.assertIn("submissions/partially_accepted/every_compartment.c", files)
        validator = self.compile(self.folder / "kon/input_validators/validate.c", "-O0")
        for group, points, status in (1, 30, 42), (2, 70, 43):
            folder = f"data/secret/group{group}/"
            self.assertIn(f"accept_score: {points}\n", files[folder + "testdata.yaml"].decode())
            self.assertEqual(
                {
                    run(validator, "small", given=files[name]).returncode
                    for name in files if name.startswith(folder) and name.endswith(".in")
                }, {status})

    def test_the_olympiad_formats(self):
        files = self.export("--scored", "--format", "dmoj")
        listing = files["init.yml"].decode()
        self.assertEqual(re.findall(r"points: (\d+)", listing), ["30", "70"])
        self.assertEqual(set(re.findall(r"\w+\.(?:in|out)", listing)),
                         {name for name in files if name.endswith((".in", ".out"))})
        files = self.export("--scored", "--format", "sinol", "--time-limit", 2.5, "--memory-limit",
                            64)
        self.assertIn(b"time_limit: 2500\nmemory_limit: 65536\nscores:\n  1: 30\n  2: 70\n",
                      files["config.yml"])
        self.assertEqual(files["out/kon0a.out"], b"10 9 7\n")
        with zipfile.ZipFile(self.folder / "kon/doc/konzad.html.zip") as statement:
            self.assertIn(b"Time: 2.5 seconds. Memory: 64 MB.", statement.read("index.html"))

    def test_the_licence_is_the_users_to_claim(self):
        files = self.export("--license", "cc by", "--rights-owner", 'A "club"\nlimits: x')
        self.assertIn(b'license: cc by\nrights_owner: "A \\"club\\"\\x0alimits: x"\n',
                      files["problem.yaml"])
        for options, message in [(["--license", "cc by"], "needs --rights-owner"),
                                 (["--scored", "--format", "2025-09"], "no checker")]:
            self.assert_refused(["package", "daggers", "--output", "x", *options], 2, message)

    def test_force_replaces_only_a_package(self):
        self.export()
        ffwd("package", "conductors", "--output", "../kon", "--force", "--format", "dmoj",
             cwd=self.folder / "kon")
        self.assertEqual(os.listdir(self.folder), ["kon"])
        self.assertIn("init.yml", tree(self.folder / "kon"))
        for kept in self.write("kon/.git/HEAD", "mine"), self.write("work/notes/a.txt", "mine"):
            self.assert_refused(["package", "conductors", "--force", "--output", kept.parents[1]],
                                2, "leaves it alone")
            self.assertEqual(kept.read_text(), "mine")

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
