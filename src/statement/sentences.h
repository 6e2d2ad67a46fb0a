/* Step 2: a document becomes sentences in one notation, whatever form its formulas had.
 *
 *   The next line has $n$ distinct integers $a_1, \dots, a_n$ ($1 \le a_i \le 10^9$).
 *
 * gives the comparisons 1 <= @a[@i] and @a[@i] <= 10^9, and the marked text
 *
 *   {line} has {many @n} {distinct} @a[1..@n] ({bounded @a[@i]}).
 */
#ifndef FFWD_STATEMENT_SENTENCES_H
#define FFWD_STATEMENT_SENTENCES_H

#include "statement/document.h"

enum { MOST_SENTENCES = 400, MOST_COMPARISONS = 400 };

struct sentence {
    const char *source;
    const char *marked;
    struct strings fired; /* the names of the rules that did */
    enum section section;
    bool is_block; /* a format block, whose lines say together what a sentence would */
    bool has_comparison;
    bool has_guessed_power; /* as where 105 was read as 10^5 */
};

enum relation { AT_MOST, LESS, EQUAL, UNEQUAL };

/* As a layout writes it. */
FFWD_INLINE const char *sign_of(enum relation relation) {
    static const char *const signs[] = {
        [AT_MOST] = "<=", [LESS] = "<", [EQUAL] = "==", [UNEQUAL] = "!="};
    return signs[relation];
}

/* How a comparison stands to the others of its sentence. */
enum standing {
    STANDS_ALONE,
    STARTS_ALTERNATIVES, /* as x = 0 does in "x = 0 or y = 0" */
    STARTS_NEXT_ALTERNATIVE,
    IN_ALTERNATIVE,
    STANDS_UNCLEAR /* an "or" joins it to something else, so that it need not hold */
};

struct comparison_of_terms {
    const char *left;
    enum relation relation;
    const char *right;
    int sentence;
    enum standing standing;
};

struct sentences {
    struct sentence sentence[MOST_SENTENCES];
    int count;
    struct comparison_of_terms comparison[MOST_COMPARISONS];
    int comparisons;
    bool is_cut; /* the statement had more than there is room for */
    bool is_in_english;
    struct wording *wording;
};

/* Fills a struct that is all zeros but for its wording. */
void sentences_read(struct sentences *sentences, const struct document *document);

/* chains.c. Adds the comparisons in the text of the newest sentence, and gives what is left. */
const char *take_comparisons(struct sentences *sentences, const char *text);
/* The end of the @name, with its subscript, that starts here. */
const char *end_of_variable(const char *at);

#endif
