import json
import random
from xml.etree import ElementTree

import played
from support import PROBLEMS, Case, families, ffwd, gen, numbers

SVG = "{http://www.w3.org/2000/svg}"


def explain(problem, given, start=None, count=None):
    window = [] if start is None else ["--from", start, "--count", count]
    return json.loads(ffwd("explain", problem, "--format", "json", *window, given=given))


class Explain(Case):
    def test_daggers_windows(self):
        for seed in range(30):
            given = gen("daggers", "random", 4 + 2 * seed, seed)
            length, count, *shields = numbers(given)
            start = 1 + seed % 3
            view = explain("daggers", given, start, 100)
            self.assertEqual([level["level"] for level in view["levels"]],
                             list(range(start, count + 1)))
            for level in view["levels"]:
                present = shields[:level["level"]]
                seconds, stops = played.daggers_run(length, present, level["level"])
                stuck = max(stops, default=0)
                gap = {"from": stuck, "to": min(x for x in [*present, length] if x > stuck)}
                self.assertEqual((level["seconds"], level["stops"], level["gap"]),
                                 (seconds, stops, gap if seconds < 0 else None))

    def test_conductors_windows(self):
        for seed in range(60):
            rng = random.Random(seed)
            paces = rng.choices(range(1, rng.choice([4, 12, 60])), k=rng.choice([1, 5, 130]))
            compartments = len(paces) + rng.randrange(400)
            entries = played.conductors_entries(compartments, paces)
            start = rng.randint(0, entries[-1][0])
            view = explain("conductors", f"{compartments} {len(paces)} {str(paces)[1:-1]}", start,
                           rng.randint(1, 30))
            self.assertEqual(len(view["conductors"]) + view["conductors_left_out"], len(paces))
            for row in view["conductors"]:
                own = [(m + 1, time) for m, (time, who) in enumerate(entries) if who == row["id"]]
                self.assertEqual(row["visits"], [
                    {"compartment": str(m), "enters": str(time), "last": m == own[-1][0],
                     "leaves": str(time + row["pace"])}
                    for m, time in own if start - row["pace"] < time < start + view["count"]])

    def test_the_end_of_a_long_train_shows_the_answer(self):
        for family in "random", "ties", "clock":
            given = gen("conductors", family)
            answer = ffwd("conductors", given=given).split()
            view = explain("conductors", given)
            shown = {row["id"]: row["visits"][-1]["compartment"] for row in view["conductors"]}
            self.assertIn(view["n"], shown.values())
            self.assertEqual(shown, {who: answer[who - 1] for who in shown})

    def test_shuffler_windows(self):
        for seed in range(20):
            given = gen("shuffler", "modest", 1 + seed, seed)
            key = numbers(given.splitlines()[1])
            states = played.shuffler_states(key, seed + 4)
            view = explain("shuffler", given, seed, 4)
            indices = [int(column["index"]) for column in view["columns"]]
            self.assertEqual([column["in_key"] for column in view["columns"]],
                             [index in key for index in indices])
            self.assertEqual(view["rounds"], [
                {"round": str(r), "s_from": str(r * len(key)),
                 "g": [str(states[r][index]) for index in indices],
                 "taken": [str(states[r][index]) for index in key]} for r in range(seed, seed + 4)])

    def check_legible(self, problem, given, *window):
        text = ffwd("explain", problem, *window, given=given)
        self.assertLessEqual(max(map(len, text.splitlines())), 80, text)
        picture = ffwd("explain", problem, "--format", "svg", *window, given=given)
        self.assertLess(len(picture), 500000)
        self.assertNotRegex(picture, r'"-?(nan|inf)')
        self.assertTrue(ElementTree.fromstring(picture).find(SVG + "title").text)
        return text

    def test_every_family_stays_legible(self):
        for problem in PROBLEMS:
            for family in families(problem):
                self.check_legible(problem, gen(problem, family, 3))
                self.check_legible(problem, gen(problem, family, 20000))
            text = self.check_legible(problem, gen(problem, "random"), "--count", 10**15)
            self.assertIn("Left out: all but the first 1000", text)

    def test_the_largest_numbers_stay_legible(self):
        self.check_legible("daggers", "20000000 2 19999999 1")
        self.check_legible("conductors", f"{10**18} 3 4 10000000 9999999")
        self.check_legible("conductors", "400000000001 1 10000000", "--from", 4 * 10**18 + 5)
        self.check_legible("shuffler", f"3 0 0 1 {10**18}", "--from", 10**18 // 3 - 2)

    def test_refusals(self):
        for arguments, message in [(["--from", 3], "--from must be from 1 to 2, not 3"),
                                   (["--count", 0], "--count must be a whole number from 1"),
                                   (["--format", "png"], "must be text, json or svg")]:
            self.assert_refused(["explain", "daggers", *arguments], 2, message, given="7 2 1 2")
