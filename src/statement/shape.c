/* Reads the marks of the Input section in order, and from them builds the lines and their items. */
#include "statement/facts.h"

#include <stdlib.h>

struct shaping {
    struct facts *facts;
    int sentence;
    struct line *line;  /* the open one, or NULL */
    const char *many;   /* a count that waits for its item */
    const char *length; /* and a length */
    const char *block;  /* what the latest block repeats, such as "case" */
    const char *blocks; /* how often, where that was said */
    bool awaits_block;  /* the next line opens one */
    bool awaits_name;   /* a variable here would be a new item */
    bool is_word;       /* the next item is */
    bool has_noun;      /* such as "an integer", which no item answers to yet */
    bool is_in_gloss;
    int rows_sentence; /* the latest that spoke of the open line's rows */
};

static struct item *last_item(const struct shaping *shaping) {
    struct facts *facts = shaping->facts;
    struct item *last = facts->items > 0 ? &facts->item[facts->items - 1] : NULL;
    return last && last->line == shaping->line ? last : NULL;
}

static int items_on(const struct facts *facts, const struct line *line) {
    int count = 0;
    for (int i = 0; i < facts->items; i++) count += facts->item[i].line == line;
    return count;
}

/* As after "three integers a and b". */
static bool expects_more(const struct shaping *shaping) {
    return shaping->line->expected > items_on(shaping->facts, shaping->line);
}

static struct item *add_item(struct shaping *shaping) {
    struct facts *facts = shaping->facts;
    facts->is_cut |= facts->items == MOST_ITEMS;
    struct item *item =
        &facts->item[facts->is_cut && facts->items > 0 ? facts->items - 1 : facts->items++];
    *item = (struct item){.line = shaping->line, .sentence = shaping->sentence};
    item->starts_line = item == facts->item || item[-1].line != item->line;
    facts->of[shaping->sentence].gave_fact = true;
    return item;
}

static struct item *add_awaited_item(struct shaping *shaping) {
    struct item *item = add_item(shaping);
    item->count = shaping->many;
    item->is_word = shaping->is_word;
    item->length = shaping->length;
    if (shaping->length && !item->is_word && !item->count) item->count = shaping->length;
    shaping->many = NULL;
    shaping->has_noun = false;
    return item;
}

