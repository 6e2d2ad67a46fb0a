/* Changes a few values of an input at random, and has the shrinker's repair make it valid again. */
#include "layout/generate.h"
#include "layout/shrink/repair.h"

#include <stdlib.h>

enum mutation {
    STEP_UP,
    STEP_DOWN,
    COPY_ANOTHER,
    SWAP_WITH_ANOTHER,
    TO_LOW_END,
    TO_HIGH_END,
    MUTATIONS
};

/* A count only takes steps, so that the input stays about as large. */
static void mutate_value(struct input *input, struct random *random) {
    int field = (int)random_between(random, 0, input->layout->fields - 1);
    struct column *column = input_field(input, field);
    if (column->count == 0) return;
    int64_t *value = &column->value[random_word(random) % column->count];
    int64_t *another = &column->value[random_word(random) % column->count];
    int64_t before = *value;
    enum mutation last = input->layout->field[field]->is_count ? STEP_DOWN : MUTATIONS - 1;
    switch (random_between(random, 0, last)) {
    case STEP_UP: *value = wide_clamp((wide)before + 1); break;
    case STEP_DOWN: *value = wide_clamp((wide)before - 1); break;
    case COPY_ANOTHER: *value = *another; break;
    case SWAP_WITH_ANOTHER:
        *value = *another;
        *another = before;
        break;
    case TO_LOW_END: *value = INT64_MIN; break;
    default: *value = INT64_MAX;
    }
}

bool layout_mutate(struct input *mutant, const struct input *original,
                   const struct subtask *subtask, uint64_t seed, struct fault *fault) {
    enum { MOST_CHANGES = 3 };
    struct random random = random_seeded(seed, "mutant");
    struct input edited;
    struct column order = {0};
    bool made = input_open(&edited, original->layout) && input_copy(&edited, original);
    if (!made) (void)FAULT_NO_MEMORY(fault);
    int64_t changes = original->layout->fields > 0 ? random_between(&random, 1, MOST_CHANGES) : 0;
    for (; made && changes > 0; changes--) mutate_value(&edited, &random);
    if (made)
        made = input_repair(&edited, &(struct edit){0}, (struct bounds){.subtask = subtask}, mutant,
                            &order, NULL, fault);
    input_close(&edited);
    free(order.value);
    return made;
}
