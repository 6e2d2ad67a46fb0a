#include "cli/stress/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

enum { BAR_WIDTH = 30, LINE_WIDTH = 70 };

void progress_show(const char *activity, int64_t done, int64_t total) {
    static const char full[BAR_WIDTH + 1] = "##############################";
    if (!isatty(STDERR_FILENO)) return;
    (void)fprintf(stderr, "\r%-9s [%-*.*s] %" PRId64 "/%" PRId64, activity, BAR_WIDTH,
                  (int)(done * BAR_WIDTH / total), full, done, total);
}

void progress_clear(void) {
    if (isatty(STDERR_FILENO)) (void)fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
}
