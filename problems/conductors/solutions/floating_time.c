/* Verdict: wrong_answer (earns small)
 * Counts entries by dividing doubles, which cannot tell late times apart. */
#include <stdio.h>

enum { MOST = 100000 };
static int conductors;
static long long compartments, pace[MOST];
static long long next_number[MOST + 2]; /* for each moment of the window */

/* Stops once the train is full, before the sum can overflow. */
static long long entered_before(long long time) {
    long long sum = 0;
    for (int i = 0; i < conductors && sum < compartments; i++)
        sum += (long long)((double)(time + pace[i] - 1) / (double)pace[i]);
    return sum;
}

static long long time_of_last_entry(void) {
    long long low = 0;
    long long high = (compartments / conductors + 1) * MOST;
    while (high - low > 1) {
        long long middle = low + (high - low) / 2;
        if (entered_before(middle) < compartments)
            low = middle;
        else
            high = middle;
    }
    return low;
}

static long long first_entry(int conductor, long long from) {
    return (from + pace[conductor] - 1) / pace[conductor] * pace[conductor];
}

int main(void) {
    if (scanf("%lld %d", &compartments, &conductors) != 2) return 1;
    for (int i = 0; i < conductors; i++)
        if (scanf("%lld", &pace[i]) != 1) return 1;
    long long end = time_of_last_entry();
    long long from = end > MOST ? end - MOST : 0;

    next_number[0] = entered_before(from) + 1;
    for (int i = 0; i < conductors; i++)
        for (long long time = first_entry(i, from); time <= end; time += pace[i])
            next_number[time - from + 1]++;
    for (int moment = 1; moment <= MOST; moment++) next_number[moment] += next_number[moment - 1];

    for (int i = 0; i < conductors; i++) {
        long long last = 0;
        for (long long time = first_entry(i, from); time <= end; time += pace[i]) {
            long long number = next_number[time - from]++;
            if (number <= compartments) last = number;
        }
        printf("%lld%c", last, i + 1 < conductors ? ' ' : '\n');
    }
    return 0;
}
