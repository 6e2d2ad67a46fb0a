/* Verdict: wrong_answer (earns nothing)
 * Measures each gap from the key entry before, not from the start of its window. */
#include <stdio.h>

enum { MOST = 1 << 17 };
static int orbits, tree[MOST + 1], offset[MOST], place[MOST];
static int first_query[MOST + 1], next_query[MOST + 1]; /* lists by width, of queries from 1 */
static long long key[MOST], born[MOST], query[MOST + 1], answer[MOST + 1];

static void add(int slot, int change) {
    for (slot++; slot <= MOST; slot += slot & -slot) tree[slot] += change;
}

static int count_below(int slot) {
    int count = 0;
    for (; slot > 0; slot -= slot & -slot) count += tree[slot];
    return count;
}

static int slot_of_rank(int rank) {
    int slot = 0;
    for (int step = MOST / 2; step > 0; step /= 2)
        if (tree[slot + step] <= rank) rank -= tree[slot += step];
    return slot;
}

static int width_of(long long window) {
    int width = 0;
    for (int step = MOST / 2; step > 0; step /= 2)
        if (width + step <= orbits && born[width + step - 1] <= window) width += step;
    return width;
}

int main(void) {
    int queries;
    if (scanf("%d %d", &orbits, &queries) != 2) return 1;
    for (int i = 0; i < orbits; i++) {
        if (scanf("%lld", &key[i]) != 1) return 1;
        add(i, 1);
        if (i == 0) continue;
        long long distance = key[i] - key[i - 1];
        born[i] = born[i - 1] + distance / i;
        offset[i] = (int)(distance % i);
    }
    for (int i = orbits - 1; i >= 0; i--) add(place[i] = slot_of_rank(offset[i]), -1);

    for (int j = 1; j <= queries; j++) {
        if (scanf("%lld", &query[j]) != 1) return 1;
        long long window = born[query[j] % orbits] + query[j] / orbits;
        int width = width_of(window);
        answer[j] = key[width - 1] - offset[width - 1] + (window - born[width - 1]) * width;
        next_query[j] = first_query[width];
        first_query[width] = j;
    }
    for (int width = 1; width <= orbits; width++) {
        add(place[width - 1], 1);
        for (int j = first_query[width]; j; j = next_query[j])
            answer[j] += count_below(place[query[j] % orbits]);
    }
    for (int j = 1; j <= queries; j++) printf("%lld\n", answer[j]);
    return 0;
}
