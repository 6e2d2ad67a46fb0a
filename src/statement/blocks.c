/* Turns a format block into lines and items. Lines around a line of dots are rows. */
#include "statement/block_lines.h"
#include "statement/shaping.h"

enum { MOST_LINES_IN_A_ROW = 4 };

/* The lines from `first` to `last` are rows of `period` lines each. */
struct rows {
    int first;
    int last;
    int period;
};

static bool are_alike(const struct block *block, int one, int other) {
    if (one < 0 || other >= block->lines) return false;
    const struct block_line *line = &block->line[one];
    const struct block_line *twin = &block->line[other];
    if (line->fields == 0 || line->fields != twin->fields) return false;
    for (int i = 0; i < line->fields; i++) {
        const char *name = line->field[i].name;
        const char *twin_name = twin->field[i].name;
        if (!name || !twin_name || !string_is(name, twin_name)) return false;
    }
    return true;
}

static bool rows_are_alike(const struct block *block, int one, int other, int period) {
    for (int i = 0; i < period; i++)
        if (!are_alike(block, one + i, other + i)) return false;
    return true;
}

/* The period is 0 if the dots stand between nothing alike. */
static struct rows rows_around(const struct block *block, int dots, int earliest) {
    for (int period = 1; period <= MOST_LINES_IN_A_ROW && dots - period >= earliest; period++) {
        struct rows rows = {dots - period, dots + 1, period};
        if (!rows_are_alike(block, rows.first, rows.last, period)) continue;
        while (rows.first - period >= earliest &&
               rows_are_alike(block, rows.first - period, rows.first, period))
            rows.first -= period;
        while (rows_are_alike(block, rows.last, rows.last + period, period)) rows.last += period;
        return rows;
    }
    return (struct rows){0};
}

static const char *count_between(const struct shaping *shaping, const char *first,
                                 const char *last) {
    if (string_is(first, "1")) return last;
    return reword(shaping->facts->sentences->wording, "count",
                  string_format(shaping->facts->arena, "%s+1-%s", last, first));
}

/* By the first field that is numbered; NULL if none is. */
static const char *count_rows(const struct shaping *shaping, const struct block *block,
                              struct rows rows) {
    const struct block_line *first = &block->line[rows.first];
    for (int i = 0; i < first->fields; i++) {
        const char *last = block->line[rows.last].field[i].row;
        if (*first->field[i].row && *last) return count_between(shaping, first->field[i].row, last);
    }
    return NULL;
}

/* In rows, a count such as K_1 is each row's own. */
static const char *count_elements(const struct shaping *shaping, const struct block_field *field,
                                  bool is_in_rows) {
    const char *last = field->last;
    if (is_in_rows && is_lone_variable(last) && strchr(last, '['))
        last = string_format(shaping->facts->arena, "%.*s[@i]", (int)strcspn(last, "["), last);
    return count_between(shaping, field->first, last);
}

static void add_field(struct shaping *shaping, const struct block_field *field, bool is_in_rows) {
    struct item *item = add_item(shaping);
    item->name = field->name;
    item->constant = field->constant;
    item->is_word = field->is_word;
    item->is_indexed = is_in_rows || field->first;
    const char *second_index = strchr(field->row, ',');
    bool is_one_of_several = second_index || (*field->row && !is_in_rows && !shaping->line->owner);
    if (is_one_of_several && !field->first)
        item->subscript = second_index && is_in_rows
                              ? string_format(shaping->facts->arena, "@i%s", second_index)
                              : field->row;
    if (!field->first) return;
    *(field->is_word ? &item->length : &item->count) = count_elements(shaping, field, is_in_rows);
    if (!string_is(field->first, "1")) item->first_index = field->first;
}

static void add_fields(struct shaping *shaping, const struct block_line *line, int first,
                       bool is_in_rows) {
    for (int i = first; i < line->fields; i++) add_field(shaping, &line->field[i], is_in_rows);
}

static void begin_blocks(struct shaping *shaping, const char *count) {
    shaping->blocks = count;
    shaping->block = "case";
    shaping->awaits_block = true;
}

/* Rows such as query_1 are described by a later block. */
static void add_rows(struct shaping *shaping, const struct block *block, struct rows rows) {
    const struct block_line *first = &block->line[rows.first];
    const char *count = count_rows(shaping, block, rows);
    const char *stands_for =
        look_up(shaping->facts->sentences->wording, "placeholder", first->field->name);
    if (rows.period > 1 || (stands_for && string_is(stands_for, "case"))) {
        begin_blocks(shaping, count);
        for (int i = 0; i < rows.period && !stands_for; i++) {
            begin_line(shaping);
            add_fields(shaping, first + i, 0, true);
        }
        if (!stands_for) shaping->line->closes_block = true;
        return;
    }
    begin_line(shaping);
    shaping->line->has_rows = true;
    shaping->line->rows = count;
    if (!stands_for) add_fields(shaping, first, 0, true);
    if (!string_is(first->field->row, "1") && is_one_digit(first->field->row))
        shaping->line->first_row = first->field->row;
}

static void add_line(struct shaping *shaping, const struct block_line *line) {
    if (line->fields == 0) return;
    const char *tag = line->field->constant;
    if (tag && begin_choice(shaping, tag)) {
        add_fields(shaping, line, 1, false);
        return;
    }
    if (tag) return;
    bool describes_rows = is_empty(shaping) && shaping->line->has_rows;
    if (!describes_rows) begin_line(shaping);
    add_fields(shaping, line, 0, describes_rows);
}

void read_block(struct shaping *shaping, const char *text) {
    struct block *block = FFWD_TAKE(shaping->facts->arena, struct block, 1);
    if (!block) return;
    parse_block(block, shaping->facts->arena, text);
    shaping->facts->is_cut |= block->is_cut;
    shaping->facts->of[shaping->sentence].declares = true;
    shaping->has_noun = false;
    int next = 0;
    for (int dots = 0; dots < block->lines; dots++) {
        if (block->line[dots].fields > 0) continue;
        struct rows rows = rows_around(block, dots, next);
        shaping->facts->of[shaping->sentence].is_unused |= rows.period == 0;
        if (rows.period == 0) continue;
        while (next < rows.first) add_line(shaping, &block->line[next++]);
        add_rows(shaping, block, rows);
        next = rows.last + rows.period;
    }
    while (next < block->lines) add_line(shaping, &block->line[next++]);
}
