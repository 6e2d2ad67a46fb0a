/* Reads what marks say of an item's own values. */
#include "statement/claiming.h"

#include <stdlib.h>

static bool is_a_tag(const struct item *item) {
    return item->constant;
}

static bool is_listed(const struct claiming *claiming, const struct item *item) {
    for (int i = 0; i < claiming->listed_count; i++)
        if (claiming->listed[i] == item) return true;
    return false;
}

static void add_letters(struct claiming *claiming, struct mark mark, const char *rest) {
    struct facts *facts = claiming->facts;
    struct item *word = item_for_mark(claiming, rest, is_a_word);
    if (!word && !claiming->is_story) word = facts->of[claiming->sentence].subject;
    if (!word) return;
    const char *letters = string_is(mark.argument, "space") ? " " : mark.argument;
    bool is_of_all =
        claiming->is_story || (word->sentence < claiming->sentence && !claiming->named);
    for (struct item *item = facts->item; item < facts->item + facts->items; item++) {
        bool is_known = claiming->is_story || item->sentence <= claiming->sentence;
        bool is_beside =
            item->line == word->line && (!claiming->named || word->sentence == claiming->sentence);
        bool shares =
            item->is_word && ((is_of_all && is_known) || is_beside || is_listed(claiming, item));
        if (item != word && !shares) continue;
        if (claiming->is_story && item->letters && *item->letters != '\n') continue;
        const char *before = item->letters ? item->letters : claiming->is_story ? "\n" : "";
        item->letters = string_format(facts->arena, "%s%s\n", before, letters);
    }
    facts->of[claiming->sentence].gave_fact = true;
}

static void add_remainder(struct claiming *claiming, const char *rest, const char *divisor,
                          const char *remainder) {
    const char *format = strpbrk(divisor, "+-*/") ? "@%s%%(%s)" : "@%s%%%s";
    for (struct item *item = first_alike(claiming, rest); item; item = next_alike(claiming, item))
        claim_comparison(
            claiming,
            string_format(claiming->facts->arena, format, item->name ? item->name : "_", divisor),
            EQUAL, remainder);
}

/* As in {among @s "red" or "blue"}. */
static void take_words(struct claiming *claiming, const char *argument, const char *rest) {
    (void)rest;
    struct facts *facts = claiming->facts;
    struct item *item = find_item(facts, variable_at(facts->arena, argument), claiming->sentence);
    facts->of[claiming->sentence].is_unused |= !item;
    if (!item) return;
    item->is_word = true;
    item->words = reword(facts->sentences->wording, "list of words", strchr(argument, '"'));
    facts->of[claiming->sentence].gave_fact = true;
}

static void take_even(struct claiming *claiming, const char *argument, const char *rest) {
    (void)argument;
    add_remainder(claiming, rest, "2", "0");
}

static void take_odd(struct claiming *claiming, const char *argument, const char *rest) {
    (void)argument;
    add_remainder(claiming, rest, "2", "1");
}

static void take_multiple(struct claiming *claiming, const char *divisor, const char *rest) {
    add_remainder(claiming, rest, divisor, "0");
}

/* A number among a list's, or a quoted letter among a word's. */
static void take_member(struct claiming *claiming, const char *member, const char *rest) {
    item_test *suits = *member == '"' ? is_a_word : has_several_values;
    add_claim(claiming, CLAIM_HAS, item_for_mark(claiming, rest, suits))->terms.right = member;
}

static void take_pool(struct claiming *claiming, const char *list, const char *rest) {
    add_claim(claiming, CLAIM_AMONG, item_for_mark(claiming, rest, is_stated))->terms.right = list;
}

static void take_some_choice(struct claiming *claiming, const char *tag, const char *rest) {
    struct item *item = item_for_mark(claiming, rest, is_a_tag);
    add_claim(claiming, CLAIM_SOME_CHOICE, item)->terms.right = tag;
}

