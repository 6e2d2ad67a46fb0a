/* Works out an item's range from the comparisons, and a word's letters. */
#include "statement/draft.h"

#include <stdlib.h>

enum { LONGEST_CHAIN = 5, MOST_STEPS = 20, DIGITS_IN_ALL = 18 };

struct claim *use_claim(struct draft *draft, enum claim_kind kind, const struct item *item) {
    struct claim *found = NULL;
    for (int i = 0; i < draft->facts->claims; i++) {
        struct claim *claim = &draft->facts->claim[i];
        if (claim->kind != kind || claim->item != item || !claim->is_adopted) continue;
        claim->is_used = true;
        found = claim;
    }
    return found;
}

bool is_read_as_word(const struct item *item) {
    return item->form == AS_WORD || item->form == AS_SPACED_LETTERS;
}

struct bounding {
    struct draft *draft;
    const struct item *item;
    bool is_high;
    bool takes_story; /* for want of anything better */
    bool follows_chains;
    int group;      /* whose bounds count; 0 for those of all tests */
    int steps_left; /* along them, since they may branch */
    struct strings bounds;
};

/* Whether the term is each value of the item. @_ is each item on its line that has no bound. */
static bool stands_for(struct draft *draft, const char *term, int sentence,
                       const struct item *item) {
    if (!is_lone_variable(term)) return false;
    struct variable variable = variable_at(&draft->arena, term);
    const struct item *meant = find_item(draft->facts, variable, sentence);
    if (string_is(variable.name, "_")) {
        bool is_of_all_words = meant && item->is_word && meant->is_word &&
                               meant->sentence < sentence && item->sentence < sentence;
        return meant && (meant->line == item->line || is_of_all_words);
    }
    if (!meant || !variable_names(variable, item)) return false;
    if (*variable.subscript && !item->subscript && !is_running(variable.subscript)) return false;
    if (strchr(variable.subscript, '+') ||
        (strchr(variable.subscript, '-') && !strstr(variable.subscript, "..")))
        return false;
    bool is_for_all_namesakes =
        draft->facts->sentences->sentence[sentence].section != INPUT ||
        (item->line->owner && (meant->sentence != sentence || item->sentence == sentence));
    return meant->line == item->line || meant->line == item->line->owner || is_for_all_namesakes;
}

/* The x of abs(x), or NULL. */
static const char *inside_abs(struct draft *draft, const char *term) {
    if (!string_starts(term, "abs(") || !string_ends(term, ")")) return NULL;
    return string_format(&draft->arena, "%.*s", (int)(strlen(term) - strlen("abs()")),
                         term + strlen("abs("));
}

static void add_bound(struct bounding *bounding, const char *bound, int strict_steps) {
    struct ffwd_arena *arena = &bounding->draft->arena;
    if (bounding->item->form == AS_REAL) strict_steps = 0;
    int step = bounding->is_high ? -strict_steps : strict_steps;
    char *end;
    long long number = strtoll(bound, &end, 10);
    if (step && !*end && strlen(bound) < 18)
        bound = string_format(arena, "%lld", number + step);
    else if (step)
        bound = string_format(arena, "%s%+d", bound, step);
    if (!strings_have(&bounding->bounds, bound)) strings_add(arena, &bounding->bounds, bound);
}

/* What the comparison holds the subject to, on the side that is being bounded; or NULL. abs() is
 * the length of a word, and bounds a number on both sides. */
static const char *limit_in(const struct bounding *bounding,
                            const struct comparison_of_terms *terms, const struct item *subject) {
    struct draft *draft = bounding->draft;
    const char *own = bounding->is_high ? terms->left : terms->right;
    const char *limit = bounding->is_high ? terms->right : terms->left;
    if (is_read_as_word(subject)) {
        if (!inside_abs(draft, own) && !subject->is_word) return NULL;
        if (inside_abs(draft, own)) own = inside_abs(draft, own);
    } else if (inside_abs(draft, terms->left)) {
        own = inside_abs(draft, terms->left);
        if (!bounding->is_high)
            limit = string_format(&draft->arena, strpbrk(terms->right, "+-") ? "-(%s)" : "-%s",
                                  terms->right);
    }
    return stands_for(draft, own, terms->sentence, subject) ? limit : NULL;
}

