"""Installs outside the checkout, in each documented way, and builds the docs' examples there."""
import os
import re
import shutil
import tarfile

from support import FFWD, ROOT, STRICT, Case, code_blocks, copy_project, output

BUILD = FFWD.parent
(_, EXAMPLE), = code_blocks(ROOT / "docs/library.md", "c")
(_, CTYPES), = code_blocks(ROOT / "docs/library.md", "python")
(_, FIND_PACKAGE), (_, FETCH_CONTENT) = code_blocks(ROOT / "docs/installing.md", "cmake")
LANGUAGES = [("C", "cc", "example.c"), ("CXX", "c++", "example.cpp")]
COMPLETIONS = [("", "shuffler"), ("", "stress"), ("gen ", "daggers"),
               ("stress daggers --", "--save"),
               ("gen daggers --family ", "hollow"), ("ask conductors file ", "totals"),
               ("package daggers --format ", "sinol"), ("judge daggers --format ", "csv"),
               ("explain daggers --view ", "method"), ("stress daggers --family ", "hollow")]


class Install(Case):
    def build_with_cmake(self, recipe, *options):
        for language, _, source in LANGUAGES:
            self.write(source, EXAMPLE)
            self.write("CMakeLists.txt", "cmake_minimum_required(VERSION 3.16)\n"
                       f"project(example {language})\nadd_executable(example {source})\n{recipe}")
            build = self.folder / language
            output("cmake", "-S", self.folder, "-B", build, *options)
            output("cmake", "--build", build)
            self.assertEqual(output(build / "example"), "10 9 7\n")

    def check_installed(self, prefix):
        self.assertEqual(output(prefix / "bin/ffwd", "conductors", given="10 3 3 5 6", cwd="/"),
                         "10 9 7\n")
        self.assertIn(".TH", (prefix / "share/man/man1/ffwd.1").read_text())
        library = next(prefix.rglob("libffwd.so.1")).parent
        self.assertTrue((library / "libffwd.a").exists())
        environment = {**os.environ, "PKG_CONFIG_PATH": str(library / "pkgconfig"),
                       "LD_LIBRARY_PATH": str(library)}
        flags = output("pkg-config", "--cflags", "--libs", "ffwd", env=environment).split()
        for _, compiler, source in LANGUAGES:
            output(compiler, *STRICT, self.write(source, EXAMPLE), *flags, cwd=self.folder)
            self.assertEqual(output(self.folder / "a.out", env=environment), "10 9 7\n")
        self.assertEqual(output("python3", "-c", CTYPES, env=environment), "[10, 9, 7]\n")
        self.build_with_cmake(FIND_PACKAGE, f"-DCMAKE_PREFIX_PATH={prefix}")

    def test_cmake_install(self):
        prefix = self.folder / "prefix"
        output("cmake", "--install", BUILD, "--prefix", prefix)
        self.check_installed(prefix)
        environment = {"PATH": f"{prefix}/bin:{os.environ['PATH']}"}
        for typed, offered in COMPLETIONS:
            words = ["ffwd", *typed.split(" ")]
            bash = (f"source {prefix}/share/bash-completion/completions/ffwd; COMP_WORDS=(\"$@\"); "
                    'COMP_CWORD=$(($# - 1)); _ffwd; echo "${COMPREPLY[@]}"')
            zsh = ('compadd() { echo "$@"; }; _files() { :; }; words=("$@"); CURRENT=$#; '
                   f"fpath=({prefix}/share/zsh/vendor-completions); autoload _ffwd; _ffwd")
            for shell, script in ("bash", bash), ("zsh", zsh):
                self.assertIn(offered, output(shell, "-c", script, "-", *words,
                                              env=environment).split())
            fish = f"source {prefix}/share/fish/vendor_completions.d/ffwd.fish; complete -C $argv"
            self.assertIn(offered, output("fish", "-c", fish, f"ffwd {typed}",
                                          env=environment).split())

    def test_the_debian_package(self):
        root = self.folder / "root"
        (root / "var/lib/dpkg").mkdir(parents=True)
        output("dpkg", f"--root={root}", "--log=/dev/null", "--force-not-root,bad-path",
               "--unpack", *ROOT.glob("dist/*.deb"))
        self.check_installed(root / "usr")

    def test_a_git_url_gives_the_library_alone(self):
        origin = copy_project(self.folder / "origin")
        for step in ["init", "-b", "main"], ["add", "."], ["commit", "-m", "Copy"]:
            output("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", *step,
                   cwd=origin)
        self.build_with_cmake(FETCH_CONTENT, f"-DFFWD_URL={origin.as_uri()}",
                              "-DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON")
        made = {path.name for path in self.folder.glob("C/_deps/ffwd-build/*ffwd*")}
        self.assertEqual(made, {"libffwd.a"})

    def test_what_a_release_holds(self):
        sums = output("sha256sum", "--check", "SHA256SUMS", cwd=ROOT / "dist")
        self.assertEqual(sorted(re.findall(r"\.(\w+): OK", sums)),
                         ["deb", "gz", "html", "html", "zip"])
        for pattern, program, notice in ("*.tar.gz", "ffwd", "musl"), ("*.zip", "ffwd.exe",
                                                                       "mingw"):
            shutil.unpack_archive(next(ROOT.glob(f"dist/{pattern}")), self.folder / notice)
            top, = (self.folder / notice).iterdir()
            self.assertRegex((top / "NOTICES.txt").read_text(), f"(?s)jansson.*zlib.*{notice}")
            needs = re.findall(r"(?:NEEDED|DLL Name:) +(\S+)", output("objdump", "-p",
                                                                      top / program))
            self.assertLessEqual(set(needs),
                                 {"KERNEL32.dll", "msvcrt.dll", "SHELL32.dll", "ADVAPI32.dll",
                                  "WS2_32.dll"})

    def test_the_source_archive_is_the_project_alone(self):
        output("cpack", "--config", BUILD / "CPackSourceConfig.cmake", "-B", self.folder)
        with tarfile.open(next(self.folder.glob("*.tar.gz"))) as archive:
            names = {member.name.split("/", 1)[1] for member in archive if member.isfile()}
        copy = copy_project(self.folder / "copy")
        self.assertEqual(names, {str(path.relative_to(copy))
                                 for path in copy.rglob("*") if path.is_file()})

    def test_exported_symbols(self):
        """A symbol that disappears breaks programs. Add new ones to the list; remove none."""
        listed = (ROOT / "tests/system/exported_symbols.txt").read_text().split()
        exported = output("nm", "-Dj", "--defined-only", BUILD / "libffwd.so.1").split()
        self.assertEqual(sorted(exported), sorted(listed))
        for symbol in output("nm", "-gj", "--defined-only", BUILD / "libffwd.a").split():
            self.assertTrue(symbol.startswith("ffwd_") or symbol.endswith(":"), symbol)
        self.assertIn("soname: [libffwd.so.1]", output("readelf", "-d", BUILD / "libffwd.so"))
