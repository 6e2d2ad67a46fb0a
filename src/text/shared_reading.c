/* Each thread reads and converts a slice of the source, and in its turn learns where the numbers
 * go. The first slice with anything odd, or with the end of the list, stops them all. The careful
 * reader goes on from there, so no message depends on the threads. */
#include "text/numbers.h"
#include "text/turns.h"

#include <stdlib.h>

enum { SLICE = 64 << 10, OVERLAP = 64, MOST_NUMBERS = (SLICE + OVERLAP) / 2 + 8 };

struct scratch {
    int64_t value[MOST_NUMBERS];
    char text[PLAIN_MARGIN + SLICE + OVERLAP + PLAIN_MARGIN];
};

struct reading {
    struct source source;
    int64_t start;
    struct plain_run *run;
    int64_t reached;
    struct turns turns;
    atomic_bool stopped;
    struct scratch *scratch;
};

/* Slices meet at the first blank that directly follows a digit. Returns 0 if none is near. */
static size_t find_seam(const char *text, size_t from) {
    for (size_t at = from + 1; at < from + OVERLAP; at++)
        if (is_plain_blank(text[at]) && is_digit(text[at - 1])) return at;
    return 0;
}

/* Returns the offset at which the slice ends, or -1 unless all of it is plain. */
static int64_t convert_slice(const struct reading *reading, size_t slice, char *text,
                             struct plain_run *run) {
    int64_t offset = reading->start + (int64_t)slice * SLICE;
    if (reading->source.read(&reading->source, offset, text, SLICE + OVERLAP) != SLICE + OVERLAP)
        return -1;
    size_t end = find_seam(text, SLICE);
    if (end == 0) return -1;
    memset(text + end + 1, 0, PLAIN_MARGIN);
    run->text = text + (slice > 0 ? find_seam(text, 0) : 0);
    ffwd_for_text()->read_plain(run);
    return run->text == text + end ? offset + (int64_t)end : -1;
}

static void read_slices(void *context, struct ffwd_part part) {
    struct reading *reading = context;
    struct scratch *scratch = &reading->scratch[part.number];
    struct plain_run *whole = reading->run;
    struct numbers into = whole->into;
    struct numbers own = {into.narrow ? (uint32_t *)scratch->value : NULL, scratch->value};
    while (!atomic_load(&reading->stopped)) {
        size_t slice = turns_take(&reading->turns);
        struct plain_run run = {NULL, whole->least, whole->most, own, 0, MOST_NUMBERS};
        int64_t end = convert_slice(reading, slice, scratch->text + PLAIN_MARGIN, &run);
        turns_wait(&reading->turns, slice);
        size_t first = whole->done;
        bool kept = !atomic_load(&reading->stopped) && end >= 0 && run.done <= whole->count - first;
        if (kept) {
            whole->done += run.done;
            reading->reached = end;
        } else {
            atomic_store(&reading->stopped, true);
        }
        turns_pass(&reading->turns);
        if (kept && into.narrow)
            memcpy(into.narrow + first, own.narrow, run.done * sizeof *into.narrow);
        if (kept && !into.narrow) memcpy(into.wide + first, own.wide, run.done * sizeof *into.wide);
    }
}

int64_t numbers_read_shared(struct source source, int64_t offset, struct plain_run *run,
                            int parts) {
    struct reading reading = {.source = source, .start = offset, .run = run, .reached = offset};
    reading.scratch = calloc((size_t)parts, sizeof *reading.scratch);
    if (reading.scratch) ffwd_parallel_for(parts, read_slices, &reading);
    free(reading.scratch);
    return reading.reached;
}
