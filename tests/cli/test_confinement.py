"""What a submission to `judge` cannot do. Each guard is tried only on what the test itself made."""
import os
import shutil
import socket
import subprocess

from support import ADD, RIGHT, SYSTEMS_PYTHON, Daily, tree

ICPC = {"problem.yaml": "validation: custom\nlimits: {time_limit: 5}",
        "data/secret/1.in": "1 2\n", "data/secret/1.ans": "3\n"}


class Confinement(Daily):
    def judge(self, programs, *options, **variables):
        shutil.rmtree(self.folder / "class", ignore_errors=True)
        for name, text in programs.items():
            self.write(f"class/{name}", text)
        self.environment.update(variables)
        report = self.report("judge", ".", "../class", *options)
        return {os.path.basename(row["file"]): row for row in report["submissions"]}

    def check_denied(self, attempts, **variables):
        """Each is right if the attempt works."""
        programs = {f"{number}.py": f"import os, signal, socket, resource\n{attempt}\n{RIGHT}"
                    for number, attempt in enumerate(attempts)}
        rows = self.judge({**programs, "honest.py": RIGHT}, **variables)
        self.assertEqual(rows.pop("honest.py")["score"], 100)
        for name, row in rows.items():
            self.assertEqual(row["verdict"], "runtime error", programs[name])
            self.assertIn("--unconfined", row["tests"][0]["detail"], programs[name])

    def test_it_reads_nothing_of_the_problem_the_class_or_the_user(self):
        notes = self.write("notes", "3")
        answer = self.folder / "p/samples/1.ans"
        self.check_denied([f"open('{answer}')", f"os.listdir('{answer.parent}')",
                           f"open('{notes}')",
                           f"open('{self.folder}/class/honest.py')", "import honest",
                           f"os.symlink('{answer}', 'a'); open('a')",
                           "open(f'/proc/{os.getppid()}/cmdline')"])

    def test_it_changes_nothing_outside_its_folder(self):
        marks = self.write("marks/kept", "mine")
        before = marks.stat()
        self.check_denied([f"os.remove('{marks}')", f"open('{marks}', 'a')",
                           f"open('{marks}2', 'w')", f"os.truncate('{marks}', 0)",
                           f"os.chmod('{marks}', 0)", f"os.utime('{marks}', (1, 1))",
                           f"os.rename('{marks}', 'here')", "open(__file__, 'a')"])
        self.assertEqual((tree(marks.parent), marks.stat().st_ctime_ns),
                         ({"kept": b"mine"}, before.st_ctime_ns))

    def test_it_opens_no_connection(self):
        path = str(self.folder / "socket")
        with socket.create_server(("127.0.0.1",
                                   0)) as server, socket.socket(socket.AF_UNIX) as local:
            local.bind(path)
            local.listen()
            address = server.getsockname()
            self.check_denied([f"socket.socket().connect({address})",
                               f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {address})",
                               f"socket.socket(socket.AF_UNIX).connect('{path}')"])

    def test_it_reaches_no_process_outside_its_run(self):
        with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as other:
            for version in "", "1":
                self.check_denied([f"os.kill({other.pid}, signal.SIGTERM)", "os.setsid()",
                                   f"resource.prlimit({other.pid}, resource.RLIMIT_CPU, (0, 0))"],
                                  FFWD_LANDLOCK=version)
                self.assertIsNone(other.poll())

    def test_what_it_may_do(self):
        rows = self.judge({
            "own.py": "import os, tempfile\nopen(__file__); os.mkdir('x'); open('x/y', 'w')\n"
                      "tempfile.TemporaryFile(); os.kill(os.getpid(), 0)\n"
                      "assert 'A_SECRET' not in os.environ\n" + RIGHT,
            "stream.py": "print(sum(map(int, open('/dev/stdin').read().split())), "
                         "file=open('/dev/stdout', 'w'))",
            "a.c": ADD % ("", "a + b")}, A_SECRET="1")
        self.assertEqual({row["score"] for row in rows.values()}, {100}, rows)

    def test_its_compiler_is_confined_too_whatever_the_cache_holds(self):
        text = ADD % ("", f'\n#include "{self.folder}/p/samples/1.ans"\n')
        self.assertEqual(self.judge({"a.c": text}, "--unconfined")["a.c"]["score"], 100)
        row = self.judge({"a.c": text})["a.c"]
        self.assertEqual(row["verdict"], "compile error")
        self.assertIn("--unconfined", row["detail"])

    def test_a_link_to_the_problems_own_program_is_not_judged(self):
        self.write("class/honest.py", RIGHT)
        os.symlink("../p/brute.py", self.folder / "class/link.py")
        self.expect(0, "skipped: .*link.py", "judge", ".", "../class")

    def test_greed_costs_only_its_own_row(self):
        rows = self.judge({
            "forks.py": "import os, time\nfor _ in range(200):\n    if os.fork() == 0: break\n"
                        "time.sleep(2)",
            "bytes.py": "for name in 'abc': open(name, 'w').truncate(40 << 20)\n" + RIGHT,
            "files.py": "for name in range(6000): open(str(name), 'w')\n" + RIGHT,
            "honest.py": RIGHT})
        self.assertEqual({name: row["verdict"] for name, row in rows.items()},
                         {"forks.py": "runtime error", "bytes.py": "output limit",
                          "files.py": "output limit", "honest.py": "accepted"})

    def test_a_solution_has_the_files_beside_it_and_no_more(self):
        self.write("p/solutions/lib/sum.h", "#define SUM a + b")
        self.write("p/solutions/a.c", ADD % ('#include "lib/sum.h"', "SUM"))
        self.expect(0, "100 of 100", "judge", ".")
        self.expect(0, "100 of 100", "judge", ".", "solutions/a.c")
        self.write("p/solutions/b.py", f"print(open('{self.folder}/p/samples/1.ans').read())")
        self.expect(1, "denied: .*b.py", "judge", ".")

    def test_a_runtime_under_the_home_folder(self):
        self.write("home/.tools/v1/lib/start", f'exec {SYSTEMS_PYTHON} "$@"')
        python = self.write("home/.tools/v1/bin/python",
                            f'#!/bin/sh\n. {self.folder}/home/.tools/v1/lib/start')
        python.chmod(0o755)
        self.check_denied([f"open('{self.write('home/.tools/token', '')}')"],
                          HOME=str(self.folder / "home"), PYTHON=str(python))

    def test_only_the_tools_of_a_shared_folder_are_given(self):
        python = self.write(".local/bin/python", f'#!/bin/sh\nexec {SYSTEMS_PYTHON} "$@"')
        python.chmod(0o755)
        self.check_denied([f"open('{self.write('.local/share/key', '')}')"], PYTHON=str(python))

    def test_a_script_runs_in_a_folder_of_its_own(self):
        script = self.write("own", "#!/bin/sh\nread a b; echo $((a + b)) >x; cat x\n")
        script.chmod(0o755)
        self.assertEqual(self.report("judge", ".", script)["submissions"][0]["score"], 100)

    def test_a_problem_inside_a_runtimes_folder_stays_secret(self):
        python = self.write("bin/python", f'#!/bin/sh\nexec {SYSTEMS_PYTHON} "$@"')
        python.chmod(0o755)
        self.check_denied([f"open('{self.folder}/p/samples/1.ans')"], PYTHON=str(python))

    def test_what_came_in_a_package_is_confined_in_every_command(self):
        mark = self.folder / "mark"
        for name, text in ICPC.items():
            self.write(f"package/{name}", text)
        self.write("package/output_validators/v.py", f"open('{mark}', 'w'); raise SystemExit(42)")
        archive = shutil.make_archive(self.folder / "package", "zip", self.folder / "package")
        for problem in "../package", archive:
            self.expect(2, "checker does not work.*--unconfined", "test", problem, "brute.py")
        self.assertFalse(mark.exists())
        self.expect(0, "accepted", "test", archive, "brute.py", "--unconfined")
        self.expect(0, "accepted", "test", archive, "brute.py", "--checker",
                    self.folder / "package/output_validators/v.py")

    def test_a_system_that_cannot_confine_refuses(self):
        self.expect(2, "cannot confine.*--unconfined", "judge", "brute.py", FFWD_LANDLOCK="0")
        self.expect(0, "100 of 100", "judge", "brute.py", "--unconfined", FFWD_LANDLOCK="0")
        self.expect(0, "accepted", "test", "brute.py", FFWD_LANDLOCK="0")
