/* Step 1: a statement in any form becomes sections of text with $ formulas, samples and settings.
 */
#ifndef FFWD_STATEMENT_DOCUMENT_H
#define FFWD_STATEMENT_DOCUMENT_H

#include "statement/passages.h"

enum { STATEMENT_MOST_BYTES = 4 << 20, MOST_SAMPLES = 100 };

enum section { LEGEND, INPUT, CONSTRAINTS, SCORING, OUTPUT, INTERACTION, HACKS, NOTE, SECTIONS };

struct document {
    const char *section[SECTIONS]; /* "" if it has none */
    struct strings inputs;
    struct strings answers; /* there may be fewer */
    struct strings
        fused_samples; /* each an input and then its answer, as a copied table has them */
    struct strings sample_doubts; /* where the text does not show a sample's end */

    /* Each of these is NULL or 0 unless the statement gives it. */
    const char *title;
    const char *input_file;
    const char *output_file;
    const char *tolerance;
    double seconds;
    int64_t megabytes;
    bool ignores_case;
    bool needs_checker;
    bool is_interactive;
    bool is_in_english;
    bool has_no_statement; /* it is Competitive Companion's JSON */
};

/* The passages of one problem, or Competitive Companion's JSON. */
struct excerpt {
    struct passages passages;
    const char *json;     /* or NULL */
    const char *letter;   /* that its title gives it in a round, in lower case; or NULL */
    bool was_too_tangled; /* for some rule, as it was taken from the paste */
};

#define SEVERAL_PROBLEMS                                                                           \
    "this has several problems; copy just one of them, or give all to 'ffwd new'"

/* Refuses what is not one statement. */
bool document_read(struct document *document, const struct excerpt *excerpt, struct fault *fault);

/* An interactive problem's Hacks section describes what its interactor reads. */
FFWD_INLINE bool has_hidden_input(const struct document *document) {
    return document->is_interactive && *document->section[HACKS];
}

FFWD_INLINE bool needs_checker(const struct document *document) {
    return document->needs_checker && !document->is_interactive;
}

FFWD_INLINE bool gives_layout(const struct document *document) {
    return !document->has_no_statement && (!document->is_interactive || has_hidden_input(document));
}

/* companion.c */
bool document_read_companion(struct document *document, const char *text, struct ffwd_arena *arena,
                             struct fault *fault);

#endif
