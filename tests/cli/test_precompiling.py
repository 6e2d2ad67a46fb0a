"""The precompiled bits/stdc++.h. A small one of the test's own stands in for the compiler's."""
import os

from support import Daily

SOURCE = '#include <bits/stdc++.h>\nint main() { printf("%d", 3 + EXTRA); }\n'


class Precompiling(Daily):
    def setUp(self):
        super().setUp()
        self.header = self.write("include/bits/stdc++.h", "#include <stdio.h>\n#define EXTRA 0\n")
        self.compiler = self.write("c++", f'#!/bin/sh\necho "$@" >> {self.folder}/calls\n'
                                          'exec c++ "$@"\n')
        self.compiler.chmod(0o755)
        self.environment.update(CXX=str(self.compiler), CXXFLAGS=f"-I. -I{self.folder}/include")
        self.edits = 0

    def build(self, status, *options, start=""):
        """Whether it precompiled, and whether it used the result."""
        self.edits += 1
        self.write("p/a.cpp", f"{start}{SOURCE}// {self.edits}")
        calls = self.write("calls", "")
        said = self.expect(status, "samples/1", "test", "a.cpp", *options)
        return "precompiling" in said, "-include" in calls.read_text()

    def headers(self):
        return len(list(self.cache.rglob("*.gch")))

    def test_it_is_made_once(self):
        self.assertEqual(self.build(0), (True, False))
        self.write("p/a new file", "")
        self.assertEqual(self.build(0), (False, True))
        self.assertEqual(self.build(0, "--sanitize"), (False, True))
        self.assertEqual(self.build(0, start="#define EXTRA 0\n"), (False, False))
        self.assertEqual(self.headers(), 2)

    def test_a_stale_one_is_replaced_and_a_hidden_one_unused(self):
        self.build(0)
        self.header.write_text("#include <stdio.h>\n#define EXTRA 1\n")
        self.assertEqual(self.build(1), (True, False))
        self.assertEqual((self.build(1), self.headers()), ((False, True), 2))
        self.write("p/bits/stdc++.h", "#include <stdio.h>\n#define EXTRA 0\n")
        self.assertEqual(self.build(0), (False, False))

    def test_a_damaged_one_costs_only_time(self):
        self.build(0)
        for path in self.cache.rglob("*.gch"):
            os.truncate(path, 100)
        self.assertEqual(self.build(0), (True, False))

    def test_one_that_cannot_be_kept_is_not_tried_again(self):
        self.header.write_text("#include <stdio.h>\n#define EXTRA 0 * sizeof __TIME__\n")
        self.assertEqual([self.build(0), self.build(0)], [(True, False), (False, False)])
        self.assertEqual(self.headers(), 0)
