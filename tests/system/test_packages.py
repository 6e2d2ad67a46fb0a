"""Each package's validator and solutions do on its tests what it says of them."""
import json

from cli.test_package import PackageCase
from support import FFWD, PROBLEMS, ROOT, run


class Packages(PackageCase):
    def test_every_format(self):
        for problem in PROBLEMS:
            self.check_programs(*self.check_formats(problem))

    def test_solutions_earn_the_scores_that_they_declare(self):
        for problem, small in zip(PROBLEMS, (65, 30, 30)):
            table = run(FFWD, "judge", problem, "--format=json", "--time-limit=0.5",
                        ROOT / "problems" / problem / "solutions")
            for row in json.loads(table.stdout)["submissions"]:
                with open(row["file"]) as source:
                    declared = source.readline()
                earns = "earns" in declared and "nothing" not in declared
                expected = 100 if "accepted" in declared else small if earns else 0
                self.assertEqual(row["score"], expected, row["file"])
