name: Sums of ranges
