/* What the public functions and the command do alike with a train that they are given. */
#ifndef FFWD_ENGINES_CONDUCTORS_TRAIN_H
#define FFWD_ENGINES_CONDUCTORS_TRAIN_H

#include "base/check.h"
#include "engines/conductors/last.h"

/* The crew of those who enter at all, from numbers that are each within their limits. It refuses a
 * train that is past the clock. */
ffwd_status ffwd_board_train(int64_t compartments, const uint32_t *pace, size_t count, int workers,
                             struct ffwd_crew *crew, ffwd_error *error);
/* Boards it, and numbers its entries. */
ffwd_status ffwd_number_train(struct ffwd_numbering *numbering, int64_t compartments,
                              const uint32_t *pace, size_t count, int workers,
                              struct ffwd_arena *arena, ffwd_error *error);

#endif
