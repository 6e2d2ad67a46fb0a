"""checker INPUT OUTPUT ANSWER: status 0 accepts, and 1 rejects with the reason."""
import sys
from pathlib import Path

given, output, answer = (Path(path).read_text().split() for path in sys.argv[1:4])
n, target, *a = map(int, given)
if output == ["-1"]:
    sys.exit(0 if answer == ["-1"] else "there is a pair")
places = {int(word) for word in output if word.isdecimal() and 1 <= int(word) <= n}
if len(output) != 2 or len(places) != 2:
    sys.exit("expected two different places")
if sum(a[place - 1] for place in places) != target:
    sys.exit("the values do not add up to the target")
