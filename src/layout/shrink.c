#include "layout/shrink.h"

#include "layout/moves.h"

#include <stdlib.h>

enum { MOST_ANSWERS = 512, MOST_WORK = 60000000, WORK_OF_A_CANDIDATE = 100 };

/* Those that gain most for a run come first. Rounds go on until one gains nothing. */
static move *const moves[] = {drop_ends,      flatten_fields, contract_edges,    drop_rows,
                              merge_lists,    make_own_moves, flatten_stretches, relabel_vertices,
                              lower_together, lower_values,   swap_rows,         lower_pairs};

struct version {
    struct input input;
    struct column order;
};

struct shrinker {
    struct bounds bounds;
    struct fault *fault;
    struct version base, best, candidate;
    struct input edited;
    struct survey survey;
    struct board board;
    size_t move;
    bool site_gained, round_gained;
    bool answer[MOST_ANSWERS]; /* at this site, so far */
    size_t answers, replayed;
    bool waiting, failed;
    struct set tried;
    size_t work;
};

static bool is_smaller(const struct version *one, const struct version *other) {
    if (one->input.tokens != other->input.tokens) return one->input.tokens < other->input.tokens;
    for (size_t i = 0; i < one->order.count && i < other->order.count; i++)
        if (one->order.value[i] != other->order.value[i])
            return rank_of(one->order.value[i]) < rank_of(other->order.value[i]);
    return one->order.count < other->order.count;
}

/* Makes the candidate, and returns whether it is worth a run. */
static bool prepare(struct shrinker *shrinker, change *apply, uint64_t amount) {
    struct board *board = &shrinker->board;
    struct version *candidate = &shrinker->candidate;
    struct fault fault = {.blame = BLAME_INPUT};
    board->edit = (struct edit){0};
    shrinker->work += shrinker->base.order.count + WORK_OF_A_CANDIDATE;
    bool copied = input_copy(&shrinker->edited, board->base);
    bool valid = copied && apply(board, amount) &&
                 input_mend(&shrinker->edited, &board->edit, shrinker->bounds, &candidate->input,
                            &candidate->order, NULL, &fault);
    shrinker->failed = !copied || board->scratch.failed || fault.blame == BLAME_SYSTEM;
    ffwd_arena_close(&board->scratch);
    if (!valid || !is_smaller(candidate, shrinker->site_gained ? &shrinker->best : &shrinker->base))
        return false;
    struct key key = {0, 0};
    for (size_t i = 0; i < candidate->order.count; i++)
        key = key_mix(key, candidate->order.value[i]);
    int64_t known = set_add(&shrinker->tried, key, 0);
    shrinker->failed = known == SET_NO_MEMORY;
    return known == SET_ABSENT;
}

bool attempt(struct board *board, change *apply, uint64_t amount) {
    struct shrinker *shrinker = board->shrinker;
    if (shrinker->replayed < shrinker->answers) return shrinker->answer[shrinker->replayed++];
    if (shrinker->waiting || shrinker->failed || shrinker->answers == MOST_ANSWERS) return false;
    shrinker->waiting = prepare(shrinker, apply, amount);
    if (!shrinker->waiting) shrinker->answer[shrinker->answers++] = false;
    shrinker->replayed = shrinker->answers;
    return false;
}

uint64_t bisect_amount(struct board *board, change *apply, uint64_t good, uint64_t bad) {
    while (bad - good > 1) {
        uint64_t middle = good + (bad - good) / 2;
        if (attempt(board, apply, middle))
            good = middle;
        else
            bad = middle;
    }
    return good;
}

/* An amount of 2 is for what must stay even. */
uint64_t search_amount(struct board *board, change *apply, uint64_t most) {
    if (most == 0 || attempt(board, apply, most)) return most;
    for (uint64_t least = 1; least <= 2 && least < most; least++)
        if (attempt(board, apply, least)) return bisect_amount(board, apply, least, most);
    return 0;
}

static bool take_as_base(struct shrinker *shrinker, const struct input *input) {
    struct board *board = &shrinker->board;
    struct survey *survey = &shrinker->survey;
    if (!input_mend(input, &(struct edit){0}, shrinker->bounds, &shrinker->base.input,
                    &shrinker->base.order, survey, shrinker->fault))
        return false;
    board->cell = (const struct cell *)survey->cells.bytes;
    board->cells = survey->cells.length / sizeof *board->cell;
    board->pass = (const struct pass *)survey->passes.bytes;
    board->passes = survey->passes.length / sizeof *board->pass;
    shrinker->site_gained = false;
    return true;
}

struct shrinker *shrinker_new(const struct input *failing, struct bounds bounds,
                              simplifier *simplify, struct fault *fault) {
    struct shrinker *shrinker = calloc(1, sizeof *shrinker);
    const struct layout *layout = failing->layout;
    bool opened = shrinker && input_open(&shrinker->base.input, layout) &&
                  input_open(&shrinker->best.input, layout) &&
                  input_open(&shrinker->candidate.input, layout) &&
                  input_open(&shrinker->edited, layout);
    if (opened) {
        shrinker->bounds = bounds;
        shrinker->fault = fault;
        shrinker->board = (struct board){.base = &shrinker->base.input,
                                         .simplify = simplify,
                                         .edited = &shrinker->edited,
                                         .shrinker = shrinker};
    }
    if (opened ? take_as_base(shrinker, failing) : FAULT_NO_MEMORY(fault)) return shrinker;
    shrinker_free(shrinker);
    return NULL;
}

void shrinker_free(struct shrinker *shrinker) {
    if (!shrinker) return;
    struct version *versions[] = {&shrinker->base, &shrinker->best, &shrinker->candidate};
    for (size_t i = 0; i < FFWD_COUNT(versions); i++) {
        input_close(&versions[i]->input);
        free(versions[i]->order.value);
    }
    input_close(&shrinker->edited);
    buffer_free(&shrinker->survey.cells);
    buffer_free(&shrinker->survey.passes);
    set_clear(&shrinker->tried);
    free(shrinker);
}

enum shrink_step shrinker_next(struct shrinker *shrinker, const struct input **candidate) {
    struct board *board = &shrinker->board;
    *candidate = &shrinker->candidate.input;
    for (; shrinker->work < MOST_WORK; shrinker->work++) {
        struct site next = {board->site.number + 1, 0};
        shrinker->replayed = 0;
        bool played = moves[shrinker->move](board, &next);
        if (shrinker->failed) {
            (void)FAULT_NO_MEMORY(shrinker->fault);
            return SHRINK_FAULT;
        }
        if (shrinker->waiting) return SHRINK_TRY;
        shrinker->answers = 0;
        shrinker->round_gained |= shrinker->site_gained;
        if (shrinker->site_gained && !take_as_base(shrinker, &shrinker->best.input))
            return SHRINK_FAULT;
        board->site = played ? next : (struct site){0, 0};
        if (played || ++shrinker->move < FFWD_COUNT(moves)) continue;
        if (!shrinker->round_gained) return SHRINK_MINIMAL;
        shrinker->move = 0;
        shrinker->round_gained = false;
        board->round++;
    }
    return SHRINK_TIRED;
}

void shrinker_report(struct shrinker *shrinker, bool still_fails) {
    shrinker->waiting = false;
    shrinker->answer[shrinker->answers++] = still_fails;
    if (!still_fails) return;
    struct version spare = shrinker->best;
    shrinker->best = shrinker->candidate;
    shrinker->candidate = spare;
    shrinker->site_gained = true;
}

const struct input *shrinker_best(const struct shrinker *shrinker) {
    return shrinker->site_gained ? &shrinker->best.input : &shrinker->base.input;
}
