/* Draws a value that follows a pattern with the earlier ones of its column. */
#include "layout/generate/draw.h"

/* A choice that is the same for a whole pass, such as its period. */
static struct random choice_for_pass(const struct node_draw *own, uint64_t which) {
    struct random random = {own->pass_seed, false};
    random.state = random_word(&random) + which;
    return random;
}

/* From 1 to `most`, of any order of magnitude. */
static int64_t length_for_pass(const struct node_draw *own, int64_t most) {
    struct random random = choice_for_pass(own, 0);
    return random_magnitude(&random, 1, FFWD_MAX(most, 1));
}

/* Every other pass has one row that breaks the pattern. */
static bool is_the_exception(const struct node_draw *own, struct column_so_far column) {
    struct random random = choice_for_pass(own, 1);
    return random_between(&random, 0, 2 * column.rows - 1) == column.row;
}

static int64_t draw_freely(struct drawing *drawing, const struct node *field,
                           struct column_so_far column) {
    return draw_value(drawing, field, column.least, column.most);
}

static int64_t copy_row(struct drawing *drawing, const struct node *field,
                        struct column_so_far column, int64_t row) {
    bool is_known = row >= 0 && row < column.row;
    if (!is_known || is_the_exception(&drawing->node[field->id], column))
        return draw_freely(drawing, field, column);
    return column.value[row];
}

static int64_t draw_in_runs(struct drawing *drawing, const struct node *field,
                            struct column_so_far column) {
    int64_t usual_length = 1 + length_for_pass(&drawing->node[field->id], column.rows);
    bool goes_on = column.row > 0 && random_between(&drawing->random, 1, usual_length) > 1;
    if (goes_on) return column.value[column.row - 1];
    return random_word(&drawing->random) % 2 ? 0 : draw_freely(drawing, field, column);
}

/* The k-th commonest value is a quarter as common as the one before it. */
static int64_t draw_skewed(struct drawing *drawing, const struct node *field,
                           struct column_so_far column) {
    uint64_t rarity = 0;
    while (random_word(&drawing->random) % 4 == 0) rarity++;
    struct random random = choice_for_pass(&drawing->node[field->id], 2 + rarity);
    return random_between(&random, column.least, column.most);
}

static int64_t draw_in_progression(struct drawing *drawing, const struct node *field,
                                   struct column_so_far column) {
    const struct node_draw *own = &drawing->node[field->id];
    if (is_the_exception(own, column)) return draw_freely(drawing, field, column);
    struct random random = choice_for_pass(own, 2);
    wide span = (wide)column.most - column.least;
    wide step = length_for_pass(own, wide_clamp(span / column.rows));
    wide offset =
        random_between(&random, 0, wide_clamp(FFWD_MAX(span - step * (column.rows - 1), 0)));
    offset = (offset + step * column.row) % (span + 1);
    return (int64_t)(random_word(&random) % 2 ? column.least + offset : column.most - offset);
}

/* The whole range of a row's fields is cut into one slice for each row. The end of a range has that
 * of its start. */
static int64_t draw_in_slice(struct walk *walk, const struct node *field,
                             struct column_so_far column, int64_t slice) {
    struct drawing *drawing = walk->context;
    const struct node *start = drawing->node[field->id].range_start;
    int64_t whole_least = start ? walk->state[start->id].least : column.least;
    wide values = (wide)column.most - whole_least + 1;
    int64_t least = clamp_to(whole_least + values * slice / column.rows, column.least, column.most);
    int64_t most =
        clamp_to(whole_least + values * (slice + 1) / column.rows - 1, least, column.most);
    if (drawing->node[field->id].range_end) most = least + (int64_t)(((wide)most - least) / 2);
    return random_between(&drawing->random, least, most);
}

static int64_t draw_nested(struct walk *walk, const struct node *field,
                           struct column_so_far column) {
    struct drawing *drawing = walk->context;
    const struct node_draw *own = &drawing->node[field->id];
    if (own->range_start) {
        const struct node_state *start = &walk->state[own->range_start->id];
        return wide_clamp((wide)column.most - start->value + start->least);
    }
    if (!own->range_end) return draw_freely(drawing, field, column);
    return (int64_t)(column.least +
                     ((wide)column.most - column.least) * column.row / (2 * (wide)column.rows));
}

static int64_t draw_touching(struct walk *walk, const struct node *field,
                             struct column_so_far column) {
    struct drawing *drawing = walk->context;
    const struct node_draw *own = &drawing->node[field->id];
    if (own->range_start) return draw_in_slice(walk, field, column, column.row);
    if (!own->range_end) return draw_freely(drawing, field, column);
    if (column.row == 0) return column.least;
    return wide_clamp((wide)walk->state[own->range_end->id].value + (int)(own->pass_seed % 2));
}

/* Every field of a row copies the same one of the first rows. */
static int64_t draw_repeated(struct drawing *drawing, const struct node *field,
                             struct column_so_far column) {
    enum { MOST_ORIGINALS = 4 };
    uint64_t palette = drawing->node[field->sequence->id].palette;
    int64_t originals = 1 + (int64_t)(palette % MOST_ORIGINALS);
    if (column.row < originals) return draw_freely(drawing, field, column);
    struct random random = {palette + (uint64_t)column.row, false};
    return column.value[random_between(&random, 0, originals - 1)];
}

static int64_t follow_pattern(struct walk *walk, const struct node *field,
                              struct column_so_far column) {
    struct drawing *drawing = walk->context;
    const struct node_draw *own = &drawing->node[field->id];
    int64_t rows_after = column.rows - 1 - column.row;
    switch (own->pattern) {
    case PATTERN_RUNS: return draw_in_runs(drawing, field, column);
    case PATTERN_SKEWED: return draw_skewed(drawing, field, column);
    case PATTERN_PERIODIC:
        return copy_row(drawing, field, column,
                        column.row % (1 + length_for_pass(own, column.rows / 3)));
    case PATTERN_PALINDROME: return copy_row(drawing, field, column, rows_after);
    case PATTERN_HALVES:
        return copy_row(drawing, field, column, column.row - (column.rows + 1) / 2);
    case PATTERN_PROGRESSION: return draw_in_progression(drawing, field, column);
    case PATTERN_RISING: return draw_in_slice(walk, field, column, column.row);
    case PATTERN_FALLING: return draw_in_slice(walk, field, column, rows_after);
    case PATTERN_NESTED: return draw_nested(walk, field, column);
    case PATTERN_TOUCHING: return draw_touching(walk, field, column);
    default: return draw_repeated(drawing, field, column);
    }
}

/* A row that broke a rule leaves its pattern, unless that is what keeps the rows apart. */
int64_t draw_in_pattern(struct walk *walk, const struct node *field, struct column_so_far column) {
    struct drawing *drawing = walk->context;
    struct node_draw *own = &drawing->node[field->id];
    bool keeps_rows_apart = own->pattern == PATTERN_RISING || own->pattern == PATTERN_FALLING;
    if (own->pattern == PATTERN_NONE || (drawing->retrying > 0 && !keeps_rows_apart))
        return draw_freely(drawing, field, column);
    if (column.row == 0) own->pass_seed = random_word(&drawing->random);
    if (own->pattern >= PATTERN_BUCKETS)
        return clamp_to(draw_adversary(walk, field, column), column.least, column.most);
    return clamp_to(follow_pattern(walk, field, column), column.least, column.most);
}
