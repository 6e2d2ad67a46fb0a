n, m = map(int, input().split())
edges = [tuple(map(int, input().split())) for _ in range(m)]
distance = [0, 0] + [10**18] * (n - 1)
for _ in range(n):
    for u, v, w in edges:
        distance[u] = min(distance[u], distance[v] + w)
        distance[v] = min(distance[v], distance[u] + w)
print(*distance[1:])