/* What was announced and never named is an item all the same. */
static void settle_announced(struct shaping *shaping) {
    struct line *line = shaping->line;
    if (!line) return;
    int named = items_on(shaping->facts, line);
    if (shaping->many || (shaping->has_noun && named == 0 && line->expected == 0)) {
        add_awaited_item(shaping);
    } else if (line->expected > 1 && named == 1 && last_item(shaping) &&
               !last_item(shaping)->count &&
               (last_item(shaping)->is_indexed || line->expected > 2)) {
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

static void end_line(struct shaping *shaping) {
    settle_announced(shaping);
    spread_over_rows(shaping);
    merge_rows_with_blocks(shaping->line);
    if (shaping->line && !shaping->line->owner) add_item(shaping)->is_spare = true;
    shaping->is_word = shaping->has_noun = shaping->is_in_gloss = false;
}

static bool is_empty(const struct shaping *shaping) {
    if (!shaping->line || shaping->many || shaping->line->expected > 0) return false;
    return items_on(shaping->facts, shaping->line) == 0 && shaping->line->choices == 0;
}

/* A line that has nothing yet was only announced, as in "each case has two lines". */
static void begin_line(struct shaping *shaping) {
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
    facts->of[shaping->sentence].is_descriptive = true;
}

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
    shaping->facts->of[shaping->sentence].is_descriptive = true;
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

static bool is_compared(const struct facts *facts, struct variable variable) {
    const struct sentences *sentences = facts->sentences;
    for (int i = 0; i < sentences->comparisons; i++) {
        const struct comparison_of_terms *terms = &sentences->comparison[i];
        if (sentences->sentence[terms->sentence].section == LEGEND) continue;
        const char *sides[] = {terms->left, terms->right};
        for (int side = 0; side < 2; side++) {
            const char *at =
                string_starts(sides[side], "abs(") ? sides[side] + strlen("abs(") : sides[side];
            if (*at != '@') continue;
            struct variable other = variable_at(facts->arena, at);
            bool is_alike = !*other.subscript == !*variable.subscript;
            if (is_alike && string_is(other.name, variable.name)) return true;
        }
    }
    return false;
}

/* A subscript is part of the name if it tells two items apart, as in x_1 and x_2. */
static void name_item(struct shaping *shaping, struct item *item, struct variable variable) {
    struct ffwd_arena *arena = shaping->facts->arena;
    const char *dots = strstr(variable.subscript, "..");
    item->name = variable.name;
    item->is_indexed = is_running(variable.subscript);
    const char *comma = strchr(variable.subscript, ',');
    bool ends_in_digit = comma && strspn(comma + 1, "0123456789") > 0;
    if (*variable.subscript && (!item->is_indexed || ends_in_digit) && !item->count)
        item->subscript = variable.subscript;
    const char *rows = item->line->rows;
    bool runs_over_rows = dots && rows && !comma && string_is(dots + 2, rows);
    if (!dots || runs_over_rows) return;
    const char *first =
        string_format(arena, "%.*s", (int)(dots - variable.subscript), variable.subscript);
    if (!string_is(first, "1")) item->first_index = first;
    if (item->is_word && (item->length || !item->count)) {
        if (!item->length) item->length = dots + 2;
        return;
    }
    if (item->count || !dots[2]) return;
    item->count = item->first_index ? string_format(arena, "%s+1-%s", dots + 2, first) : dots + 2;
    item->count = reword(shaping->facts->sentences->wording, "count", item->count);
    shaping->line->expected = 0;
}

/* The rows of an earlier line have ended, so their names are free again. */
static bool is_taken(struct shaping *shaping, struct variable variable, bool is_awaited) {
    for (int i = shaping->facts->items; i-- > 0;) {
        const struct item *item = &shaping->facts->item[i];
        if (!variable_names(variable, item)) continue;
        if (item->line != shaping->line && item->subscript && is_awaited && expects_more(shaping))
            continue;
        if (item->line == shaping->line || !is_awaited || shaping->is_in_gloss) return true;
        if (!item->line->has_rows && !item->line->owner && !item->count)
            return !*variable.subscript;
    }
    return false;
}

/* As nm is. */
static bool is_product(struct facts *facts, struct variable variable) {
    if (strlen(variable.name) != 2) return false;
    const char first[] = {variable.name[0], '\0'};
    return find_item(facts, (struct variable){first, ""}, 0) &&
           find_item(facts, (struct variable){variable.name + 1, ""}, 0);
}

/* As n is in "a string of n letters (1 <= n <= 50)". */
static bool is_length_of_last_word(const struct shaping *shaping, const char *term) {
    const struct item *last = last_item(shaping);
    if (last) return last->is_word && last->length && string_is(last->length, term);
    return shaping->is_word && shaping->length && string_is(shaping->length, term);
}

/* "Two integers" became one list, but a later sentence goes on to name each of them. */
static void name_one_by_one(struct shaping *shaping, struct item *list, const char *rest) {
    struct mark next = next_mark(shaping->facts->arena, &rest);
    if (!list->count || !is_one_digit(list->count)) return;
    if (!next.name || !next.follows_closely || !string_is(next.name, "@")) return;
    shaping->line->expected = *list->count - '0';
    list->count = NULL;
}

/* In a gloss, a variable is new only after its noun or before its bounds. */
static void take_variable(struct shaping *shaping, struct mark mark, const char *rest) {
    struct facts *facts = shaping->facts;
    struct variable variable = variable_at(facts->arena, mark.argument);
    bool is_a_run = strstr(variable.subscript, "..") && !shaping->is_in_gloss;
    bool is_awaited = (shaping->awaits_name || is_a_run) && string_is(mark.name, "@");
    if (!shaping->line || string_is(variable.name, "_")) return;
    if (is_taken(shaping, variable, is_awaited)) return;
    if (!is_awaited && is_product(facts, variable)) return;
    if (is_length_of_last_word(shaping, mark.argument)) return;
    bool is_plainly_new = is_awaited && !shaping->is_in_gloss;
    bool is_bounded = is_compared(facts, variable);
    bool is_index = !*variable.subscript && is_running(mark.argument) &&
                    !string_is(variable.name, "k") && !variable.name[1];
    if (is_index && (!is_plainly_new || shaping->many || !is_bounded)) return;
    struct item *item = last_item(shaping);
    bool names_last = item && !item->name && !item->constant;
    bool is_announced = shaping->many || (shaping->has_noun && !item) || expects_more(shaping);
    if (!item && shaping->line->has_rows && *variable.subscript) is_announced = true;
    const char *next = rest + strspn(rest, " (");
    bool precedes_bounds = string_starts(next, "{compared}");
    bool may_be_new =
        !shaping->is_in_gloss || is_awaited || precedes_bounds || !item || shaping->line->owner;
    bool is_named_here = (names_last || is_announced) &&
                         (is_bounded || !shaping->is_in_gloss || !item || item->count);
    if (!is_named_here && !is_plainly_new && !(is_bounded && may_be_new)) return;
    bool is_bounded_as_number = string_starts(next, "{compared}{bounded");
    if (!is_awaited && item && item->name && is_bounded_as_number) {
        shaping->is_word = false;
        shaping->length = NULL;
    }
    if (!names_last || shaping->many)
        item = add_awaited_item(shaping);
    else
        name_one_by_one(shaping, item, rest);
    name_item(shaping, item, variable);
    shaping->awaits_name = true;
}

static struct line *last_rows(struct facts *facts) {
    for (int i = facts->lines; i-- > 0;)
        if (!facts->line[i].owner) return &facts->line[i];
    return NULL;
}

static bool begin_choice(struct shaping *shaping, const char *tag) {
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
} takers[] = {{"line", take_line},     {"rows", take_rows},   {"row", take_row},
              {"block", take_block},   {"cases", take_cases}, {"many", take_many},
              {"number", take_noun},   {"word", take_noun},   {"named", take_noun},
              {"length", take_length}, {"gloss", take_gloss}, {"form", take_choice},
              {"choice", take_choice}, {"then", end_gloss}};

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

void read_shape(struct facts *facts) {
    struct shaping shaping = {.facts = facts, .rows_sentence = -1};
    const struct sentences *sentences = facts->sentences;
    for (int i = 0; i < sentences->count; i++) {
        const struct sentence *sentence = &sentences->sentence[i];
        const struct line *last = last_rows(facts);
        shaping.sentence = i;
        if (sentence->section == INPUT) read_marks(&shaping, sentence->marked);
        if (sentence->section == LEGEND && last && last->has_rows)
            read_forms(&shaping, sentence->marked);
        facts->of[i].subject = latest_stated_item(facts);
    }
    shaping.sentence = MOST_SENTENCES - 1;
    end_line(&shaping);
    if (facts->lines == MOST_LINES) return;
    shaping.line = &facts->line[facts->lines++]; /* one that only a sample may show */
    end_line(&shaping);
}
