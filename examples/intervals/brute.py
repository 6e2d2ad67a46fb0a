meetings = [tuple(map(int, input().split())) for _ in range(int(input()))]


def most_from(time: int) -> int:
    return max((1 + most_from(ends) for begins, ends in meetings if begins >= time), default=0)


print(most_from(0))
