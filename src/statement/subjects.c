/* Finds the item that a mark speaks of. */
#include "statement/claiming.h"

bool has_several_values(const struct item *item) {
    return is_stated(item) && (item->count || item->line->has_rows);
}

bool is_a_word(const struct item *item) {
    return item->is_word;
}

bool starts_row(const struct item *item) {
    return is_stated(item) && item->line->has_rows && item->starts_line;
}

bool starts_edge(const struct item *item) {
    if (!starts_row(item) || item->is_word) return false;
    return item->count ? string_is(item->count, "2")
                       : is_stated(item + 1) && item[1].line == item->line;
}

bool may_be_tree(const struct claiming *claiming, const struct item *item) {
    const char *count = starts_row(item) ? item->line->rows : item->count;
    return count && look_up(claiming->facts->sentences->wording, "one less", count);
}

struct item *find_tree(const struct claiming *claiming) {
    struct facts *facts = claiming->facts;
    struct item *found = NULL;
    for (struct item *item = facts->item; item < facts->item + facts->items; item++) {
        bool is_nearer = !claiming->is_story && item->sentence <= claiming->sentence;
        if (found && starts_edge(found) && !starts_edge(item)) continue;
        if (may_be_tree(claiming, item) && (!found || is_nearer)) found = item;
    }
    return found;
}

static struct item *item_of(const struct claiming *claiming, struct mark mark) {
    struct facts *facts = claiming->facts;
    return find_item(facts, variable_at(facts->arena, mark.argument), claiming->sentence);
}

static struct item *named_later(const struct claiming *claiming, const char *rest, item_test *suits,
                                bool *is_close) {
    *is_close = true;
    for (struct mark mark; (mark = next_mark(claiming->facts->arena, &rest)).name;) {
        *is_close &= mark.follows_closely && !string_is(mark.name, "gloss");
        struct item *item = string_is(mark.name, "@") ? item_of(claiming, mark) : NULL;
        if (item && suits(item)) return item;
    }
    return NULL;
}

/* The story comes before them all, and a graph's edges before any queries. */
static struct item *latest_that_suits(const struct claiming *claiming, item_test *suits) {
    struct facts *facts = claiming->facts;
    bool takes_first = claiming->is_story || suits == starts_edge;
    struct item *latest = NULL;
    for (struct item *item = facts->item; item < facts->item + facts->items; item++) {
        if (!suits(item)) continue;
        if (!latest || (!takes_first && item->sentence <= claiming->sentence)) latest = item;
    }
    return latest;
}

struct item *item_for_mark(const struct claiming *claiming, const char *rest, item_test *suits) {
    bool is_close;
    struct item *later = named_later(claiming, rest, suits, &is_close);
    if (later && is_close) return later;
    if (claiming->named && suits(claiming->named)) return claiming->named;
    return later ? later : latest_that_suits(claiming, suits);
}

struct item *first_alike(const struct claiming *claiming, const char *rest) {
    bool ends_list = claiming->listed_count > 0 && string_starts(rest, " itself");
    return ends_list ? claiming->listed[0] : item_for_mark(claiming, rest, is_stated);
}

struct item *next_alike(const struct claiming *claiming, struct item *item) {
    for (int i = 0; i + 1 < claiming->listed_count; i++)
        if (claiming->listed[i] == item) return claiming->listed[i + 1];
    struct item *next = item + 1;
    if (next == claiming->facts->item + claiming->facts->items || !is_stated(next)) return NULL;
    bool is_declared_here = item->sentence == claiming->sentence && item != claiming->named;
    return is_declared_here && next->line == item->line ? next : NULL;
}

void note_named(struct claiming *claiming, struct mark mark) {
    struct item *item = item_of(claiming, mark);
    if (!item) return;
    claiming->named = item;
    bool goes_on = mark.follows_closely && string_is(mark.name, "@") && !claiming->list_has_ended;
    if (!goes_on) claiming->listed_count = 0;
    claiming->list_has_ended = false;
    for (int i = 0; i < claiming->listed_count; i++)
        if (claiming->listed[i] == item) return;
    if (claiming->listed_count < MOST_LISTED) claiming->listed[claiming->listed_count++] = item;
}
