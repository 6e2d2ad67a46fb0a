/* What document.c and samples.c share, as they go through a statement's passages. */
#ifndef FFWD_STATEMENT_SPLITTING_H
#define FFWD_STATEMENT_SPLITTING_H

#include "statement/document.h"
#include "statement/passages.h"

struct splitting {
    struct document *document;
    struct wording *wording;
    struct passages passages;
    size_t next; /* passage */
    struct buffer section[SECTIONS];
    enum section present;
    bool has_input;
    bool is_among_samples;
    bool has_second_problem;
    int formulas_tried;
};

/* samples.c */
void add_sample(struct splitting *splitting, bool is_answer, const char *text);
/* Each of these takes the passages after a heading. */
void take_sample_input(struct splitting *splitting);
void take_sample_answer(struct splitting *splitting);
void take_fused_sample(struct splitting *splitting);

/* settings.c. The limits, the files and the way of comparing, from the finished sections. */
void read_settings(struct document *document, struct wording *wording);

#endif
