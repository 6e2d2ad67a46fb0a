/* Verdict: time_limit_exceeded (earns small)
 * Hands out the compartments one by one. */
#include <stdio.h>

static long long pace[100000], free_at[100000], last[100000];

int main(void) {
    long long compartments;
    int conductors;
    if (scanf("%lld %d", &compartments, &conductors) != 2) return 1;
    for (int i = 0; i < conductors; i++)
        if (scanf("%lld", &pace[i]) != 1) return 1;
    for (long long compartment = 1; compartment <= compartments; compartment++) {
        int first = 0;
        for (int i = 1; i < conductors; i++)
            if (free_at[i] < free_at[first]) first = i;
        last[first] = compartment;
        free_at[first] += pace[first];
    }
    for (int i = 0; i < conductors; i++) printf("%lld%c", last[i], i + 1 < conductors ? ' ' : '\n');
    return 0;
}
