from support import LAYOUTS, Case, ffwd, stress


class Examples(Case):
    def test_each_bug_is_caught_and_shrunk(self):
        for layout in LAYOUTS:
            with self.subTest(layout.name):
                checker = [f"--checker={path}" for path in layout.parent.glob("checker.py")]
                report = stress(layout, "--time-limit=3", "--reference=brute.py", *checker,
                                "mine.cpp", cwd=layout.parent)
                self.assertEqual((report["verdict"], report["minimal"]), ("wrong answer", True))
                self.assertLessEqual(report["numbers"], 20)
                ffwd("validate", layout, given=report["input"])
                ffwd("validate", layout.parent)
