/* challenge CASE < INPUT: fails, with status 1, where that case of the Shrinking Challenge does.
 * The input is one list, or for the last two cases several, each after its length. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST = 1 << 20 };
static long long value[MOST];
static int count;

static long long next_number(void) {
    long long number;
    if (scanf("%lld", &number) != 1) exit(2);
    return number;
}

/* Appends a list, and returns its sum with wrap-around in 16 bits. */
static int16_t read_list(void) {
    uint16_t sum = 0;
    for (long long left = next_number(); left > 0 && count < MOST; left--)
        sum = (uint16_t)(sum + (uint16_t)(value[count++] = next_number()));
    return (int16_t)sum;
}

static bool breaks_bound(void) {
    uint16_t total = 0;
    for (int list = 0; list < 5; list++) {
        int16_t sum = read_list();
        if (sum >= 256) return false;
        total = (uint16_t)(total + (uint16_t)sum);
    }
    return (int16_t)total >= 1280;
}

static bool has_five_distinct(void) {
    for (long long lists = next_number(); lists > 0; lists--) read_list();
    int distinct = 0;
    for (int i = 0; i < count && distinct < 5; i++) {
        int seen = 0;
        while (seen < distinct && value[seen] != value[i]) seen++;
        if (seen == distinct) value[distinct++] = value[i];
    }
    return distinct == 5;
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    if (strcmp(argv[1], "creep") == 0) return next_number() > 250000;
    if (strcmp(argv[1], "bound5") == 0) return breaks_bound();
    if (strcmp(argv[1], "union") == 0) return has_five_distinct();
    read_list();
    for (int i = 0; i < count; i++)
        if (strcmp(argv[1], "reverse") == 0 ? value[i] != value[count - 1 - i] : value[i] >= 900)
            return 1;
    return 0;
}