/* A comparison with a later item leads on to that item's bounds, as l <= r <= n does for l. */
static void gather_bounds(struct bounding *bounding, const struct item *subject, int strict_steps,
                          int depth) {
    struct draft *draft = bounding->draft;
    for (int i = 0; i < draft->facts->claims; i++) {
        struct claim *claim = &draft->facts->claim[i];
        const struct comparison_of_terms *terms = &claim->terms;
        if (claim->kind != CLAIM_COMPARISON || terms->relation > LESS) continue;
        if (claim->is_firm == bounding->takes_story) continue;
        if (draft->facts->of[terms->sentence].group != bounding->group) continue;
        const char *limit = limit_in(bounding, terms, subject);
        if (!limit) continue;
        int steps = strict_steps + (terms->relation == LESS);
        struct term_place place = {IN_RANGE, bounding->item, terms->sentence, 0};
        const char *bound = write_term(draft, limit, place);
        if (bound) {
            add_bound(bounding, bound, steps);
            claim->is_used |= depth == 0;
            continue;
        }
        if (inside_abs(draft, limit)) limit = inside_abs(draft, limit);
        if (!bounding->follows_chains || !is_lone_variable(limit) || depth == LONGEST_CHAIN)
            continue;
        if (--bounding->steps_left < 0) return;
        const struct item *later = item_at_place(draft, variable_at(&draft->arena, limit), place);
        if (later && later > bounding->item && later != subject)
            gather_bounds(bounding, later, steps, depth + 1);
    }
}

static bool is_part_of(struct draft *draft, const struct item *item, const char *whole,
                       int sentence) {
    if (is_lone_variable(whole) || strpbrk(whole, "-/%")) return false;
    for (const char *at = whole; (at = strchr(at, '@')); at = end_of_variable(at)) {
        bool is_length = at - whole >= 4 && string_starts(at - strlen("abs("), "abs(");
        const char *part =
            string_format(&draft->arena, "%.*s", (int)(end_of_variable(at) - at), at);
        if (is_length == is_read_as_word(item) && stands_for(draft, part, sentence, item))
            return true;
    }
    return false;
}

/* What bounds a sum or a product also bounds its parts. It is still needed as a rule. */
static void gather_bounds_of_wholes(struct bounding *bounding) {
    struct draft *draft = bounding->draft;
    for (int i = 0; i < draft->facts->claims; i++) {
        const struct claim *claim = &draft->facts->claim[i];
        const struct comparison_of_terms *terms = &claim->terms;
        if (claim->kind != CLAIM_COMPARISON || !claim->is_firm || terms->relation > LESS) continue;
        if (draft->facts->of[terms->sentence].group) continue;
        if (!is_part_of(draft, bounding->item, terms->left, terms->sentence)) continue;
        struct term_place place = {IN_RANGE, bounding->item, terms->sentence, 0};
        const char *bound = write_term(draft, terms->right, place);
        if (bound) add_bound(bounding, bound, 0);
    }
}

static bool is_a_count(struct draft *draft, const struct item *item) {
    const struct facts *facts = draft->facts;
    for (const struct item *later = item; later < facts->item + facts->items; later++) {
        const char *counts[] = {later->count, later->length, later->line->rows};
        for (size_t i = 0; i < FFWD_COUNT(counts); i++)
            if (counts[i] && stands_for(draft, counts[i], later->sentence, item)) return true;
    }
    return false;
}

/* No count is negative, so each factor of a positive product is at least 1. */
static bool is_positive_factor(struct draft *draft, const struct item *item) {
    for (int i = 0; i < draft->facts->claims; i++) {
        const struct claim *claim = &draft->facts->claim[i];
        const struct comparison_of_terms *terms = &claim->terms;
        if (claim->kind != CLAIM_COMPARISON || !claim->is_firm || terms->relation > LESS) continue;
        if (!is_one_digit(terms->left) || *terms->left == '0' || strchr(terms->right, '+'))
            continue;
        if (is_part_of(draft, item, terms->right, terms->sentence)) return is_a_count(draft, item);
    }
    return false;
}

/* Each case adds at least 1 to a total over all cases, so that bounds their count too. */
static void gather_bounds_of_totals(struct bounding *bounding) {
    struct draft *draft = bounding->draft;
    const struct item *item = bounding->item;
    const struct line *next = item->line + 1;
    if (item != draft->facts->item || !next->opens_block) return;
    for (int i = 0; i < draft->facts->claims; i++) {
        const struct claim *claim = &draft->facts->claim[i];
        const struct comparison_of_terms *terms = &claim->terms;
        if (claim->kind != CLAIM_COMPARISON || terms->relation > LESS) continue;
        if (!string_starts(terms->left, "total(") || strchr(terms->right, '@')) continue;
        struct term_place place = {IN_RANGE, item, terms->sentence, 0};
        const char *bound = write_term(draft, terms->right, place);
        if (bound && bounding->bounds.count == 0) add_bound(bounding, bound, 0);
    }
}

