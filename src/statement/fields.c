/* Writes one item of a draft. */
#include "statement/draft.h"

const char *order_of(struct draft *draft, const struct item *item) {
    bool is_distinct = use_claim(draft, CLAIM_DISTINCT, item);
    is_distinct |= use_claim(draft, CLAIM_PERMUTATION, item) != NULL;
    if (is_read_as_word(item)) return is_distinct ? " distinct" : "";
    bool is_sorted = use_claim(draft, CLAIM_SORTED, item);
    bool never_rises = use_claim(draft, CLAIM_NONINCREASING, item);
    if (use_claim(draft, CLAIM_INCREASING, item) || (is_sorted && is_distinct))
        return " increasing";
    if (use_claim(draft, CLAIM_DECREASING, item) || (never_rises && is_distinct))
        return " decreasing";
    if (is_sorted) return " sorted";
    if (never_rises) return " nonincreasing";
    return is_distinct ? " distinct" : "";
}

const char *with_index(struct draft *draft, const char *count, const char *first) {
    if (!first || !string_is(first, "2")) {
        bool is_from_zero = first && string_is(first, "0");
        return string_format(&draft->arena, is_from_zero ? "i = 0..%s-1" : "i = 1..%s", count);
    }
    if (string_ends(count, "-1"))
        return string_format(&draft->arena, "i = 2..%.*s", (int)strlen(count) - 2, count);
    return string_format(&draft->arena, "i = 2..%s+1", count);
}

static const char *write_range(struct draft *draft, const struct item *item) {
    const char *low = write_end(draft, item, false);
    return string_format(&draft->arena, "%s..%s", low, write_end(draft, item, true));
}

/* A list of numbers that a sample shows as a word has its count for a length, and the reverse. */
static const char *write_word(struct draft *draft, const struct item *item, const char *count) {
    struct ffwd_arena *arena = &draft->arena;
    const char *length = write_count(draft, item->length, item->length_reading, item);
    if (!length && !item->is_word) {
        length = count;
        count = NULL;
    }
    if (item->form == AS_SPACED_LETTERS) {
        draft->is_void |= !length;
        count = length;
        length = "1";
    }
    if (!length) length = write_range(draft, item);
    const char *first = item->letters_reading == LETTERS_AS_STATED
                            ? write_count(draft, item->first_letters, COUNT_AS_STATED, item)
                            : NULL;
    const char *form = first ? string_format(arena, " first %s", first) : "";
    const char *letters =
        use_claim(draft, CLAIM_BALANCED, item) ? NULL : write_letters(draft, item);
    return string_format(arena, "%s%s[%s] of \"%s\"%s%s", item->layout_name,
                         count ? string_format(arena, "[%s]", count) : "", length,
                         letters ? letters : "()", letters ? form : " balanced",
                         order_of(draft, item));
}

static const char *write_digits(struct draft *draft, const struct item *item) {
    enum { USUAL_DIGITS = 9 };
    if (item->form != AS_REAL) return use_claim(draft, CLAIM_PRIME, item) ? " prime" : "";
    if (!item->digits)
        doubts_add(&draft->doubts, item,
                   string_format(&draft->arena, "the digits of %s after its point are a guess",
                                 item->layout_name));
    return string_format(&draft->arena, " digits %d", item->digits ? item->digits : USUAL_DIGITS);
}

static const char *write_pool(struct draft *draft, const struct item *item) {
    struct claim *claim = use_claim(draft, CLAIM_AMONG, item);
    if (!claim) return "";
    const struct item *pool = find_item(
        draft->facts, variable_at(&draft->arena, claim->terms.right), claim->terms.sentence);
    claim->is_used = pool;
    return pool ? string_format(&draft->arena, " among %s", pool->layout_name) : "";
}

/* Whether each vertex from the second has an earlier one for its parent, which makes a tree. */
static bool has_earlier_parents(const struct item *item, const char *range) {
    if (item->first_index && string_is(item->first_index, "2")) return string_is(range, "1..i-1");
    return !item->first_index && string_is(range, "1..i");
}

const char *write_field(struct draft *draft, const struct item *item) {
    struct ffwd_arena *arena = &draft->arena;
    if (item->constant)
        return string_format(arena,
                             item->constant[strspn(item->constant, "0123456789")] ? "\"%s\"" : "%s",
                             item->constant);
    if (item->is_spare)
        doubts_add(&draft->doubts, item,
                   string_format(&draft->arena, "only the samples show %s", item->layout_name));
    const char *count = write_count(draft, item->count, item->count_reading, item);
    if (item->words && item->form == AS_WORD && item->letters_reading <= LETTERS_AS_STATED)
        return string_format(arena, "%s%s in %s", item->layout_name,
                             count ? string_format(arena, "[%s]", count) : "", item->words);
    if (is_read_as_word(item)) return write_word(draft, item, count);
    bool row_uses_index = draft->uses_index;
    draft->uses_index = false;
    const char *range = write_range(draft, item);
    if (count && (draft->uses_index || item->first_index))
        count = with_index(draft, count, item->first_index);
    draft->uses_index = row_uses_index || (!count && draft->uses_index);
    draft->has_parents |= has_earlier_parents(item, range) && use_claim(draft, CLAIM_TREE, item);
    bool is_a_list_of_digits = count && item->letters;
    if (!is_a_list_of_digits) use_claim(draft, CLAIM_UNPADDED, item);
    range = string_format(arena, "%s%s", range, write_pool(draft, item));
    const char *digits = write_digits(draft, item);
    return string_format(arena, "%s%s in %s%s%s", item->layout_name,
                         count ? string_format(arena, "[%s]", count) : "", range, digits,
                         order_of(draft, item));
}