/* The latest word is as long as the one before it. */
static void take_equal_lengths(struct claiming *claiming, const char *argument, const char *rest) {
    (void)argument;
    (void)rest;
    struct facts *facts = claiming->facts;
    struct item *latest = NULL;
    struct item *earlier = NULL;
    for (struct item *item = facts->item; item < facts->item + facts->items; item++) {
        if (!item->is_word || item->sentence > claiming->sentence) continue;
        earlier = latest;
        latest = item;
    }
    bool are_single = earlier && !has_several_values(earlier) && !has_several_values(latest);
    if (!are_single || !earlier->name) {
        facts->of[claiming->sentence].is_unused = true;
        return;
    }
    latest->length = string_format(facts->arena, "abs(@%s)", earlier->name);
    facts->of[claiming->sentence].gave_fact = true;
}

static void take_first_letters(struct claiming *claiming, const char *count, const char *rest) {
    struct item *word = item_for_mark(claiming, rest, is_a_word);
    if (word) word->first_letters = count;
}

static void take_least(struct claiming *claiming, const char *least, const char *rest) {
    struct item *item = item_for_mark(claiming, rest, is_stated);
    for (; item; item = next_alike(claiming, item)) item->least = least;
}

/* As in "c is a letter", of an item that came with no noun. */
static void take_spelled(struct claiming *claiming, const char *length, const char *rest) {
    (void)rest;
    for (int i = 0; i < claiming->listed_count; i++) {
        struct item *item = claiming->listed[i];
        if (item->is_word) continue;
        item->is_word = true;
        if (*length) item->length = length;
        claiming->facts->of[claiming->sentence].gave_fact = true;
    }
}

/* Where the sentence that declares a word does not give it. */
static void take_length(struct claiming *claiming, const char *length, const char *rest) {
    struct facts *facts = claiming->facts;
    if (facts->of[claiming->sentence].declares) return;
    struct item *word = item_for_mark(claiming, rest, is_a_word);
    if (word && !word->length) word->length = length;
    for (int i = 0; i < claiming->listed_count; i++)
        if (claiming->listed[i]->is_word && !claiming->listed[i]->length)
            claiming->listed[i]->length = length;
}

static void take_real(struct claiming *claiming, const char *argument, const char *rest) {
    (void)argument;
    struct item *item = item_for_mark(claiming, rest, is_stated);
    for (; item; item = next_alike(claiming, item)) item->is_real = true;
}

static void take_digits(struct claiming *claiming, const char *digits, const char *rest) {
    enum { MOST_DIGITS = 12 };
    struct facts *facts = claiming->facts;
    const struct item *meant = item_for_mark(claiming, rest, is_stated);
    for (struct item *item = facts->item; meant && item < facts->item + facts->items; item++)
        if (item == meant || (item->is_real && item->line == meant->line))
            item->digits = (int)FFWD_MIN(strtol(digits, NULL, 10), MOST_DIGITS);
    facts->of[claiming->sentence].gave_fact = true;
}

/* The story's own are believed only where it guarantees them. */
static const struct {
    const char *name;
    void (*take)(struct claiming *claiming, const char *argument, const char *rest);
} properties[] = {
    {"even", take_even},           {"odd", take_odd},          {"multiple", take_multiple},
    {"has", take_member},          {"some", take_some_choice}, {"equal", take_equal_lengths},
    {"first", take_first_letters}, {"least", take_least},      {"real", take_real},
    {"digits", take_digits},       {"spelled", take_spelled},  {"among", take_words},
    {"pool", take_pool},           {"length", take_length}};

void take_property(struct claiming *claiming, struct mark mark, const char *rest) {
    if (string_is(mark.name, "letters")) add_letters(claiming, mark, rest);
    for (size_t i = 0; claiming->is_firm && i < FFWD_COUNT(properties); i++)
        if (string_is(mark.name, properties[i].name))
            properties[i].take(claiming, mark.argument, rest);
}
