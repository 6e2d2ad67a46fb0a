"""The processes played out, with all that the questions and pictures can ask about."""
import heapq


def daggers_run(length, shields, period):
    """The greedy run's seconds (or -1) and stops."""
    stops = [0]
    while length - stops[-1] > period:
        furthest = max(x for x in [0, *shields] if x <= stops[-1] + period)
        if furthest == stops[-1]:
            return -1, stops[1:]
        stops.append(furthest)
    return (len(stops) - 1) * period + length - stops[-1], stops[1:]


def conductors_entries(compartments, paces):
    """The time and the conductor of each compartment's entry."""
    free = [(0, i + 1) for i in range(len(paces))]
    return [heapq.heapreplace(free, (free[0][0] + paces[free[0][1] - 1], free[0][1]))
            for _ in range(compartments)]


def shuffler_states(key, rounds):
    """G as each round begins, to well past the key."""
    states = [list(range(key[-1] + 20 + rounds * len(key)))]
    for _ in range(rounds):
        states.append([value for index, value in enumerate(states[-1]) if index not in key])
    return states
