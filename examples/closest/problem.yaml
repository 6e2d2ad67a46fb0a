name: Closest pair
source: Practice round
limits: {time_limit: 1, memory: 256}
