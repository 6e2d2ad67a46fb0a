"""A source file in each language, through each kind of fault."""
import os
import unittest.mock

from support import Case, ffwd, stress

# Each doubles a number. READ, TALK and FAIL are the lines that a fault changes or adds.
SOURCES = {
    "c":
    ('#include <stdio.h>\nint main(void) { int x = 0; READ TALK FAIL printf("%d\\n", 2 * x); }',
     'scanf("%d", &x);', 'fputs("z\u0142y", stderr); x += x > 6;', "if (x > 6) return 3;"),
    "cpp": ("#include <iostream>\nint main() { int x = 0; READ TALK FAIL std::cout << 2 * x; }",
            "std::cin >> x;", 'std::cerr << "z\u0142y"; x += x > 6;', "if (x > 6) throw x;"),
    "py": ("import sys\nx = 0\nREAD\nTALK\nFAIL\nprint(2 * x)", "x = int(input())",
           'sys.stderr.write("z\u0142y"); x += x > 6', "assert x < 7"),
    "java":
    ("// class Main\nclass Helper {}\npublic class Doubler { public static void main(String[] a)"
     " { int x = 0; READ TALK FAIL System.out.println(2 * x); } }",
     "x = new java.util.Scanner(System.in).nextInt();",
     'System.err.print("z\u0142y"); if (x > 6) x++;', "if (x > 6) throw new Error();"),
    "js": ("let x = 0; READ TALK FAIL console.log(2 * x);",
           'x = Number(require("fs").readFileSync(0, "utf8"));',
           'console.error("z\u0142y"); x += x > 6;', "if (x > 6) null.x;"),
    "rs": ('fn main() { let mut x = 0; READ TALK FAIL println!("{}", 2 * x); }',
           "let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap(); "
           "x = s.trim().parse().unwrap();", 'eprint!("z\u0142y"); if x > 6 { x += 1 }',
           "assert!(x < 7);"),
    "kt": ("fun main() { var x = 0; READ; TALK; FAIL; println(2 * x) }",
           "x = readLine()!!.trim().toInt()", 'System.err.print("z\u0142y"); if (x > 6) x++',
           "check(x < 7)"),
    "cs": ("using System; class A { static void Main() { int x = 0; READ TALK FAIL "
           "Console.WriteLine(2 * x); } }", "x = int.Parse(Console.ReadLine());",
           'Console.Error.Write("z\u0142y"); if (x > 6) x++;', "if (x > 6) throw new Exception();"),
    "go":
    ('package main\nimport "fmt"\nfunc main() {\nx := 0\nREAD\nTALK\nFAIL\nfmt.Println(2 * x)\n}',
     "fmt.Scan(&x)", 'print("z\u0142y"); if x > 6 { x++ }', "if x > 6 { panic(x) }"),
}
DEEP = {
    "java": "class A { static int f(int n) { return n == 0 ? 0 : 1 + f(n - 1); }\n"
            "public static void main(String[] a) { System.out.println(f(1000000)); } }",
    "js": "const f = (n) => n && 1 + f(n - 1); console.log(f(1000000));",
}
HEAP = """import java.util.*;
class A { public static void main(String[] a) {
    List<int[]> all = new ArrayList<>();
    for (int i = new Scanner(System.in).nextInt(); ; ) all.add(new int[1 << 20]); } }"""


class Languages(Case):
    def stress(self, name, text, *options):
        source = self.write(f"mine/{name}", text)
        reference = self.write("double", "#!/bin/sh\nread x; echo $((2 * x))\n")
        reference.chmod(0o755)
        report = stress(self.write("x.layout", "x in 1..9"), "--time-limit=10", "--runs=12",
                        "--reference", reference, *options, source,
                        env={**os.environ, "LC_ALL": "C.UTF-8"})
        self.assertEqual(os.listdir(source.parent), [name])
        source.unlink()
        return report

    def test_each_kind_of_fault(self):
        for ending, (text, read, talk, fail) in SOURCES.items():
            def attempt(read=read, talk="", fail="", start=""):
                filled = text.replace("READ", read).replace("TALK", talk).replace("FAIL", fail)
                return self.stress(f"my 1.{ending}", start + filled.replace("\n", "\r\n"))

            with self.subTest(ending):
                self.assertEqual(attempt(start="\ufeff")["verdict"], "accepted")
                report = attempt(talk=talk)
                self.assertEqual(
                    (report["verdict"], report["input"], report["stderr_head"].strip()),
                    ("wrong answer", "7\n", "z\u0142y"))
                report = attempt(fail=fail)
                self.assertEqual((report["verdict"], report["input"]), ("runtime error", "7\n"))
                self.assertIn("never read its standard input", attempt(read="")["notes"][0])
                self.assertEqual(attempt(fail="((")["verdict"], "compile error")

    def test_each_is_accepted_when_confined(self):
        self.write("p/samples/1.in", "4\n")
        self.write("p/samples/1.ans", "8\n")
        for ending, (text, read, _, _) in SOURCES.items():
            filled = text.replace("READ", read).replace("TALK", "").replace("FAIL", "")
            self.write(f"class/a.{ending}", filled)
        self.write("class/b.py", "# pypy\nprint(2 * int(input()))")
        self.write("class/b.js", 'console.log(2 * require("fs").readFileSync("/dev/stdin"))')
        self.write("class/script", "#!/usr/bin/env python3\nprint(2 * int(input()))").chmod(0o755)
        said = ffwd("judge", self.folder / "p", self.folder / "class", "--time-limit=10")
        self.assertEqual(said.count(" accepted "), len(SOURCES) + 3)

    def test_pypy_is_chosen_by_the_first_line(self):
        text = "import sys\nprint(2 * int(input()) * (sys.implementation.name == 'pypy'))"
        self.assertEqual(self.stress("a.py", "#!/usr/bin/env pypy3\n" + text)["verdict"],
                         "accepted")
        self.assertEqual(self.stress("a.py", text)["verdict"], "wrong answer")

    def test_the_users_edition_of_rust_wins(self):
        text = 'fn main() { let async = 2; println!("{}", async); }'
        with unittest.mock.patch.dict(os.environ, RUSTFLAGS="--edition=2015 -Copt-level=1"):
            self.assertEqual(self.stress("a.rs", text)["verdict"], "wrong answer")

    def test_runtimes_get_a_deep_stack(self):
        for ending, text in DEEP.items():
            self.assertEqual(self.stress(f"a.{ending}", text, "--no-shrink")["got"], "1000000")

    def test_javas_own_heap_is_named(self):
        self.assertIn("Java's own heap", self.stress("a.java", HEAP, "--no-shrink")["notes"][0])

    def test_library_assertions_name_the_line(self):
        report = self.stress("a.cpp", "#include <iostream>\n#include <vector>\nint main() {\n"
                             "int x; std::cin >> x; std::vector<int> v(7); v.reserve(99);\n"
                             "v[x] = 2 * x; std::cout << v[x] + (x > 6); }")
        self.assertEqual(report["sanitizer"]["line"], 5)
