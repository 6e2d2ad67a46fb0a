"""Requests as Competitive Companion sends them, and others, to a listener of the test's own."""
import http.client
import json
import os
import re
import socket
import subprocess

from support import FFWD, ROOT, Case, ffwd, tree

HEADERS = {"Content-Type": "application/json", "Origin": "chrome-extension://abc"}


def problem(name, size=1, **more):
    return json.dumps({"name": name, "timeLimit": 1500, "memoryLimit": 64, "interactive": False,
                       "tests": [{"input": "1\n5\n", "output": "5\n"}],
                       "batch": {"id": "x", "size": size}, **more})


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


class Listen(Case):
    def start(self, *options):
        self.listener = subprocess.Popen([FFWD, "listen", "r", *options], cwd=self.folder,
                                         text=True, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.addCleanup(self.listener.communicate)
        self.addCleanup(self.listener.terminate)
        self.port = int(re.search(r"port (\d+)", self.listener.stderr.readline())[1])

    def post(self, body, method="POST", **headers):
        connection = http.client.HTTPConnection("localhost", self.port, timeout=60)
        self.addCleanup(connection.close)
        connection.request(method, "/", body, {**HEADERS, **headers})
        return connection.getresponse().status

    def test_a_contest_and_then_a_statement(self):
        self.start("--once")
        self.assertIn(self.port, [1327, 4244, 6174, 10042, 10043])
        self.assertEqual(self.post(problem("A. Receipt", 2)), 200)
        self.assertEqual(self.post(problem("D - Guess", 2, interactive=True)), 200)
        self.assertEqual(self.listener.wait(60), 0)
        self.assertRegex(self.listener.stdout.read(),
                         "^r/a  1 sample.*ffwd new r/a --clipboard\nr/d  interactive")
        self.assertEqual(tree(self.folder / "r/a"), {
            "samples/1.in": b"1\n5\n", "samples/1.ans": b"5\n",
            "problem.yaml": b'name: "A. Receipt"\nlimits:\n  time_limit: 1.5\n  memory: 64\n'})
        ffwd("new", self.folder / "r", ROOT / "examples/round/statements.txt")
        self.assertEqual((self.folder / "r/a/samples/1.in").read_text(), "1\n5\n")
        for letter in "ad":
            self.assertTrue((self.folder / f"r/{letter}/input.layout").exists())

    def test_it_overwrites_nothing_and_stays_in_its_folder(self):
        self.write("r/a/mine.py", "mine")
        (self.folder / "outside").mkdir()
        (self.folder / "r/b").symlink_to("../outside")
        self.start("--port", str(free_port()))
        for name in "A. One", "A. One", "A. Two", "B. Link", "../../x", "/tmp/x\x1b[2J":
            self.assertEqual(self.post(problem(name, input={"fileName": "../in"})), 200)
        self.assertEqual(sorted(os.listdir(self.folder / "r")), ["1", "2", "a", "a-2", "b", "b-2"])
        self.assertEqual(os.listdir(self.folder / "outside"), [])
        self.assertEqual(len(tree(self.folder / "r/a")), 4)
        self.assertNotIn("input_file", (self.folder / "r/1/problem.yaml").read_text())

    def test_what_is_refused(self):
        self.start("--once", "--port", str(free_port()))
        self.assert_refused(["listen", "--port", self.port], 2, "cannot listen on port")
        good = problem("A. One")
        for status, body, headers in [
                (403, good, {"Origin": "https://example.com"}), (403, good, {"Origin": "null"}),
                (403, good, {"Host": "localhost.example.com"}), (405, None, {"method": "OPTIONS"}),
                (415, good, {"Content-Type": "text/plain"}), (400, "{", {}), (400, "[]", {}),
                (400, "", {}), (413, "", {"Content-Length": str(5 << 20)}),
                (408, "", {"Content-Length": "9"})]:
            self.assertEqual(self.post(body, **headers), status, headers)
        self.assertFalse((self.folder / "r").exists())
        self.assertEqual((self.post(good), self.listener.wait(60)), (200, 0))
