/* Reads the marks of the Input section in order, and from them builds the lines and their items. */
#include "statement/shaping.h"

#include <stdlib.h>

static void take_line(struct shaping *shaping, struct mark mark) {
    (void)mark;
    struct line *line = shaping->line;
    bool restates_rows = line && line->has_rows && shaping->rows_sentence == shaping->sentence;
    if (restates_rows && !shaping->awaits_block) return;
    if (line && line->owner) return;
    begin_line(shaping);
}

static void take_rows(struct shaping *shaping, struct mark mark) {
    struct line *line = shaping->line;
    bool is_same = line && line->has_rows && line->rows && string_is(line->rows, mark.argument);
    bool gives_count = line && line->has_rows && !line->rows;
    bool is_said_again =
        is_same && (is_empty(shaping) || shaping->rows_sentence == shaping->sentence);
    if (!is_said_again && !gives_count) begin_line(shaping);
    shaping->line->has_rows = true;
    shaping->line->rows = *mark.argument ? mark.argument : NULL;
    shaping->rows_sentence = shaping->sentence;
}

/* "Each line" goes on with the open rows, if there are any. */
static void take_row(struct shaping *shaping, struct mark mark) {
    struct line *line = shaping->line;
    if (line && (line->owner ||
                 (!line->has_rows && line->sentence == shaping->sentence && !is_empty(shaping))))
        return;
    if (!line || !line->has_rows) take_rows(shaping, mark);
    shaping->line->is_said_of_each = is_empty(shaping);
    shaping->rows_sentence = shaping->sentence;
    shaping->is_in_gloss = !is_empty(shaping);
    shaping->facts->of[shaping->sentence].declares = true;
}

static void take_block(struct shaping *shaping, struct mark mark) {
    if (shaping->block && string_is(shaping->block, mark.argument)) return;
    if (shaping->facts->items == 0 && !shaping->has_noun) return;
    shaping->block = mark.argument;
    shaping->awaits_block = true;
}

static void take_cases(struct shaping *shaping, struct mark mark) {
    if (!last_item(shaping) && shaping->line) add_awaited_item(shaping);
    struct item *count = last_item(shaping);
    if (!count || shaping->block || items_on(shaping->facts, shaping->line) > 1) return;
    if (!count->name) count->name = "t";
    count->least = "1";
    shaping->blocks = string_format(shaping->facts->arena, "@%s", count->name);
    mark.argument = "case";
    take_block(shaping, mark);
}

static void take_many(struct shaping *shaping, struct mark mark) {
    enum { MOST_NAMED = 12 };
    if (!shaping->line || shaping->is_in_gloss) return;
    char *end;
    long count = strtol(mark.argument, &end, 10);
    bool is_restated = last_item(shaping) && last_item(shaping)->sentence < shaping->sentence;
    if (is_restated && shaping->rows_sentence != shaping->sentence &&
        shaping->line->sentence < shaping->sentence) {
        struct item *last = last_item(shaping);
        if (!*end || (last->count && string_is(last->count, mark.argument))) return;
    }
    if (shaping->many) add_awaited_item(shaping);
    if (!*end && count <= MOST_NAMED)
        shaping->line->expected += (int)count;
    else
        shaping->many = mark.argument;
}

static void take_noun(struct shaping *shaping, struct mark mark) {
    if (!shaping->line && shaping->facts->lines == 0) begin_line(shaping);
    shaping->awaits_name = true;
    if (shaping->is_in_gloss) return;
    shaping->is_word = string_is(mark.name, "word");
    const struct item *last = last_item(shaping);
    if (!shaping->is_word && last && last->is_word) shaping->length = NULL;
    shaping->has_noun = true;
}

/* It is of the word that was just named, or else of the next item. */
static void take_length(struct shaping *shaping, struct mark mark) {
    shaping->facts->of[shaping->sentence].gave_fact = true;
    bool is_of_a_new_word = shaping->is_word && shaping->has_noun && !shaping->is_in_gloss;
    bool is_for_next =
        !last_item(shaping) || shaping->many || (is_of_a_new_word && !last_item(shaping)->is_word);
    if (is_for_next) {
        if (!shaping->is_in_gloss) shaping->length = mark.argument;
        return;
    }
    for (struct item *item = last_item(shaping);
         item >= shaping->facts->item && item->line == shaping->line; item--) {
        if (item->is_word && !item->length) item->length = mark.argument;
        if (item == shaping->facts->item) break;
    }
}

static void take_gloss(struct shaping *shaping, struct mark mark) {
    (void)mark;
    shaping->is_in_gloss = !is_empty(shaping) || shaping->has_noun;
}

/* As in "the count, followed by a letter c". */
static void end_gloss(struct shaping *shaping, struct mark mark) {
    (void)mark;
    if (shaping->line && shaping->line->owner) return;
    shaping->is_in_gloss = false;
}

