/* Finds the chains of comparisons in a sentence, by recursive descent. Each function gives the end
 * of what starts at `at`, or NULL if that is no such thing. */
#include "statement/sentences.h"

#include <ctype.h>

enum { DEEPEST = 8, MOST_TERMS = 40 };

static const char *end_of_term(const char *at, int depth);

static const char *past_spaces(const char *at) {
    return at + strspn(at, " ");
}

const char *end_of_variable(const char *at) {
    for (at++; isalnum((unsigned char)*at) || *at == '_';) at++;
    if (*at != '[') return at;
    int depth = 0;
    for (const char *end = at; *end && *end != ' '; end++) {
        depth += (*end == '[') - (*end == ']');
        if (depth == 0) return end + 1;
    }
    return at;
}

/* arguments = "(" term {"," term} ")" */
static const char *end_of_arguments(const char *at, int depth, bool may_be_several) {
    do {
        at = end_of_term(past_spaces(at + 1), depth + 1);
        if (!at) return NULL;
        at = past_spaces(at);
    } while (*at == ',' && may_be_several);
    return *at == ')' ? at + 1 : NULL;
}

/* atom = NUMBER | VARIABLE | [FUNCTION] arguments */
static const char *end_of_atom(const char *at, int depth) {
    static const char *const functions[] = {"min(", "max(", "gcd(", "abs(", "sum(", "total("};
    if (*at == '@') return end_of_variable(at);
    if (at[0] == '"' && at[1] && at[2] == '"') return at + strlen("\"a\"");
    if (*at == '(') return end_of_arguments(at, depth, false);
    for (size_t i = 0; i < FFWD_COUNT(functions); i++)
        if (string_starts(at, functions[i])) return end_of_arguments(strchr(at, '('), depth, true);
    if (!isdigit((unsigned char)*at)) return NULL;
    while (isdigit((unsigned char)*at) || (*at == '.' && isdigit((unsigned char)at[1]))) at++;
    return at;
}

/* term = ["-"] atom {[OPERATOR] atom}. A product without its sign has no blank either. */
static const char *end_of_term(const char *at, int depth) {
    if (depth > DEEPEST) return NULL;
    const char *end = end_of_atom(*at == '-' ? past_spaces(at + 1) : at, depth);
    while (end) {
        const char *sign = past_spaces(end);
        const char *further = NULL;
        if (*sign && strchr("+-*/^%", *sign))
            further = end_of_atom(past_spaces(sign + 1), depth);
        else if (*end == '@' || *end == '(')
            further = end_of_atom(end, depth);
        if (!further) break;
        end = further;
    }
    return end;
}

static const struct sign {
    const char *text;
    enum relation relation;
    bool is_reversed;
} signs[] = {{"<=", AT_MOST, false}, {">=", AT_MOST, true}, {"!=", UNEQUAL, false},
             {"<", LESS, false},     {">", LESS, true},     {"=", EQUAL, false}};

static const struct sign *sign_at(const char *at) {
    for (size_t i = 0; i < FFWD_COUNT(signs); i++)
        if (string_starts(at, signs[i].text)) return &signs[i];
    return NULL;
}

/* Terms with a sign or a comma between each two. */
struct chain {
    const char *start[MOST_TERMS];
    const char *end[MOST_TERMS];
    const struct sign *after[MOST_TERMS]; /* NULL for a comma */
    int count;
};

static void read_chain(struct chain *chain, const char *at) {
    chain->count = 0;
    for (const char *end; chain->count < MOST_TERMS && (end = end_of_term(at, 0));) {
        const char *next = past_spaces(end);
        const struct sign *sign = sign_at(next);
        chain->start[chain->count] = at;
        chain->end[chain->count] = end;
        chain->after[chain->count++] = sign;
        if (!sign && *next != ',') break;
        at = past_spaces(next + (sign ? strlen(sign->text) : 1));
    }
    if (chain->count > 0) chain->after[chain->count - 1] = NULL;
}

static bool is_constant(const struct chain *chain, int term) {
    return !memchr(chain->start[term], '@', (size_t)(chain->end[term] - chain->start[term]));
}

/* The last term of the group that starts at `first`, as n, m does in 1 <= n, m <= 5. A comma after
 * the group's first term may end the chain instead, as in 1 <= n <= 5, 1 <= m. */
static int end_of_group(const struct chain *chain, int first, int signs_before) {
    int last = first;
    while (last + 1 < chain->count && !chain->after[last]) last++;
    bool has_constant = false;
    for (int term = first; term <= last; term++) has_constant |= is_constant(chain, term);
    if (has_constant || !chain->after[last]) return first;
    if (signs_before == 0) return last;
    const struct sign *before = chain->after[first - 1];
    bool goes_on =
        before->relation <= LESS && before->is_reversed == chain->after[last]->is_reversed;
    return signs_before == 1 && goes_on ? last : first;
}

