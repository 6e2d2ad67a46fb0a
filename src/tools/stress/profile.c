/* Measures inputs, and compares the measures. */
#include "tools/stress/profile.h"

#include <stdlib.h>

/* 8! and 2^15 steps are both nothing. */
enum { TINY_SIZE = 8, TINY_TOKENS = 100, TINY_BITS = 4, FEW_TOKENS = 100 };

static uint8_t bits_in(int64_t value) {
    uint64_t magnitude = value < 0 ? -(uint64_t)value : (uint64_t)value;
    return magnitude ? (uint8_t)(64 - __builtin_clzll(magnitude)) : 0;
}

struct profile profile_of_input(const struct task *task, const struct input *input) {
    struct profile profile = {.size = task_size_of(task, input), .tokens = input->tokens};
    for (int i = 0; i < input->layout->fields; i++) {
        const struct column *column = input_field(input, i);
        uint8_t *bits = &profile.bits[i % PROFILED_FIELDS];
        if (input->layout->field[i]->kind == NODE_LETTER) {
            profile.tokens += column->count;
            continue;
        }
        for (size_t row = 0; row < column->count; row++)
            *bits = FFWD_MAX(*bits, bits_in(column->value[row]));
    }
    return profile;
}

/* A long word weighs as much as a large number. */
struct profile profile_of_text(const struct buffer *text) {
    struct profile profile = {0};
    for (struct tokens tokens = tokens_of(text); next_token(&tokens); profile.tokens++) {
        profile.bits[0] = FFWD_MAX(profile.bits[0], bits_in(strtoll(tokens.at, NULL, 10)));
        profile.bits[1] = FFWD_MAX(profile.bits[1], bits_in((int64_t)tokens.length));
    }
    profile.size = (int64_t)profile.tokens;
    return profile;
}

struct profile profile_of_test(const struct task *task, const struct test *test) {
    struct input input = {0};
    struct bounds bounds;
    struct fault unread;
    bool is_read = task_has_layout(task) && task_read(task, &test->input, &input, &bounds, &unread);
    struct profile profile =
        is_read ? profile_of_input(task, &input) : profile_of_text(&test->input);
    input_close(&input);
    return profile;
}

static bool is_small(const struct profile *profile, int most_bits) {
    if (profile->size > TINY_SIZE || profile->tokens > TINY_TOKENS) return false;
    for (int i = 0; i < PROFILED_FIELDS; i++)
        if (profile->bits[i] > most_bits) return false;
    return true;
}

bool profile_suits_brute_force(const struct profile *profile) {
    enum { MODEST_BITS = 7 };
    return is_small(profile, MODEST_BITS);
}

bool profile_is_tiny(const struct profile *profile) {
    return is_small(profile, TINY_BITS);
}

/* Of two long inputs of one length, one may simply be a slow method's worst case. */
bool profile_outweighs(const struct profile *one, const struct profile *other) {
    size_t needed = other->tokens <= FEW_TOKENS ? other->tokens : 2 * other->tokens;
    if (one->tokens < needed || one->size < other->size) return false;
    bool is_larger = one->tokens > other->tokens;
    for (int i = 0; i < PROFILED_FIELDS; i++) {
        if (one->bits[i] + 1 < other->bits[i]) return false;
        if (one->bits[i] > other->bits[i]) is_larger = true;
    }
    return is_larger;
}