static struct line *last_rows(struct facts *facts) {
    for (int i = facts->lines; i-- > 0;)
        if (!facts->line[i].owner) return &facts->line[i];
    return NULL;
}

bool begin_choice(struct shaping *shaping, const char *tag) {
    struct facts *facts = shaping->facts;
    struct line *owner = last_rows(facts);
    for (int i = 0; i < facts->items; i++)
        if (facts->item[i].constant && string_is(facts->item[i].constant, tag)) return false;
    if (!owner || facts->lines == MOST_LINES) return false;
    end_line(shaping);
    owner->choices++;
    shaping->line = &facts->line[facts->lines++];
    *shaping->line = (struct line){.owner = owner, .sentence = shaping->sentence};
    add_item(shaping)->constant = tag;
    facts->of[shaping->sentence].declares = true;
    return true;
}

/* As in {form 1 @l @r}, or {choice 1 @type} for "if the type is 1". */
static void take_choice(struct shaping *shaping, struct mark mark) {
    struct ffwd_arena *arena = shaping->facts->arena;
    const struct line *owner = last_rows(shaping->facts);
    const char *rest = mark.argument + strcspn(mark.argument, " ");
    bool is_form = string_is(mark.name, "form");
    if (!owner || (!is_form && !owner->has_rows)) return;
    if (!begin_choice(shaping,
                      string_format(arena, "%.*s", (int)(rest - mark.argument), mark.argument)))
        return;
    if (!is_form) return;
    while ((mark = next_mark(arena, &rest)).name)
        name_item(shaping, add_item(shaping), variable_at(arena, mark.argument));
    shaping->is_in_gloss = true;
}

static const struct {
    const char *name;
    void (*take)(struct shaping *shaping, struct mark mark);
} takers[] = {{"line", take_line},   {"rows", take_rows},   {"row", take_row},
              {"block", take_block}, {"cases", take_cases}, {"many", take_many},
              {"number", take_noun}, {"word", take_noun},   {"length", take_length},
              {"gloss", take_gloss}, {"form", take_choice}, {"choice", take_choice},
              {"then", end_gloss}};

/* A bound may name what the sentence has announced, as in "n integers (1 <= a_i <= n)". */
static bool bound_may_name(const struct shaping *shaping, struct mark mark, const char *rest) {
    if (!strchr(rest, '@')) return true;
    return shaping->many && is_running(mark.argument);
}

static void read_marks(struct shaping *shaping, const char *text) {
    struct facts *facts = shaping->facts;
    shaping->is_in_gloss = shaping->line && !is_empty(shaping);
    shaping->awaits_name = false;
    for (struct mark mark; (mark = next_mark(facts->arena, &text)).name;) {
        if (!mark.follows_closely) shaping->awaits_name = false;
        if (string_is(mark.name, "@")) take_variable(shaping, mark, text);
        if (string_is(mark.name, "bounded") && bound_may_name(shaping, mark, text))
            take_variable(shaping, mark, text);
        for (size_t i = 0; i < FFWD_COUNT(takers); i++)
            if (string_is(mark.name, takers[i].name)) takers[i].take(shaping, mark);
    }
    if (shaping->many || !last_item(shaping)) settle_announced(shaping);
}

/* Where the Input section has no forms of queries, the story may have. */
static void read_forms(struct shaping *shaping, const char *text) {
    for (struct mark mark; (mark = next_mark(shaping->facts->arena, &text)).name;)
        if (string_is(mark.name, "form")) take_choice(shaping, mark);
}

static struct item *latest_stated_item(struct facts *facts) {
    for (int i = facts->items; i-- > 0;)
        if (!facts->item[i].is_spare) return &facts->item[i];
    return NULL;
}

static void read_sentence(struct shaping *shaping, const struct sentence *sentence) {
    struct facts *facts = shaping->facts;
    const struct line *last = last_rows(facts);
    bool is_input = sentence->section == INPUT;
    facts->has_format_block |= sentence->is_block && facts->items == 0;
    if (sentence->is_block)
        read_block(shaping, sentence->marked);
    else if (is_input && !facts->has_format_block && facts->sentences->is_in_english)
        read_marks(shaping, sentence->marked);
    else if ((is_input || sentence->section == LEGEND) && last && last->has_rows)
        read_forms(shaping, sentence->marked);
}

void read_shape(struct facts *facts) {
    struct shaping shaping = {.facts = facts, .rows_sentence = -1};
    const struct sentences *sentences = facts->sentences;
    for (int i = 0; i < sentences->count; i++) {
        shaping.sentence = i;
        read_sentence(&shaping, &sentences->sentence[i]);
        facts->of[i].subject = latest_stated_item(facts);
    }
    shaping.sentence = MOST_SENTENCES - 1;
    end_line(&shaping);
    name_by_elimination(facts);
    if (facts->lines == MOST_LINES) return;
    shaping.line = &facts->line[facts->lines++]; /* one that only a sample may show */
    end_line(&shaping);
}
