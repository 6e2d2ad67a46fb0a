s = input()
pieces = (s[first:end] for first in range(len(s)) for end in range(first + 1, len(s) + 1))
print(max(len(piece) for piece in pieces if piece == piece[::-1]))
