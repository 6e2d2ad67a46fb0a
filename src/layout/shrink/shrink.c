/* Takes the moves in turn, keeps the answers that they replay, and remembers the best input. */
#include "layout/shrink/moves.h"

#include <stdlib.h>

enum { MOST_ANSWERS = 512, MOST_WORK = 60000000, WORK_OF_A_CANDIDATE = 100 };

/* Those that gain most for a run come first. Rounds go on until one gains nothing. */
move *const shrinking_moves[MOVES] = {delete_ends,     zero_fields,      contract_edges,
                                      delete_rows,     merge_lists,      make_own_moves,
                                      zero_stretches,  relabel_vertices, minimise_groups,
                                      minimise_values, swap_rows,        minimise_pairs};

struct version {
    struct input input;
    struct column order; /* its values, as they come in its text */
};

struct shrinker {
    struct bounds bounds;
    struct fault *fault;
    struct version base;
    struct version best; /* only if `gained_at_cursor` */
    struct version repaired;
    struct input edited;
    struct survey survey;
    struct candidate candidate;
    size_t move;
    move *left_out;
    bool gained_at_cursor;
    bool gained_in_round;
    bool answer[MOST_ANSWERS]; /* at this cursor, so far */
    size_t answers;
    size_t replayed;
    bool is_waiting; /* for the answer on `repaired` */
    bool is_out_of_memory;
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

static const struct version *best_so_far(const struct shrinker *shrinker) {
    return shrinker->gained_at_cursor ? &shrinker->best : &shrinker->base;
}

/* Returns whether that gave a valid input. */
static bool edit_and_repair(struct shrinker *shrinker, change *apply, uint64_t amount) {
    struct candidate *candidate = &shrinker->candidate;
    struct fault fault = {.blame = BLAME_INPUT};
    candidate->edit = (struct edit){0};
    bool copied = input_copy(&shrinker->edited, candidate->base);
    bool valid = copied && apply(candidate, amount) &&
                 input_repair(&shrinker->edited, &candidate->edit, shrinker->bounds,
                              &shrinker->repaired.input, &shrinker->repaired.order, NULL, &fault);
    shrinker->is_out_of_memory =
        !copied || candidate->scratch.failed || fault.blame == BLAME_SYSTEM;
    ffwd_arena_close(&candidate->scratch);
    return valid && !shrinker->is_out_of_memory;
}

static bool is_worth_a_run(struct shrinker *shrinker, const struct version *version) {
    if (!is_smaller(version, best_so_far(shrinker))) return false;
    struct key key = {0, 0};
    for (size_t i = 0; i < version->order.count; i++) key = key_mix(key, version->order.value[i]);
    int64_t known = set_add(&shrinker->tried, key, 0);
    shrinker->is_out_of_memory = known == SET_NO_MEMORY;
    return known == SET_ABSENT;
}

bool attempt(struct candidate *candidate, change *apply, uint64_t amount) {
    struct shrinker *shrinker = candidate->shrinker;
    if (shrinker->replayed < shrinker->answers) return shrinker->answer[shrinker->replayed++];
    if (shrinker->is_waiting || shrinker->is_out_of_memory) return false;
    if (shrinker->answers == MOST_ANSWERS) return false;
    shrinker->work += shrinker->base.order.count + WORK_OF_A_CANDIDATE;
    shrinker->is_waiting =
        edit_and_repair(shrinker, apply, amount) && is_worth_a_run(shrinker, &shrinker->repaired);
    if (!shrinker->is_waiting) shrinker->answer[shrinker->answers++] = false;
    shrinker->replayed = shrinker->answers;
    return false;
}

uint64_t bisect_amount(struct candidate *candidate, change *apply, uint64_t good, uint64_t bad) {
    while (bad - good > 1) {
        uint64_t middle = good + (bad - good) / 2;
        if (attempt(candidate, apply, middle))
            good = middle;
        else
            bad = middle;
    }
    return good;
}

/* An amount of 2 is for what must stay even. */
uint64_t search_amount(struct candidate *candidate, change *apply, uint64_t most) {
    if (most == 0 || attempt(candidate, apply, most)) return most;
    for (uint64_t least = 1; least <= 2 && least < most; least++)
        if (attempt(candidate, apply, least)) return bisect_amount(candidate, apply, least, most);
    return 0;
}

static bool take_as_base(struct shrinker *shrinker, const struct input *input) {
    struct candidate *candidate = &shrinker->candidate;
    struct survey *survey = &shrinker->survey;
    if (!input_repair(input, &(struct edit){0}, shrinker->bounds, &shrinker->base.input,
                      &shrinker->base.order, survey, shrinker->fault))
        return false;
    candidate->cell = (const struct cell *)survey->cells.bytes;
    candidate->cells = survey->cells.length / sizeof *candidate->cell;
    candidate->pass = (const struct pass *)survey->passes.bytes;
    candidate->passes = survey->passes.length / sizeof *candidate->pass;
    shrinker->gained_at_cursor = false;
    return true;
}

struct shrinker *shrinker_new(const struct input *failing, struct bounds bounds,
                              simplifier *simplify, struct fault *fault) {
    struct shrinker *shrinker = calloc(1, sizeof *shrinker);
    const struct layout *layout = failing->layout;
    bool opened = shrinker && input_open(&shrinker->base.input, layout) &&
                  input_open(&shrinker->best.input, layout) &&
                  input_open(&shrinker->repaired.input, layout) &&
                  input_open(&shrinker->edited, layout);
    if (opened) {
        shrinker->bounds = bounds;
        shrinker->fault = fault;
        shrinker->candidate = (struct candidate){.base = &shrinker->base.input,
                                                 .simplify = simplify,
                                                 .edited = &shrinker->edited,
                                                 .shrinker = shrinker};
        if (take_as_base(shrinker, failing)) return shrinker;
    } else {
        (void)FAULT_NO_MEMORY(fault);
    }
    shrinker_free(shrinker);
    return NULL;
}

void shrinker_leave_out(struct shrinker *shrinker, move *left_out) {
    shrinker->left_out = left_out;
}

void shrinker_free(struct shrinker *shrinker) {
    if (!shrinker) return;
    struct version *versions[] = {&shrinker->base, &shrinker->best, &shrinker->repaired};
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

/* False after a whole round that gained nothing. */
static bool go_to_next_move(struct shrinker *shrinker) {
    shrinker->candidate.cursor = (struct cursor){0, 0};
    if (++shrinker->move < MOVES) return true;
    if (!shrinker->gained_in_round) return false;
    shrinker->move = 0;
    shrinker->gained_in_round = false;
    shrinker->candidate.round++;
    return true;
}

enum shrink_step shrinker_next(struct shrinker *shrinker, const struct input **candidate) {
    *candidate = &shrinker->repaired.input;
    for (; shrinker->work < MOST_WORK; shrinker->work++) {
        move *present = shrinking_moves[shrinker->move];
        struct cursor next = {shrinker->candidate.cursor.item + 1, 0};
        shrinker->replayed = 0;
        bool had_an_item = present != shrinker->left_out && present(&shrinker->candidate, &next);
        if (shrinker->is_out_of_memory) {
            (void)FAULT_NO_MEMORY(shrinker->fault);
            return SHRINK_FAULT;
        }
        if (shrinker->is_waiting) return SHRINK_TRY;
        shrinker->answers = 0;
        shrinker->candidate.cursor = next;
        if (shrinker->gained_at_cursor) {
            shrinker->gained_in_round = true;
            if (!take_as_base(shrinker, &shrinker->best.input)) return SHRINK_FAULT;
        }
        if (!had_an_item && !go_to_next_move(shrinker)) return SHRINK_MINIMAL;
    }
    return SHRINK_TIRED;
}

void shrinker_report(struct shrinker *shrinker, bool still_fails) {
    shrinker->is_waiting = false;
    shrinker->answer[shrinker->answers++] = still_fails;
    if (!still_fails) return;
    struct version spare = shrinker->best;
    shrinker->best = shrinker->repaired;
    shrinker->repaired = spare;
    shrinker->gained_at_cursor = true;
}

const struct input *shrinker_best(const struct shrinker *shrinker) {
    return &best_so_far(shrinker)->input;
}
