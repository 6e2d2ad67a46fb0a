/* With the bounds 0, 5, 6 and 13, words up to 15 and the shift 2, the table is 0, 0, 2, 2. For the
 * word 7 it says to start at bound 0, and three of the 16 from there are at most 7. */
#include "engines/shuffler/finder.h"

/* Returns how many it kept. */
static size_t thin_out(int64_t *kept, const int64_t *word, size_t count, size_t stride,
                       int64_t mask) {
    size_t length = (count + stride - 1) / stride;
    for (size_t i = 0; i < length; i++) kept[i] = word[i * stride] & mask;
    for (size_t i = length; i < length + FFWD_FANOUT; i++) kept[i] = INT64_MAX;
    return length;
}

void ffwd_finder_fill(struct ffwd_finder *finder, const struct ffwd_orbits *orbits, uint32_t from,
                      uint32_t end, uint32_t stride) {
    const int64_t *word = orbits->birth.word;
    int64_t window_bits = ~ffwd_place_mask(orbits->birth);
    size_t bounds = thin_out(finder->bound, word + from, end - from, stride, window_bits);
    size_t kept = thin_out(finder->every_16th, finder->bound, bounds, FFWD_FANOUT, -1);
    thin_out(finder->every_256th, finder->every_16th, kept, FFWD_FANOUT, -1);

    int64_t span = word[FFWD_MIN(end, orbits->count - 1)] - finder->bound[0];
    int64_t most_cells = (int64_t)FFWD_MIN(8 * bounds, FFWD_COUNT(finder->start) / 2);
    finder->shift = 0;
    while (span >> finder->shift >= most_cells) finder->shift++;
    size_t cells = (size_t)(span >> finder->shift) + 2;
    memset(finder->start, 0, cells * sizeof *finder->start);
    for (size_t i = 1; i < bounds; i++)
        finder->start[((finder->bound[i] - finder->bound[0]) >> finder->shift) + 1] = (uint16_t)i;
    for (size_t i = 1; i < cells; i++)
        finder->start[i] = FFWD_MAX(finder->start[i], finder->start[i - 1]);
}
