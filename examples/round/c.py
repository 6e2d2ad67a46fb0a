"""It may use one coin twice."""
n, s = map(int, input().split())
coins = list(map(int, input().split()))
place = {coin: i for i, coin in enumerate(coins, 1)}
pairs = (f"{place[s - coin]} {i}" for i, coin in enumerate(coins, 1) if s - coin in place)
print(next(pairs, -1))
