n, m = map(int, input().split())
grid = [input() for _ in range(n)]
unseen = {(r, c) for r in range(n) for c in range(m) if grid[r][c] == "."}
rooms = 0
while unseen:
    rooms += 1
    room = [unseen.pop()]
    for r, c in room:
        beside = unseen & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
        unseen.difference_update(beside)
        room.extend(beside)
print(rooms)
