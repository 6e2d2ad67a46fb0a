/* Reads what a statement says of its limits, its files and its answers. */
#include "statement/splitting.h"

#include <stdlib.h>

static void read_limits(struct document *document, struct wording *wording, const char *text) {
    const double kibi = 1024;
    const char *seconds = look_up(wording, "time limit", text);
    const char *memory = look_up(wording, "memory limit", text);
    if (seconds) document->seconds = strtod(seconds, NULL);
    if (!memory) return;
    char *unit;
    double megabytes = strtod(memory, &unit);
    if (*unit == 'G') megabytes *= kibi;
    if (*unit == 'K') megabytes /= kibi;
    document->megabytes = (int64_t)FFWD_MIN(megabytes, INT32_MAX);
}

void read_settings(struct document *document, struct wording *wording) {
    const char *legend = document->section[LEGEND];
    const char *output = document->section[OUTPUT];
    const char *all =
        string_format(wording->arena, "%s\n%s\n%s\n%s", legend, document->section[CONSTRAINTS],
                      document->section[INPUT], output);
    read_limits(document, wording, all);
    document->title = look_up(wording, "title", legend);
    if (!document->input_file) document->input_file = look_up(wording, "input file", all);
    if (!document->output_file) document->output_file = look_up(wording, "output file", all);
    document->tolerance = look_up(wording, "tolerance", output);
    document->ignores_case = look_up(wording, "any case", output);
    document->needs_checker =
        look_up(wording, "several answers", all) || look_up(wording, "several outputs", output);
    document->is_interactive =
        *document->section[INTERACTION] || look_up(wording, "interactive", all);
    document->section[LEGEND] = reword(wording, "header", legend);
}
