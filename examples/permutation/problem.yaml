name: Fewest swaps
