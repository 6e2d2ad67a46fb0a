"""checker INPUT OUTPUT ANSWER: status 0 accepts, and 1 rejects with the reason."""
import sys
from pathlib import Path

given, output, answer = (Path(path).read_bytes().split() for path in sys.argv[1:4])
n = int(given[0])


def distance(words: list[bytes]) -> int:
    places = {int(word) for word in words if word.isdigit() and len(word) < 9}
    if len(words) != 2 or len(places) != 2 or min(places) < 1 or max(places) > n:
        sys.exit("expected two different places")
    first, second = (int(given[place]) for place in places)
    return abs(first - second)


if distance(output) > distance(answer):
    sys.exit("there is a closer pair")
