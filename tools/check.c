#include "tools/check.h"

#include "text/escape.h"

static enum filling fill(struct court *court, struct trial *trial, bool is_idle) {
    struct check *check = (struct check *)court;
    (void)is_idle;
    if (check->started) return NOTHING_NOW;
    check->started = true;
    *trial = check->given;
    check->given = (struct trial){0};
    return trial_begin_checking(court, trial) ? FILLED : FILLING_FAULT;
}

static bool conclude(struct court *court, struct trial *trial) {
    ((struct check *)court)->judgement = trial->judgement;
    return true;
}

bool check_open(struct check *check) {
    check->court.fill = fill;
    check->court.conclude = conclude;
    return court_open(&check->court, 1);
}

void check_close(struct check *check) {
    court_close(&check->court);
    trial_free(&check->given);
}

void check_write(const struct check *check, struct writer *out) {
    writer_format(out, "%s: ", verdict_name(check->judgement.verdict));
    writer_name(out, check->judgement.verdict == ACCEPTED ? "the output is right"
                                                          : check->judgement.detail);
    writer_string(out, "\n");
}
