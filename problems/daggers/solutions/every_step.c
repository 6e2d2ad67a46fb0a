/* Verdict: time_limit_exceeded (earns small)
 * Walks the whole track in every level, which is quadratic. */
#include <stdio.h>

static char is_shield[200001];

static int least_seconds(int length, int period) {
    int at = 0;
    int time = 0;
    while (length - at > period) {
        int next = at;
        for (int position = at + 1; position <= at + period; position++)
            if (is_shield[position]) next = position;
        if (next == at) return -1;
        at = next;
        time += period;
    }
    return time + length - at;
}

int main(void) {
    int length, levels, shield;
    if (scanf("%d %d", &length, &levels) != 2) return 1;
    for (int level = 1; level <= levels && scanf("%d", &shield) == 1; level++) {
        is_shield[shield] = 1;
        printf("%d\n", least_seconds(length, level));
    }
    return 0;
}
