"""What the bundles leave out: the handles, and the generators."""
from support import FFWD, PROBLEMS, ROOT, STRICT, Case, output
from system.test_bundle import CXX, X86

INCLUDES = [f"-I{ROOT}", f"-I{ROOT}/include"]
LIBRARY = sorted(ROOT.glob("lib/**/*.c"))


class Portability(Case):
    def test_the_library_and_validators_build_as_cxx_and_for_windows(self):
        validators = [FFWD.parent / f"problems/{problem}/validator.c" for problem in PROBLEMS]
        for compiler in ["g++", *CXX], ["x86_64-w64-mingw32-gcc", "-std=c11"]:
            self.assertEqual(
                output(*compiler, *STRICT, *INCLUDES, "-fsyntax-only", *LIBRARY, *validators), "")

    def test_generators_and_handles_agree_on_every_platform(self):
        sources = [ROOT / "tests/system/fingerprint.c", ROOT / "problems/kit/random.c", *LIBRARY,
                   ROOT / "problems/kit/kit.c", *ROOT.glob("problems/*/families.c"),
                   *(path for path in ROOT.glob("text/*.c") if path.name != "json.c")]
        printed = set()
        for compiler, runner in [("clang", []), ("i686-linux-gnu-gcc", X86),
                                 ("aarch64-linux-gnu-gcc", ["qemu-aarch64"])]:
            program = self.folder / "fingerprint"
            output(compiler, "-O1", "-static", "-D_GNU_SOURCE", *INCLUDES, *sources, "-o", program)
            printed.add(output(*runner, program))
        self.assertEqual(len(printed), 1)
        self.assertGreater(len(printed.pop()), 100000)
