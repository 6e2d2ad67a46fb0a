"""Conductors, played out compartment by compartment."""
import heapq

compartments, conductors = map(int, input().split())
pace = list(map(int, input().split()))
last = [0] * conductors
free = [(0, who) for who in range(conductors)]
for compartment in range(1, compartments + 1):
    time, who = free[0]
    last[who] = compartment
    heapq.heapreplace(free, (time + pace[who], who))
print(*last)
