/* Makes a failing input smaller while it still fails, a step at a time: ask for a candidate, run
 * it, and say how that went. Every candidate is valid, new, and smaller than the best so far.
 *
 * Smaller means fewer tokens, then values nearer zero from the left, with the positive one first.
 */
#ifndef FFWD_LAYOUT_SHRINK_H
#define FFWD_LAYOUT_SHRINK_H

#include "layout/walk.h"

enum own_move { MOVE_MADE, MOVE_NOT_POSSIBLE, MOVES_EXHAUSTED, MOVE_OUT_OF_MEMORY };
/* A problem's numbered change to several of an input's numbers at once. */
typedef enum own_move simplifier(struct input *input, size_t move);

enum shrink_step { SHRINK_TRY, SHRINK_MINIMAL, SHRINK_TIRED, SHRINK_FAULT };

struct shrinker;

/* `simplify` may be NULL. NULL on a fault. */
struct shrinker *shrinker_new(const struct input *failing, struct bounds bounds,
                              simplifier *simplify, struct fault *fault);
void shrinker_free(struct shrinker *shrinker);
/* After SHRINK_TRY, run the candidate and report. SHRINK_TIRED means that it has looked at too
 * many tokens. */
enum shrink_step shrinker_next(struct shrinker *shrinker, const struct input **candidate);
void shrinker_report(struct shrinker *shrinker, bool still_fails);
const struct input *shrinker_best(const struct shrinker *shrinker);

#endif