/* NULL if there are none. */
static const char *extreme_of(struct draft *draft, const char *function, struct strings bounds) {
    if (bounds.count <= 1) return bounds.count ? bounds.item[0] : NULL;
    const char *all = bounds.item[0];
    for (size_t i = 1; i < bounds.count; i++)
        all = string_format(&draft->arena, "%s, %s", all, bounds.item[i]);
    return string_format(&draft->arena, "%s(%s)", function, all);
}

static const char *tightest(const struct bounding *bounding) {
    return extreme_of(bounding->draft, bounding->is_high ? "min" : "max", bounding->bounds);
}

static void gather_direct_bounds(struct bounding *bounding) {
    gather_bounds(bounding, bounding->item, 0, 0);
    bounding->follows_chains = true;
    if (bounding->bounds.count == 0) gather_bounds(bounding, bounding->item, 0, 0);
}

/* Where only the subtasks bound an item, each of them must, and the widest holds for all. */
static void gather_bounds_of_groups(struct bounding *bounding) {
    struct draft *draft = bounding->draft;
    struct strings ends = {0};
    for (int group = 1; group <= draft->facts->groups; group++) {
        struct bounding own = {.draft = draft,
                               .item = bounding->item,
                               .is_high = bounding->is_high,
                               .group = group,
                               .steps_left = MOST_STEPS};
        gather_direct_bounds(&own);
        const char *end = tightest(&own);
        if (!end) return;
        if (!strings_have(&ends, end)) strings_add(&draft->arena, &ends, end);
    }
    if (ends.count > 0)
        add_bound(bounding, extreme_of(draft, bounding->is_high ? "max" : "min", ends), 0);
}

static void gather_bounds_of_story(struct bounding *bounding) {
    bounding->takes_story = true;
    if (bounding->is_high || !bounding->item->least) gather_bounds(bounding, bounding->item, 0, 0);
}

/* What the kind of item gives, for want of any comparison; or NULL. */
static const char *implied_end(struct draft *draft, const struct item *item, bool is_high) {
    if (use_claim(draft, CLAIM_PERMUTATION, item))
        return is_high ? write_count(draft, item->count, item->count_reading, item) : "1";
    if (!is_high && item->least) return item->least;
    if (!is_high && (is_read_as_word(item) || is_positive_factor(draft, item))) return "1";
    bool is_a_bit = item->letters && string_is(item->letters, "01\n") && item->form == AS_NUMBER;
    if (is_a_bit) return is_high ? "1" : "0";
    return NULL;
}

static const char *stated_end(struct draft *draft, const struct item *item, bool is_high) {
    struct bounding bounding = {
        .draft = draft, .item = item, .is_high = is_high, .steps_left = MOST_STEPS};
    gather_direct_bounds(&bounding);
    if (bounding.bounds.count == 0) gather_bounds_of_groups(&bounding);
    if (bounding.bounds.count == 0) gather_bounds_of_story(&bounding);
    if (bounding.bounds.count == 0 && is_high) gather_bounds_of_wholes(&bounding);
    if (bounding.bounds.count == 0 && is_high) gather_bounds_of_totals(&bounding);
    return bounding.bounds.count > 0 ? tightest(&bounding) : implied_end(draft, item, is_high);
}

static const char *guessed_end(struct draft *draft, const struct item *item, bool is_high,
                               int guess) {
    static const char *const lows[] = {"1", "0", "-10^9", "-10^18"};
    static const char *const highs[] = {NULL, "100", "10^9", "10^18"};
    static const char *const longest[] = {NULL, "100", "10^5", NULL};
    if (!is_high) return lows[guess];
    if (is_read_as_word(item)) return longest[guess];
    if (guess > 0 || !item->line->has_rows) return highs[guess];
    for (const struct item *count = draft->facts->item; count < item; count++)
        if (string_is(string_lower(&draft->arena, count->layout_name), "n") && is_present(count))
            return count->layout_name;
    return NULL;
}

/* A sample's tree has every vertex, and so leaves no doubt of how they are numbered. */
static bool is_vertex_of_tree(struct draft *draft, const struct item *item) {
    if (!item->line->has_rows || item->high_reading > FIRST_GUESS) return false;
    if (item->starts_line) return use_claim(draft, CLAIM_TREE, item);
    return item[-1].starts_line && !item[-1].count && use_claim(draft, CLAIM_TREE, item - 1);
}

