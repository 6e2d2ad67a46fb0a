name: Shuffler
source: A Toph problem about HeRock's infinite array shuffler
uuid: 2c7a61fe-d903-48b5-8e4a-91f6b0c3d7e2
limits: {time_limit: 1, memory: 256}
