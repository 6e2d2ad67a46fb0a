"""interactor INPUT OUTFILE: talks with the program. Status 0 accepts, and 1 rejects."""
import sys
from pathlib import Path

n, hidden = map(int, Path(sys.argv[1]).read_text().split())
print(n, flush=True)
for _ in range(30):
    guess = sys.stdin.readline(100).strip()
    if not guess.isdecimal():
        sys.exit("expected a guess")
    if int(guess) == hidden:
        print("right", flush=True)
        sys.exit(0)
    print("higher" if hidden > int(guess) else "lower", flush=True)
sys.exit("no right guess in 30")
