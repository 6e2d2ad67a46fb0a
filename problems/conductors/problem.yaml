name: Conductors
source: Konduktorzy, Potyczki Algorytmiczne 2013
uuid: b83e90a4-15c9-4d72-a6f1-7c0d5e2b94c3
limits: {time_limit: 1, memory: 128}
