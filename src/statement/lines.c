/* Opens and closes the lines of the input, and adds their items. */
#include "statement/shaping.h"

struct item *last_item(const struct shaping *shaping) {
    struct facts *facts = shaping->facts;
    struct item *last = facts->items > 0 ? &facts->item[facts->items - 1] : NULL;
    return last && last->line == shaping->line ? last : NULL;
}

int items_on(const struct facts *facts, const struct line *line) {
    int count = 0;
    for (int i = 0; i < facts->items; i++) count += facts->item[i].line == line;
    return count;
}

bool expects_more(const struct shaping *shaping) {
    return shaping->line->expected > items_on(shaping->facts, shaping->line);
}

struct item *add_item(struct shaping *shaping) {
    struct facts *facts = shaping->facts;
    facts->is_cut |= facts->items == MOST_ITEMS;
    struct item *item =
        &facts->item[facts->is_cut && facts->items > 0 ? facts->items - 1 : facts->items++];
    *item = (struct item){.line = shaping->line, .sentence = shaping->sentence};
    item->starts_line = item == facts->item || item[-1].line != item->line;
    facts->of[shaping->sentence].gave_fact = true;
    return item;
}

struct item *add_awaited_item(struct shaping *shaping) {
    struct item *item = add_item(shaping);
    shaping->facts->of[shaping->sentence].declares = true;
    item->count = shaping->many;
    item->is_word = shaping->is_word;
    item->length = shaping->length;
    if (shaping->length && !item->is_word && !item->count) item->count = shaping->length;
    shaping->many = NULL;
    shaping->has_noun = false;
    return item;
}

/* As a_i does in "two integers a_i". */
static bool stands_for_all_expected(const struct shaping *shaping) {
    const struct item *last = last_item(shaping);
    if (shaping->line->expected < 2 || !last || last->count) return false;
    return last->is_indexed || shaping->line->expected > 2;
}

void settle_announced(struct shaping *shaping) {
    struct line *line = shaping->line;
    if (!line) return;
    int named = items_on(shaping->facts, line);
    if (shaping->many || (shaping->has_noun && named == 0 && line->expected == 0)) {
        add_awaited_item(shaping);
    } else if (named == 1 && stands_for_all_expected(shaping)) {
        last_item(shaping)->count = string_format(shaping->facts->arena, "%d", line->expected);
    } else if (named == 0 && line->expected > 0) {
        if (line->expected > 1)
            shaping->many = string_format(shaping->facts->arena, "%d", line->expected);
        add_awaited_item(shaping);
    }
    line->expected = 0;
    shaping->length = NULL;
}

/* "Two lines with the strings s and t" have one each. */
static void spread_over_rows(struct shaping *shaping) {
    struct line *line = shaping->line;
    const struct item *last = last_item(shaping);
    if (!line || !last || last->is_indexed || !line->rows || line->rows[1]) return;
    if (line->is_said_of_each || *line->rows - '0' != items_on(shaping->facts, line)) return;
    line->has_rows = false;
    line->rows = NULL;
    line->form = LINE_SPLIT;
}

/* "t test cases" and "t lines" may be the same thing. */
static void merge_rows_with_blocks(struct line *line) {
    if (!line || !line->blocks || !line->rows || !string_is(line->rows, line->blocks)) return;
    line->has_rows = false;
    line->rows = NULL;
}

void end_line(struct shaping *shaping) {
    settle_announced(shaping);
    spread_over_rows(shaping);
    merge_rows_with_blocks(shaping->line);
    if (shaping->line && !shaping->line->owner) add_item(shaping)->is_spare = true;
    shaping->is_word = shaping->has_noun = shaping->is_in_gloss = false;
}

bool is_empty(const struct shaping *shaping) {
    if (!shaping->line || shaping->many || shaping->line->expected > 0) return false;
    return items_on(shaping->facts, shaping->line) == 0 && shaping->line->choices == 0;
}

void begin_line(struct shaping *shaping) {
    struct facts *facts = shaping->facts;
    if (is_empty(shaping) && !shaping->has_noun) {
        bool counts_blocks = shaping->line->rows && strchr(shaping->line->rows, '@');
        if (counts_blocks && !shaping->blocks && !strchr(shaping->line->rows, '*'))
            shaping->blocks = shaping->line->rows;
    } else {
        end_line(shaping);
        facts->is_cut |= facts->lines == MOST_LINES;
        if (facts->lines < MOST_LINES) facts->lines++;
        shaping->line = &facts->line[facts->lines - 1];
    }
    struct line *line = shaping->line;
    *line = (struct line){
        .sentence = shaping->sentence, .opens_block = line->opens_block, .blocks = line->blocks};
    if (shaping->awaits_block && line > facts->line) {
        line->opens_block = true;
        line->blocks = shaping->blocks;
        shaping->blocks = NULL;
        shaping->awaits_block = false;
    }
    shaping->awaits_name = true;
    shaping->is_in_gloss = false;
    facts->of[shaping->sentence].declares = true;
}
