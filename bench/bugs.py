"""Thirty bugs of the kinds that contestants make, as changes to the examples' programs."""
from dataclasses import dataclass
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"


@dataclass
class Bug:
    kind: str
    right: str
    wrong: str


# The first of each is the one that the example has.
BUGS = {
    "array": [
        Bug("all negative", "best = -1e18", "best = 0"),
        Bug("overflow", "long long ending_here", "int ending_here"),
        Bug("wrong greedy", "ending_here < 0)", "value < 0 || ending_here < 0)")
    ],
    "cases": [
        Bug("off by one", "seen + n + 1", "seen + n"),
        Bug("missed reset", "std::fill(seen, seen + n + 1, 0);", ""),
        Bug("missed reset", "int most = 0", "static int most = 0")
    ],
    "permutation": [
        Bug("wrong greedy", "while (p[i] != i)", "if (p[i] != i)"),
        Bug("off by one", "0;\n    for (int i = 1; i <= n", "0;\n    for (int i = 3; i <= n"),
        Bug("n = 1", "int swaps = 0", "int swaps = n == 1")
    ],
    "string": [
        Bug("missed case", "centre++", "centre += 2"),
        Bug("off by one", "left >= 0", "left > 0"),
        Bug("n = 1", "longest = 1;\n    for (int centre = 0",
            "longest = 0;\n    for (int centre = 1")
    ],
    "grid": [
        Bug("missed case", "fill(r - 1, c);\n    fill(r + 1, c);", "fill(r + 1, c);"),
        Bug("swapped sizes", "c >= m", "c >= n"),
        Bug("off by one", "c < 0 ||", "c <= 0 ||")
    ],
    "tree": [
        Bug("wrong greedy", "if (depth > deepest) deepest = depth", "deepest = depth"),
        Bug("overflow", "long long deepest", "int deepest"),
        Bug("n = 1", "longest = 0;", "longest = 1;")
    ],
    "graph": [
        Bug("wrong greedy", "distance[next] <= distance[vertex] + weight", "distance[next] != FAR"),
        Bug("overflow", "FAR = 1e18", "FAR = 2e9"),
        Bug("ties", "-minus > distance[vertex]", "-minus >= distance[vertex] && vertex > 1")
    ],
    "queries": [
        Bug("stale state", "a[first] = second", "a[first] += second"),
        Bug("overflow", "long long sum = 0", "int sum = 0"),
        Bug("off by one", "i <= n; i +=", "i < n; i +=")
    ],
    "intervals": [
        Bug("wrong greedy", "a.ends < b.ends", "a.begins < b.begins"),
        Bug("ties", "one.begins < free_at", "one.begins <= free_at && attended"),
        Bug("wrong greedy", "a.ends < b.ends", "a.ends - a.begins < b.ends - b.begins")
    ],
    "pair": [
        Bug("ties", "if (place.count(target - value)) {",
            "place[value] = i;\n        if (place.count(target - value)) {"),
        Bug("ties", "if (place.count(target - value))",
            "if (2 * value != target && place.count(target - value))"),
        Bug("off by one", "i <= n", "i < n")
    ],
}


def right_program(example: str) -> str:
    own = BUGS[example][0]
    text = (EXAMPLES / example / "mine.cpp").read_text()
    assert own.wrong in text
    text = text.replace(own.wrong, own.right, 1)
    return text.replace("0;\n        }\n", "0;\n        }\n        place[value] = i;\n")


def wrong_program(example: str, bug: Bug) -> str:
    text = right_program(example)
    assert bug.right in text, bug
    return text.replace(bug.right, bug.wrong, 1)


def stress_arguments(example: str) -> list[str | Path]:
    folder = EXAMPLES / example
    arguments: list[str | Path] = [folder / f"{example}.layout", "--reference", folder / "brute.py"]
    if (folder / "checker.py").exists():
        arguments += ["--checker", folder / "checker.py"]
    return arguments
