name: Two that add up
