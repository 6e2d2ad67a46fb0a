/* The values of a call's options. */
#include "cli/command.h"
#include "cli/report.h"
#include "task/inputs.h"
#include "tools/ask.h"

const struct strings *call_values(const struct call *call, const char *option) {
    static const struct strings none;
    for (const struct option_row *row = call->command->options; row && row->name; row++)
        if (string_is(row->name, option + strlen("--")))
            return &call->values[row - call->command->options];
    return &none;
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

int call_choice(const struct call *call, const char *option, const char *const *choices) {
    const char *text = call_option(call, option);
    if (!text) return 0;
    char all[160] = "";
    for (int i = 0; choices[i]; i++) {
        if (string_is(text, choices[i])) return i;
        size_t length = strlen(all);
        const char *joint = choices[i + 1] ? ", " : " or ";
        (void)snprintf(all + length, sizeof all - length, "%s%s", i > 0 ? joint : "", choices[i]);
    }
    call_refuse(call, "%s must be %s, not '%.40s'", option, all, text);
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