const char *write_end(struct draft *draft, const struct item *item, bool is_high) {
    int reading = is_high ? item->high_reading : item->low_reading;
    const char *end;
    if (reading == END_AS_STATED) {
        end = stated_end(draft, item, is_high);
    } else if (reading >= FIRST_GUESS) {
        end = guessed_end(draft, item, is_high, reading - FIRST_GUESS);
    } else if (is_read_as_word(item)) {
        end = is_high ? "10^6" : "1";
    } else if (item->form == AS_REAL) {
        end = string_format(&draft->arena, "%s10^%d", is_high ? "" : "-",
                            DIGITS_IN_ALL - FFWD_MAX(item->digits, DIGITS_IN_ALL / 2));
    } else {
        end = is_high ? "2^63-1" : "-2^63";
    }
    draft->is_void |= !end;
    if (end && reading != END_AS_STATED && !is_vertex_of_tree(draft, item))
        doubts_add(&draft->doubts, item,
                   string_format(&draft->arena, "%s as the %s %s of %s is a guess", end,
                                 is_high ? "greatest" : "least",
                                 is_read_as_word(item) ? "length" : "value", item->layout_name));
    return end ? end : "0";
}

/* As a-z is in "lowercase letters from a to j". */
static bool is_narrowed(const char *piece, const char *pieces) {
    if (!string_is(piece, "a-z") && !string_is(piece, "A-Z") && !string_is(piece, "0-9"))
        return false;
    for (const char *at = pieces + 1; (at = strchr(at, '-')); at++) {
        bool is_inside = at[-1] >= piece[0] && at[1] > at[-1] && at[1] <= piece[2];
        if (is_inside && !string_starts(at - 1, piece)) return true;
    }
    return false;
}

static bool is_in_a_range(char letter, const char *pieces) {
    for (const char *at = pieces + 1; (at = strchr(at, '-')); at++)
        if (at[-1] != '\n' && at[-1] <= letter && letter <= at[1]) return true;
    return false;
}

/* The pieces, one a line, as a set: with no piece twice, and a hyphen last. */
static const char *join_letters(struct ffwd_arena *arena, const char *pieces) {
    const char *set = "";
    bool has_hyphen = false;
    for (const char *at = pieces; *at; at += strspn(at, "\n")) {
        const char *piece = string_format(arena, "%.*s", (int)strcspn(at, "\n"), at);
        at += strlen(piece);
        bool is_in_range = !piece[0] || (!piece[1] && is_in_a_range(*piece, pieces));
        if (is_narrowed(piece, pieces)) continue;
        if (string_is(piece, "-"))
            has_hyphen = true;
        else if (!strstr(set, piece) && !is_in_range && (unsigned char)*piece < 0x7f)
            set = string_format(arena, "%s%s", set, piece);
    }
    return string_format(arena, "%s%s", set, has_hyphen ? "-" : "");
}

/* The digit that bounds each letter of the word on one side, as in 0 <= s_i <= 1; or NULL. */
static const char *bound_of_letters(struct draft *draft, const struct item *word, bool is_high) {
    for (int i = 0; i < draft->facts->claims; i++) {
        struct claim *claim = &draft->facts->claim[i];
        const struct comparison_of_terms *terms = &claim->terms;
        if (claim->kind != CLAIM_COMPARISON || terms->relation != AT_MOST) continue;
        const char *own = is_high ? terms->left : terms->right;
        const char *digit = is_high ? terms->right : terms->left;
        if (!is_one_digit(digit) || word_of_letter(draft, own, terms->sentence) != word) continue;
        if (!is_running(own)) continue;
        claim->is_used = true;
        return digit;
    }
    return NULL;
}

static const char *stated_letters(struct draft *draft, const struct item *word) {
    const char *high = bound_of_letters(draft, word, true);
    if (!high) return word->letters;
    const char *low = bound_of_letters(draft, word, false);
    if (!low) low = "0";
    return string_format(&draft->arena, *high - *low > 1 ? "%s-%s" : "%s%s", low, high);
}

const char *write_letters(struct draft *draft, const struct item *item) {
    static const char *const guesses[] = {
        "01", "0-9", "a-z", "A-Z", "a-z\nA-Z", "*", "*0-9", "*a-z\nA-Z\n0-9", "*a-z\nA-Z\n0-9\n "};
    int guess = item->letters_reading - LETTERS_AS_STATED - 1;
    const char *pieces = "!\n#-~";
    if (item->letters_reading == LETTERS_AS_STATED) pieces = stated_letters(draft, item);
    if (guess >= 0) pieces = (size_t)guess < FFWD_COUNT(guesses) ? guesses[guess] : NULL;
    if (pieces && *pieces == '*')
        pieces = string_format(&draft->arena, "%s%s", draft->sample_letters, pieces + 1);
    const char *set = pieces ? join_letters(&draft->arena, pieces) : "";
    draft->is_void |= !*set;
    if (item->letters_reading != LETTERS_AS_STATED)
        doubts_add(&draft->doubts, item,
                   string_format(&draft->arena, "the characters of %s are a guess from the samples",
                                 item->layout_name));
    return set;
}
