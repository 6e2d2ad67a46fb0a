/* The Conductors method. */
#ifndef FFWD_ENGINES_CONDUCTORS_LAST_H
#define FFWD_ENGINES_CONDUCTORS_LAST_H

#include "base/list_maker.h"
#include "engines/conductors/ties.h"

/* All that it takes to make any of the answers in a few steps. It borrows the paces. */
struct ffwd_numbering {
    struct ffwd_ending ending;
    enum { FFWD_FROM_TIES, FFWD_BY_COUNTING, FFWD_KNOWN } way;
    struct ffwd_ties ties;
    const int64_t *known;
};

/* The crew must be fit for an ending. False if memory runs out. */
bool ffwd_number_entries(struct ffwd_numbering *numbering, struct ffwd_crew crew,
                         int64_t compartments, struct ffwd_arena *arena);
/* From a numbering: each conductor's last compartment, which is 0 for those past the crew. */
ffwd_list_maker ffwd_make_answers;

#endif
