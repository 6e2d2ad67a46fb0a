import random

import played
from support import Case, ffwd, gen, numbers


def ask(problem, given, *arguments):
    text = ffwd("ask", problem, "-", *arguments, given=given)
    return [numbers(line) for line in text.splitlines()]


class Ask(Case):
    def test_routes_in_any_order(self):
        for seed in range(20):
            given = gen("daggers", "random", 5 + 3 * seed, seed)
            length, count, *shields = numbers(given)
            levels = random.Random(seed).choices(range(1, count + 1), k=30)
            for level, line in zip(levels, ask("daggers", given, "route", *levels), strict=True):
                seconds, stops = played.daggers_run(length, shields[:level], level)
                self.assertEqual(line, [seconds, *stops] if seconds >= 0 else [-1])

    def test_full_size_routes_obey_the_rules(self):
        given = gen("daggers", "stutter")
        length, _, *shields = numbers(given)
        answers = numbers(ffwd("daggers", given=given))
        levels = [640, 700, 5000, 199999]
        for level, (seconds, *stops) in zip(levels, ask("daggers", given, "route", *levels)):
            self.assertLessEqual(set(stops), set(shields[:level]))
            for start, end in zip([0, *stops], [*stops, length]):
                self.assertTrue(0 < end - start <= level)
            self.assertEqual(seconds, len(stops) * level + length - stops[-1])
            self.assertEqual(seconds, answers[level - 1])

    def test_conductors_with_equal_paces(self):
        for seed in range(20):
            paces = random.Random(seed).choices(range(1, 7), k=1 + seed)
            given = f"60 {len(paces)} {' '.join(map(str, paces))}"
            entries = played.conductors_entries(60, paces)
            self.assertEqual(ask("conductors", given, "who", *range(1, 61)),
                             [[who, time] for time, who in entries])
            times = [*range(50), 4 * 10**18]
            self.assertEqual(ask("conductors", given, "by", *times),
                             [[sum(entry[0] <= time for entry in entries)] for time in times])
            counts = [sum(who == i + 1 for _, who in entries) for i in range(len(paces))]
            self.assertEqual(ask("conductors", given, "totals"),
                             [[count, count * pace] for count, pace in zip(counts, paces)])

    def test_a_million_equal_paces(self):
        given = f"{10**17} 1000000 " + "7 " * 10**6
        self.assertEqual(ask("conductors", given, "who", 10**16 + 5), [[5, 7 * 10**10]])

    def test_shuffler_without_queries(self):
        key = [0, 3, 4, 11]
        states = played.shuffler_states(key, 9)
        shuffled = [[state[index]] for state in states for index in key]
        given = "4 0 0 3 4 11"
        self.assertEqual(ask("shuffler", given, "range", 2, 30), shuffled[2:32])
        self.assertEqual(ask("shuffler", given, "range", 2, 0), [])
        self.assertEqual(ask("shuffler", given, "left", 7, *range(20)),
                         [[value] for value in states[7][:20]])

    def test_index_inverts_range_at_full_size(self):
        for family in "random", "clustered", "dense":
            given = gen("shuffler", family)
            for start in 0, 10**12, 10**18 - 4999:
                values = [value for value, in ask("shuffler", given, "range", start, 5000)]
                self.assertEqual(ask("shuffler", given, "index", *values),
                                 [[index] for index in range(start, start + 5000)])

    def test_numbers_as_people_type_them(self):
        for typed, value in [("1,000,000", 10**6), ("2·10^13", 2 * 10**13), ("3 * 10^2", 300),
                             ("2e5", 200000), ("2^40", 2**40), ("+007", 7), ("0^0", 1)]:
            self.assertEqual(ask("shuffler", "1 0 0", "index", typed), [[value]])
        for typed in "1,2,3", "1,0000", "10^20", "2^64", "1.5", "1e", "2*", "1 000", "1^65":
            self.assert_refused(["ask", "shuffler", "-", "index", typed], 2, "whole number",
                                given="1 0 0")

    def test_refusals_come_before_any_answer(self):
        for problem, given, arguments, message in [
            ("daggers", "7 2 1 2", ["route", 1, 3], "the level must be from 1 to 2, not 3"),
            ("daggers", "7 2 1 2", ["route", -1], "not '-1'"),
            ("daggers", "7 2 1 2", ["route"], "'route' takes LEVEL..."),
            ("daggers", "7 2 1 2", ["who", 1], "daggers has no question 'who'"),
            ("conductors", "9 1 1", ["who", 1, 10], "must be from 1 to 9, not 10"),
            ("conductors", "9 1 1", ["by", 4 * 10**18 + 1], "the time must be from 0 to"),
            ("conductors", "9 1 1", ["totals", 1], "takes no arguments"),
            ("shuffler", "1 0 0", ["range", 10**18, 2], "COUNT must be from 0 to 1, not 2"),
            ("shuffler", "1 0 0", ["left", 2**63 - 1, 0, 1], "does not fit in 63 bits"),
            ("shuffler", "1 0 0", ["index", 2**63], "must be a whole number"),
        ]:
            self.assert_refused(["ask", problem, "-", *arguments], 2, message, given=given)
        self.assert_refused(["ask", "shuffler", "-", "index", 1], 1, "must be 0", given="1 0 5")
