import subprocess

from support import ROOT, Case


class Page(Case):
    def test_in_browsers(self):
        self.assertEqual(subprocess.run(["npm", "--prefix", ROOT / "web", "test"]).returncode, 0)
