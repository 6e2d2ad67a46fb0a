/* Takes the cases of a refused input in turn. Whatever goes wrong only leaves it refused. */
#include "tools/sifting.h"

#include "layout/cases.h"

enum { MOST_CASES_OFFERED = 6 };

static bool write_valid_cases(const struct sifting *sifting, const struct task *task,
                              const int64_t *numbers, size_t count, struct buffer *text) {
    struct input again = {0};
    bool is_valid =
        write_cases(&sifting->whole, numbers, count, text) && task_can_read(task, text, &again);
    input_close(&again);
    return is_valid;
}

static enum sifting_step take_step(struct sifting *sifting, const struct task *task,
                                   struct buffer *text) {
    int64_t next = sifting->offered++;
    bool has_more = next < FFWD_MIN(input_cases(&sifting->whole), MOST_CASES_OFFERED);
    if (has_more && sifting->kept_count < MOST_CASES_KEPT &&
        write_valid_cases(sifting, task, &next, 1, text))
        return OFFER_CASE;
    if (sifting->kept_count == 0) return NOTHING_TO_KEEP;
    return write_valid_cases(sifting, task, sifting->kept, sifting->kept_count, text)
               ? KEEP_GOOD_ONES
               : NOTHING_TO_KEEP;
}

enum sifting_step sift(struct sifting *sifting, const struct task *task, struct buffer *text,
                       bool was_taken) {
    bool has_cases = is_sifting(sifting) || (task_can_read(task, text, &sifting->whole) &&
                                             input_cases(&sifting->whole) > 1);
    if (is_sifting(sifting) && was_taken)
        sifting->kept[sifting->kept_count++] = sifting->offered - 1;
    enum sifting_step step = has_cases ? take_step(sifting, task, text) : NOTHING_TO_KEEP;
    if (step != OFFER_CASE) sifting_close(sifting);
    return step;
}

void sifting_close(struct sifting *sifting) {
    input_close(&sifting->whole);
    *sifting = (struct sifting){0};
}
