/* The entry point of a package's input validator. Its argument may name a subtask, or be the name
 * of a test, such as abc1a.in, whose first number counts the subtasks from 1. */
#include "kernels/portable/tally.h"
#include "layout/read.h"

#include <stdlib.h>

/* A package adds these to the end of the file. */
extern const char layout_text[];
extern const int status_if_valid;

const struct ffwd_text_kernels *ffwd_for_text(void) {
    static const struct ffwd_text_kernels kernels = {.tally = tally};
    return &kernels;
}

static ptrdiff_t read_input(const struct source *source, int64_t offset, char *into, size_t most) {
    (void)source;
    (void)offset;
    size_t count = fread(into, 1, most, stdin);
    return ferror(stdin) ? -1 : (ptrdiff_t)count;
}

static const struct subtask *subtask_for(const struct layout *layout, const char *argument) {
    const struct subtask *subtask = layout_subtask(layout, argument);
    if (subtask) return subtask;
    const char *name = strrchr(argument, '/') ? strrchr(argument, '/') : argument;
    long group = strtol(name + strcspn(name, "0123456789"), NULL, 10);
    for (subtask = layout->subtasks; subtask && --group != 0;) subtask = subtask->next;
    return subtask;
}

int main(int argc, char **argv) {
    struct layout layout;
    struct fault fault;
    bool valid =
        layout_parse(&layout, layout_text, strlen(layout_text), &fault) &&
        layout_validate(&layout, (struct source){read_input, ONLY_IN_ORDER, NULL, 0},
                        (struct bounds){.subtask = subtask_for(&layout, argc > 1 ? argv[1] : "")},
                        &fault);
    layout_close(&layout);
    if (valid) return status_if_valid == 0 && puts("OK") < 0 ? 2 : status_if_valid;
    (void)fprintf(stderr, "%" PRId64 ":%" PRId64 ": %s\n", fault.at.line, fault.at.column,
                  fault.message);
    return fault.blame == BLAME_INPUT ? status_if_valid + 1 : 2;
}
