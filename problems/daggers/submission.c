/* The `main` of the bundle that solves Daggers on a judge. */
#include "engines/daggers/levels.h"

#include "bundles/submission.h"
#include "kernels/daggers.h"

const struct ffwd_daggers_kernels *ffwd_for_daggers(void) {
    return NULL;
}

int main(void) {
    uint32_t length = (uint32_t)read_number(2, 20000000);
    uint32_t count = (uint32_t)read_number(1, 20000000);
    uint32_t *shield = FFWD_TAKE(&memory, uint32_t, count);
    require(!memory.failed, "out of memory");
    for (uint32_t i = 0; i < count; i++) shield[i] = (uint32_t)read_number(1, length - 1);
    struct ffwd_game game = {length, count, shield, (int32_t *)shield};
    require(ffwd_answer_levels(game, 1, &memory), "out of memory");
    begin_output();
    for (uint32_t i = 0; i < count; i++) write_number(game.seconds[i], '\n', i + 1 == count);
    return 0;
}
