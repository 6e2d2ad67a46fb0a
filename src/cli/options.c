/* The values of a call's options. */
#include "cli/command.h"
#include "cli/report.h"
#include "task/inputs.h"
#include "text/notation.h"

static const struct option_row *row_of(const struct call *call, const char *option) {
    for (const struct option_row *row = call->command->options; row && row->name; row++)
        if (string_is(row->name, option + strlen("--"))) return row;
    return NULL;
}

const struct strings *call_values(const struct call *call, const char *option) {
    static const struct strings none;
    const struct option_row *row = row_of(call, option);
    return row ? &call->values[row - call->command->options] : &none;
}

const char *call_option(const struct call *call, const char *option) {
    const struct strings *values = call_values(call, option);
    return values->count ? values->item[values->count - 1] : NULL;
}

const char *call_argument(const struct call *call, size_t number) {
    return number < call->arguments.count ? call->arguments.item[number] : NULL;
}

static uint64_t call_whole(const struct call *call, const char *option, uint64_t least,
                           uint64_t most, uint64_t otherwise) {
    const char *text = call_option(call, option);
    struct fault fault;
    if (text && !read_whole_number(option, text, least, most, &otherwise, &fault))
        call_refuse(call, "%s", fault.message);
    return otherwise;
}

int64_t call_number(const struct call *call, const char *option, int64_t least, int64_t most,
                    int64_t otherwise) {
    return (int64_t)call_whole(call, option, (uint64_t)least, (uint64_t)most, (uint64_t)otherwise);
}

double call_real(const struct call *call, const char *option, double least, double most,
                 double otherwise) {
    const char *text = call_option(call, option);
    if (!text) return otherwise;
    char *end;
    double value = strtod(text, &end);
    if (*end || end == text || !(value >= least && value <= most))
        call_refuse(call, "%s must be from %g to %g, not '%.40s'", option, least, most, text);
    return value;
}

int call_choice(const struct call *call, const char *option) {
    const char *text = call_option(call, option);
    const struct option_row *row = row_of(call, option);
    if (!text || !row) return 0;
    char all[160] = "";
    const char *at = row->value;
    for (int i = 0; *at; i++, at += strspn(at, "|")) {
        size_t length = strcspn(at, "|");
        if (strlen(text) == length && string_starts(at, text)) return i;
        size_t used = strlen(all);
        const char *joint = at[length] ? ", " : " or ";
        (void)snprintf(all + used, sizeof all - used, "%s%.*s", i > 0 ? joint : "", (int)length,
                       at);
        at += length;
    }
    call_refuse(call, "%s must be %s, not '%.40s'", option, all, text);
}

bool call_wants_json(const struct call *call) {
    return call_choice(call, "--format") == 1;
}

uint64_t call_seed(const struct call *call) {
    return call_whole(call, "--seed", 0, UINT64_MAX, DEFAULT_SEED);
}

int64_t call_size(const struct call *call, int64_t otherwise) {
    struct range sizes = task_sizes(&call->task);
    int64_t size = call_number(call, "--size", sizes.least, sizes.most, otherwise);
    return call->task.subtask ? FFWD_MIN(size, otherwise) : size;
}

const struct family *call_family(const struct call *call, const char *otherwise) {
    const char *name = call_option(call, "--family") ? call_option(call, "--family") : otherwise;
    struct fault fault;
    const struct family *family = name ? task_family(&call->task, name, &fault) : NULL;
    if (name && !family) call_refuse(call, "%s", fault.message);
    return family;
}
