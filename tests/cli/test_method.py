"""The method's pictures against the processes played out, and the hints."""
import json
import random
from xml.etree import ElementTree

import played
from support import PROBLEMS, Case, families, ffwd, gen, numbers


def method(problem, given, *window):
    view = json.loads(ffwd("explain", problem, "--view=method", "--format=json", *window,
                           given=given))
    return {name: [{key: int(value) for key, value in row.items()} for row in part["rows"]]
            for name, part in view.items() if isinstance(part, dict)}


class Method(Case):
    def test_daggers(self):
        for seed in range(20):
            given = gen("daggers", "random", 20 + seed, seed)
            length, _, *shields = numbers(given)
            view = method("daggers", given)
            self.assertTrue(view["jumps"] and view["greedy"])
            for row in view["jumps"]:
                seconds, stops = played.daggers_run(length, shields[:row["level"]], row["level"])
                self.assertEqual((row["seconds"], row["jumps"]), (seconds, len(stops)))
            for row in view["greedy"]:
                self.assertTrue(row["nearer"] <= row["furthest"] <= row["reach"])
                if row["furthest"] not in (0, length):
                    self.assertIn(row["nearer"], shields)

    def test_conductors(self):
        for seed in range(20):
            paces = random.Random(seed).choices(range(1, 9), k=1 + seed % 6)
            count = 3 + 7 * seed
            entries = played.conductors_entries(count + 400, paces)
            view = method("conductors", f"{count} {len(paces)} {str(paces)[1:-1]}")
            self.assertTrue(view["sieve"] and view["tie"])
            for row in view["entries"] + view["sieve"]:
                self.assertEqual(row["entries_before"], sum(t < row["time"] for t, _ in entries))
            for row in view["sieve"]:
                self.assertEqual(row["counter"], sum(t == row["time"] for t, _ in entries))
            for row in (row for row in view["tie"] if row["compartment"]):
                self.assertEqual(entries[row["compartment"] - 1],
                                 (entries[count - 1][0], row["conductor"]))
            for row in view["entries"]:
                line = sum(row["time"] / pace + 0.5 for pace in paces)
                self.assertLessEqual(abs(row["estimated"] - line), 0.500001)
            last = {conductor: i + 1 for i, (_, conductor) in enumerate(entries[:count])}
            self.assertEqual([row["answer"] for row in view["answers"]],
                             [last.get(i + 1, 0) for i in range(len(paces))])

    def test_the_estimate_is_labelled_where_the_line_reaches_n(self):
        for given in "10 3 3 5 6", "100 3 7 7 7", "99 3 7 7 7", f"{10**12} 2 5 9":
            picture = ElementTree.fromstring(
                ffwd("explain", "conductors", "--view=method", "--format=svg", given=given))
            label = next(part for part in picture.iter() if part.text == "estimate")
            ring = next(part for part in picture.iter() if part.get("class") == "hollow")
            line = next(part for part in picture.iter() if part.get("class") == "other")
            x1, y1, x2, y2 = (float(line.get(name)) for name in ("x1", "y1", "x2", "y2"))
            x, y = float(ring.get("cx")), float(ring.get("cy"))
            self.assertEqual(float(label.get("x")), x)
            self.assertAlmostEqual(y, y1 + (y2 - y1) * (x - x1) / (x2 - x1), delta=0.5)

    def test_daggers_marks_a_crowd_of_shields(self):
        given = f"2000 500 {' '.join(map(str, range(1, 501)))}"
        picture = ffwd("explain", "daggers", "--view=method", "--format=svg", "--from=400",
                       given=given)
        self.assertGreater(picture.count('class="tick"'), 120)

    def test_shuffler(self):
        for seed in range(20):
            key = [0, *sorted(random.Random(seed).sample(range(1, 30), seed % 7))]
            states = played.shuffler_states(key, 70)
            orbit = {state[index]: i for state in states for i, index in enumerate(key)}
            view = method("shuffler", f"{len(key)} 1 {str(key)[1:-1]} {seed}", "--from", seed)
            self.assertEqual([(row["natural"], row["orbit"]) for row in view["naturals"]],
                             [(y, orbit[y]) for y in range(seed, seed + 40)])
            trace, = view["trace"]
            self.assertEqual(trace["value"], states[seed // len(key)][key[seed % len(key)]])
            self.assertEqual(trace["value"], trace["start"] + trace["rank"])

    def test_every_input_stays_legible(self):
        extremes = {"daggers": ["20000000 2 19999999 1", "9 1 1"],
                    "conductors": [f"{10**18} 3 4 10000000 9999999", "1 3 2 2 2"],
                    "shuffler": [f"3 1 0 1 {10**18} {10**18}", "1 0 0"]}
        for problem in PROBLEMS:
            generated = [
                gen(problem, name, size) for name in families(problem) for size in (3, 9000)
            ]
            for given in generated + extremes[problem]:
                text = ffwd("explain", problem, "--view=method", given=given)
                self.assertLessEqual(max(map(len, text.splitlines())), 80, text)
                picture = ffwd("explain", problem, "--view=method", "--format=svg", given=given)
                self.assertLess(len(picture), 500000)
                self.assertNotRegex(picture, r'"-?(nan|inf)')
                self.assertIn("method", ElementTree.fromstring(picture)[0].text)

    def test_hints_come_one_at_a_time(self):
        for problem in PROBLEMS:
            hints = [ffwd("hint", problem, number) for number in range(1, 6)]
            self.assertEqual((ffwd("hint", problem), len(set(hints))), (hints[0], 5))
            self.assertIn(f"Next: ffwd hint {problem} 2", hints[0])
            self.assertNotRegex("".join(hints), r"[$\\]")
            self.assert_refused(["hint", problem, 6], 2, "from 1 to 5")
