import subprocess

from support import ROOT, Case


class Page(Case):
    def test_in_chromium(self):
        self.assertEqual(subprocess.run(["npm", "--prefix", ROOT / "web", "test"]).returncode, 0)
