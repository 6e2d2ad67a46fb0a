name: Daggers
source: TeamsCode Spring 2023, Codeforces gym 104287 G, by Esomer
author: Esomer
uuid: 6f1d3c52-8a47-4e0b-9b36-d2a1c47e5f80
limits: {time_limit: 1, memory: 256}
