/* Verdict: time_limit_exceeded (earns small)
 * Follows each query from key entry to key entry, which is quadratic. */
#include <stdio.h>

static long long key[100000];

int main(void) {
    int orbits, queries;
    long long query;
    if (scanf("%d %d", &orbits, &queries) != 2) return 1;
    for (int i = 0; i < orbits; i++)
        if (scanf("%lld", &key[i]) != 1) return 1;
    while (queries-- > 0 && scanf("%lld", &query) == 1) {
        long long value = key[query % orbits];
        long long rounds = query / orbits;
        /* A round adds `passed` for as long as that stays short of the next key entry. */
        for (int passed = 1; rounds > 0; passed++) {
            long long steps = passed < orbits ? (key[passed] - value - 1) / passed : rounds;
            if (steps <= 0) continue;
            if (steps > rounds) steps = rounds;
            value += steps * passed;
            rounds -= steps;
        }
        printf("%lld\n", value);
    }
    return 0;
}
