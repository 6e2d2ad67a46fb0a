name: Longest path
