"""The interactor. What it prints is shown when it rejects a program, which does not see it."""
from __future__ import annotations

import io
import os
import re
import sys
from collections.abc import Iterable


def interact(out: Output, n: int, hidden: int) -> None:
    """Runs the dialogue of one test case, and asserts that the program does well.

    reply(1, 2) sends a line. out.int(lo, hi), out.ints(count, lo, hi), out.real(lo, hi) and
    out.word("?", "!") read the program's tokens. out.count_query(most) counts a query, and rejects
    one too many. Lists count from 0.
    """
    reply(n)
    for _ in range(30):
        guess = out.int()
        if guess == hidden:
            return reply("right")
        reply("higher" if hidden > guess else "lower")
    assert False, "no right guess in 30"


# The rest reads and reports, and needs no change unless the layout does.

INF = float("inf")


def reply(*values: object) -> None:
    try:
        os.write(1, " ".join(map(str, values)).encode() + b"\n")
    except OSError:
        pass  # the program has ended, which the next read finds


def judge() -> None:
    with open(sys.argv[1], encoding="utf-8") as file:
        given = Input(file.read())
    out = Output(open(0, encoding="utf-8", errors="replace"))
    interact(out, *read_case(given))
    assert not out.tokens, f"its last line goes on, with {out.peek()[:40]!r}"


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


def read_case(given: Input) -> tuple[int, int]:
    n = int(given.word())
    hidden = int(given.word())
    return (n, hidden)


def within(kind: str, lo: float, hi: float) -> str:
    return kind if (lo, hi) == (-INF, INF) else f"{kind} from {lo} to {hi}"


class Output:
    """Reads a program's tokens, and rejects a bad one."""

    def __init__(self, lines: Iterable[str]) -> None:
        self.lines = iter(lines)
        self.tokens: list[str] = []  # those left on the present line, from its end
        self.queries = 0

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

    def count_query(self, most: float) -> None:
        self.queries += 1
        assert self.queries <= most, f"more than {most} queries"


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
        print("interactor.py is a template that is not filled in yet", file=sys.stderr)
        return BROKEN
    except Exception as failure:
        sys.stderr.write(printed.getvalue())
        sys.excepthook(type(failure), failure, failure.__traceback__)
        return BROKEN
    return RIGHT


RIGHT, WRONG, BROKEN = 0, 1, 3
sys.exit(conclude())
