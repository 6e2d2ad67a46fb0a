/* Verdict: wrong_answer (earns nothing)
 * Thinks that a dagger thrown at the moment of arrival still kills. */
#include <stdio.h>

enum { MOST = 200000 };
static int shield[MOST + 1], seconds[MOST + 1];
static int back[MOST + 1]; /* itself on a shield or at 0; else some earlier position */

static int last_shield(int position) {
    while (back[position] != position) position = back[position] = back[back[position]];
    return position;
}

static int least_seconds(int length, int period) {
    int at = 0;
    int time = 0;
    while (length - at >= period) {
        int next = last_shield(at + period);
        if (next == at) return -1;
        at = next;
        time += period;
    }
    return time + length - at;
}

int main(void) {
    int length, levels;
    if (scanf("%d %d", &length, &levels) != 2) return 1;
    for (int position = 1; position <= length; position++) back[position] = position - 1;
    for (int level = 1; level <= levels; level++) {
        if (scanf("%d", &shield[level]) != 1) return 1;
        back[shield[level]] = shield[level];
    }
    for (int level = levels; level >= 1; level--) {
        seconds[level] = least_seconds(length, level);
        back[shield[level]] = shield[level] - 1;
    }
    for (int level = 1; level <= levels; level++) printf("%d\n", seconds[level]);
    return 0;
}
