name: Distances
