n, q = map(int, input().split())
a: dict[int, int] = {}
for _ in range(q):
    kind, first, second = input().split()
    if kind == "set":
        a[int(first)] = int(second)
    else:
        print(sum(x for i, x in a.items() if int(first) <= i <= int(second)))
