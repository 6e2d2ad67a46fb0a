import os
import subprocess

from support import ROOT, Case


class Page(Case):
    def test_in_browsers(self):
        command = ["npm", "--prefix", ROOT / "web", "test"]
        if os.environ.get("FFWD_BROWSERS") == "chromium":
            command += ["--", "--grep-invert", "browsers.spec"]
        self.assertEqual(subprocess.run(command).returncode, 0)
