/* Decides whether a variable is a new item, and what its subscript says of that item. */
#include "statement/shaping.h"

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

static bool tells_items_apart(const char *subscript) {
    const char *comma = strchr(subscript, ',');
    if (comma && strspn(comma + 1, "0123456789") > 0) return true;
    return *subscript && !is_running(subscript);
}

/* A subscript such as 0..n-1 gives a list's count, or a word's length. */
static void take_run(struct shaping *shaping, struct item *item, const char *subscript) {
    struct ffwd_arena *arena = shaping->facts->arena;
    const char *dots = strstr(subscript, "..");
    const char *first = string_format(arena, "%.*s", (int)(dots - subscript), subscript);
    const char *last = dots + strlen("..");
    if (!string_is(first, "1")) item->first_index = first;
    const char *count = item->first_index ? string_format(arena, "%s+1-%s", last, first) : last;
    count = reword(shaping->facts->sentences->wording, "count", count);
    if (item->is_word && (item->length || !item->count)) {
        if (!item->length) item->length = count;
        return;
    }
    if (item->count || !*last) return;
    item->count = count;
    shaping->line->expected = 0;
}

/* As a_1, ..., a_n does on "the next n lines". */
static bool runs_over_rows(const struct shaping *shaping, const char *subscript) {
    const char *rows = shaping->line->rows;
    if (!rows || strchr(subscript, ',')) return false;
    return string_is(strstr(subscript, "..") + strlen(".."), rows);
}

/* A subscript is part of the name if it tells two items apart, as in x_1 and x_2. */
void name_item(struct shaping *shaping, struct item *item, struct variable variable) {
    item->name = variable.name;
    item->is_indexed = is_running(variable.subscript);
    if (tells_items_apart(variable.subscript) && !item->count) item->subscript = variable.subscript;
    if (strstr(variable.subscript, "..") && !runs_over_rows(shaping, variable.subscript))
        take_run(shaping, item, variable.subscript);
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

/* One place where a sentence has a variable. */
struct mention {
    struct variable variable;
    const char *term;
    const char *next; /* what follows it, past any bracket */
    bool is_awaited;  /* it comes right after its noun, or is a written-out list */
    bool is_bounded;  /* somewhere in the statement */
};

static bool is_plainly_new(const struct shaping *shaping, const struct mention *mention) {
    return mention->is_awaited && !shaping->is_in_gloss;
}

static bool is_only_an_index(const struct shaping *shaping, const struct mention *mention) {
    if (!string_is(mention->term, "@i") && !string_is(mention->term, "@j")) return false;
    return !is_plainly_new(shaping, mention) || shaping->many || !mention->is_bounded;
}

static bool is_something_else(struct shaping *shaping, const struct mention *mention) {
    if (string_is(mention->variable.name, "_")) return true;
    if (is_taken(shaping, mention->variable, mention->is_awaited)) return true;
    if (!mention->is_awaited && is_product(shaping->facts, mention->variable)) return true;
    return is_length_of_last_word(shaping, mention->term) || is_only_an_index(shaping, mention);
}

static bool lacks_name(const struct item *item) {
    return item && !item->name && !item->constant;
}

static bool is_name_wanted(const struct shaping *shaping, const struct mention *mention) {
    const struct item *last = last_item(shaping);
    if (lacks_name(last) || shaping->many || expects_more(shaping)) return true;
    if (last) return false;
    return shaping->has_noun || (shaping->line->has_rows && *mention->variable.subscript);
}

static bool names_what_was_announced(const struct shaping *shaping, const struct mention *mention) {
    const struct item *last = last_item(shaping);
    if (!is_name_wanted(shaping, mention)) return false;
    return mention->is_bounded || !shaping->is_in_gloss || !last || last->count;
}

/* In a gloss, a variable is new only after its noun or before its bounds. */
static bool is_new_by_its_bounds(const struct shaping *shaping, const struct mention *mention) {
    if (!mention->is_bounded) return false;
    if (!shaping->is_in_gloss || mention->is_awaited) return true;
    return string_starts(mention->next, "{compared}") || !last_item(shaping) ||
           shaping->line->owner;
}

/* As c is in "a string s and its cost c (1 <= c <= 9)". */
static bool is_number_after_word(const struct shaping *shaping, const struct mention *mention) {
    const struct item *last = last_item(shaping);
    if (mention->is_awaited || !last || !last->name) return false;
    return string_starts(mention->next, "{compared}{bounded");
}

/* The one indexed variable that is bounded and is no item; NULL if there are more. */
static const char *find_spare_name(struct facts *facts) {
    const struct sentences *sentences = facts->sentences;
    const char *spare = NULL;
    for (int i = 0; i < sentences->comparisons; i++) {
        const char *term = sentences->comparison[i].left;
        if (!is_lone_variable(term)) continue;
        struct variable variable = variable_at(facts->arena, term);
        if (!is_running(variable.subscript) || find_item(facts, variable, 0)) continue;
        if (spare && !string_is(spare, variable.name)) return NULL;
        spare = variable.name;
    }
    return spare;
}

void name_by_elimination(struct facts *facts) {
    struct item *nameless = NULL;
    for (struct item *item = facts->item; item < facts->item + facts->items; item++) {
        if (item->name || !is_stated(item)) continue;
        if (nameless) return;
        nameless = item;
    }
    if (!nameless || (!nameless->count && !nameless->line->has_rows)) return;
    nameless->name = find_spare_name(facts);
    nameless->is_indexed = nameless->name;
}

void take_variable(struct shaping *shaping, struct mark mark, const char *rest) {
    if (!shaping->line) return;
    struct variable variable = variable_at(shaping->facts->arena, mark.argument);
    bool is_a_run = strstr(variable.subscript, "..") && !shaping->is_in_gloss;
    struct mention mention = {.variable = variable,
                              .term = mark.argument,
                              .next = rest + strspn(rest, " ("),
                              .is_awaited =
                                  (shaping->awaits_name || is_a_run) && string_is(mark.name, "@"),
                              .is_bounded = is_compared(shaping->facts, variable)};
    if (is_something_else(shaping, &mention)) return;
    if (!is_plainly_new(shaping, &mention) && !names_what_was_announced(shaping, &mention) &&
        !is_new_by_its_bounds(shaping, &mention))
        return;
    if (is_number_after_word(shaping, &mention)) {
        shaping->is_word = false;
        shaping->length = NULL;
    }
    struct item *item = last_item(shaping);
    if (lacks_name(item) && !shaping->many)
        name_one_by_one(shaping, item, rest);
    else
        item = add_awaited_item(shaping);
    name_item(shaping, item, variable);
    shaping->awaits_name = true;
}
