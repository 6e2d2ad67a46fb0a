"""The checker. What it prints is shown when it rejects an output."""
from __future__ import annotations

import io
import re
import sys
from collections.abc import Iterable
from math import isclose


def check(out: Output, n: int, a: list[int]) -> object:
    """Reads the output of one test case, and asserts that it is valid. Lists count from 0.

    out.int(lo, hi), out.ints(count, lo, hi), out.real(lo, hi) and out.word("YES", "NO") read it,
    and out.maybe(-1) reads that token if it comes next. This is run on the reference's output too,
    and both must return the same: a score, NO_ANSWER, or nothing.
    """
    i, j = out.ints(2, 1, n)
    assert i != j, "expected two different places"
    return abs(a[i - 1] - a[j - 1])


# The rest reads and reports, and needs no change unless the layout does.

NO_ANSWER = "no answer"
INF = float("inf")
TOLERANCE = 1e-09


def check_all(input_text: str, output_text: str) -> list[object]:
    given, out = Input(input_text), Output(output_text.splitlines())
    results = [check(out, *read_case(given))]
    assert not out.peek(), f"the output goes on, with {out.peek()[:40]!r}"
    return results


def compare(found: object, right: object, where: str) -> None:
    if isinstance(found, float) and isinstance(right, float):
        if isclose(found, right, rel_tol=TOLERANCE, abs_tol=TOLERANCE):
            return
    if right == NO_ANSWER and found != NO_ANSWER:
        raise ValueError(f"{where}this output passes, but the reference says that none can")
    assert found != NO_ANSWER or right == NO_ANSWER, f"{where}there is an answer"
    assert found == right, f"{where}it achieves {found}, and the reference {right}"


def text_of(file: str | int) -> str:
    with open(file, encoding="utf-8", errors="replace") as opened:
        return opened.read()


def judge() -> None:
    given, output, answer = map(text_of, sys.argv[1:4])
    found = check_all(given, output)
    if not answer.strip():
        return  # there is no reference
    printed, sys.stdout = sys.stdout, io.StringIO()
    try:
        right = check_all(given, answer)
    except AssertionError as failure:
        raise ValueError(f"it rejects the reference's output: {reason_of(failure)}") from None
    sys.stdout = printed
    for case, results in enumerate(zip(found, right), 1):
        compare(*results, f"case {case}: " if len(found) > 1 else "")


class Input:
    def __init__(self, text: str) -> None:
        self.lines = text.splitlines()[::-1]
        self.line = ""
        self.tokens: list[str] = []  # those left on that line, from its end

    def next_line(self) -> None:
        self.line = self.lines.pop()
        self.tokens = self.line.split()[::-1]

    def word(self) -> str:
        while not self.tokens:
            self.next_line()
        return self.tokens.pop()

    def rest_of_line(self) -> str:
        left, self.tokens = len(self.tokens), []
        return self.line.split(None, len(self.line.split()) - left)[-1] if left else ""

    def ahead(self) -> list[str]:
        """The tokens of the next line that has any."""
        return next((line.split() for line in reversed(self.lines) if line.strip()), [])


def read_case(given: Input) -> tuple[int, list[int]]:
    n = int(given.word())
    a = [int(given.word()) for _ in range(n)]
    return (n, a)


def within(kind: str, lo: float, hi: float) -> str:
    return kind if (lo, hi) == (-INF, INF) else f"{kind} from {lo} to {hi}"


class Output:
    """Reads a program's tokens, and rejects a bad one."""

    def __init__(self, lines: Iterable[str]) -> None:
        self.lines = iter(lines)
        self.tokens: list[str] = []  # those left on the present line, from its end

    def peek(self) -> str:
        """The next token, which stays unread, or "" at the end."""
        while not self.tokens:
            line = next(self.lines, None)
            if line is None:
                return ""
            self.tokens = line.split()[::-1]
        return self.tokens[-1]

    def take(self, wanted: str, is_right: object) -> str:
        assert self.peek(), f"expected {wanted}, but the output ends"
        assert is_right, f"expected {wanted}, not {self.peek()[:40]!r}"
        return self.tokens.pop()

    def maybe(self, word: object) -> bool:
        """Reads the next token only if it is this one."""
        return self.peek() == str(word) and bool(self.tokens.pop())

    def word(self, *choices: str) -> str:
        for choice in choices:
            if self.maybe(choice):
                return choice
        return self.take(" or ".join(choices) or "a word", not choices)

    def ints(self, count: int, lo: float = -INF, hi: float = INF) -> list[int]:
        return [self.int(lo, hi) for _ in range(count)]

    def int(self, lo: float = -INF, hi: float = INF) -> int:
        token = self.peek()
        is_right = re.fullmatch("0|-?[1-9][0-9]{0,999}", token) and lo <= int(token) <= hi
        return int(self.take(within("an integer", lo, hi), is_right))

    def real(self, lo: float = -INF, hi: float = INF) -> float:
        token = self.peek()
        is_number = re.fullmatch(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]{1,2})?", token)
        return float(self.take(within("a number", lo, hi),
                               is_number and lo <= float(token) <= hi))


def reason_of(failure: AssertionError) -> str:
    """An assert with no message speaks for itself."""
    import traceback
    frame = traceback.extract_tb(failure.__traceback__)[-1]
    return str(failure) or f"line {frame.lineno}: {frame.line}"


def conclude() -> int:
    """Only a failed assert is the program's fault."""
    sys.stdout = printed = io.StringIO()
    try:
        judge()
    except AssertionError as failure:
        print(reason_of(failure), printed.getvalue(), sep="\n", end="", file=sys.stderr)
        return WRONG
    except NotImplementedError:
        print("checker.py is a template that is not filled in yet", file=sys.stderr)
        return BROKEN
    except Exception as failure:
        sys.stderr.write(printed.getvalue())
        sys.excepthook(type(failure), failure, failure.__traceback__)
        return BROKEN
    return RIGHT


RIGHT, WRONG, BROKEN = 0, 1, 3
sys.exit(conclude())