static const char *text_of_term(struct sentences *sentences, const struct chain *chain, int term) {
    const char *start = chain->start[term];
    return reword(
        sentences->wording, "term",
        string_format(sentences->wording->arena, "%.*s", (int)(chain->end[term] - start), start));
}

static void add_comparison(struct sentences *sentences, const char *left, const struct sign *sign,
                           const char *right) {
    sentences->sentence[sentences->count - 1].has_comparison = true;
    if (sentences->comparisons == MOST_COMPARISONS) {
        sentences->is_cut = true;
        return;
    }
    sentences->comparison[sentences->comparisons++] = (struct comparison_of_terms){
        sign->is_reversed ? right : left, sign->relation, sign->is_reversed ? left : right,
        sentences->count - 1, STANDS_ALONE};
}

/* Compares each group with the next, and gives the last term that took part; -1 if none did. */
static int add_chain(struct sentences *sentences, const struct chain *chain) {
    int first = 0;
    int last = end_of_group(chain, 0, 0);
    int signs_before = 0;
    while (chain->after[last]) {
        int next_last = end_of_group(chain, last + 1, ++signs_before);
        for (int left = first; left <= last; left++)
            for (int right = last + 1; right <= next_last; right++)
                add_comparison(sentences, text_of_term(sentences, chain, left), chain->after[last],
                               text_of_term(sentences, chain, right));
        first = last + 1;
        last = next_last;
    }
    return signs_before > 0 ? last : -1;
}

/* The comparisons of the chain before the present one, and of all that "or" joins to it. */
struct joining {
    int first_of_alternatives;
    int first_of_chain;
};

static void set_standing(struct sentences *sentences, int first, int end, enum standing standing) {
    for (int i = first; i < end; i++) sentences->comparison[i].standing = standing;
}

static const char *past_or(const char *at) {
    at += strspn(at, ", ");
    return string_starts(at, "or ") ? at + strlen("or ") : NULL;
}

static bool starts_comparison(const char *at) {
    const char *end = end_of_term(at, 0);
    return end && sign_at(past_spaces(end));
}

/* The newest chain has the comparisons from `first`, and `gap` is the text since the one before. */
static void join_chain(struct sentences *sentences, struct joining *joining, int first,
                       const char *gap, const char *rest) {
    int end = sentences->comparisons;
    if (first == end) return;
    bool follows_chain = joining->first_of_chain >= 0;
    bool is_alternative = follows_chain && past_or(gap) && !*past_or(gap);
    if (!is_alternative && !(follows_chain && string_is(gap, " and "))) {
        joining->first_of_alternatives = first;
    } else if (is_alternative && joining->first_of_alternatives == joining->first_of_chain) {
        set_standing(sentences, joining->first_of_chain, end, IN_ALTERNATIVE);
        sentences->comparison[joining->first_of_chain].standing = STARTS_ALTERNATIVES;
        sentences->comparison[first].standing = STARTS_NEXT_ALTERNATIVE;
    } else if (is_alternative || sentences->comparison[first - 1].standing != STANDS_ALONE) {
        set_standing(sentences, joining->first_of_alternatives, end, STANDS_UNCLEAR);
    }
    const char *after_or = past_or(rest + (*rest == ')' && string_starts(rest, ") or (")));
    bool has_other_alternative = after_or && (*rest == ')' || !starts_comparison(after_or));
    if (has_other_alternative || string_ends(gap, ") or ("))
        set_standing(sentences, joining->first_of_alternatives, end, STANDS_UNCLEAR);
    joining->first_of_chain = first;
}

const char *take_comparisons(struct sentences *sentences, const char *text) {
    struct ffwd_arena *arena = sentences->wording->arena;
    const char *left = "";
    const char *copied = text;
    struct chain chain = {0};
    struct joining joining = {-1, -1};
    for (const char *at = text; *at;) {
        int first = sentences->comparisons;
        read_chain(&chain, at);
        int last = chain.count > 0 ? add_chain(sentences, &chain) : -1;
        if (last < 0) {
            at = chain.count > 0 ? chain.end[0] : at + 1;
            continue;
        }
        const char *gap = string_format(arena, "%.*s", (int)(at - copied), copied);
        join_chain(sentences, &joining, first, gap, chain.end[last]);
        left = string_format(arena, "%s%s{compared}", left, gap);
        for (int term = 0; term <= last; term++)
            if (*chain.start[term] == '@' && end_of_variable(chain.start[term]) == chain.end[term])
                left = string_format(arena, "%s{bounded %s}", left,
                                     text_of_term(sentences, &chain, term));
        at = copied = chain.end[last];
    }
    return string_format(arena, "%s%s", left, copied);
}
