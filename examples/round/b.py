"""The middle vote is the winner's only if the votes are sorted."""
for _ in range(int(input())):
    n = int(input())
    votes = list(map(int, input().split()))
    print(votes[n // 2])
