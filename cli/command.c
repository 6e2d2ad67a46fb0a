#include "cli/command.h"

#include "cli/report.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

char *help_text(void (*write)(const struct call *call, struct writer *out),
                const struct call *call) {
    struct text text = {0};
    struct writer out;
    struct fault fault;
    writer_open_text(&out, &text);
    write(call, &out);
    if (!writer_close(&out, &fault)) exit((int)report_fault(NULL, &fault));
    return text.bytes;
}

static void write_command_help(const struct call *call, struct writer *out) {
    const struct command *command = call->command;
    const struct problem *first = problems[0];
    if (command != &solve_command) {
        writer_format(out, "PROBLEM is one of: %s", first->name);
        for (const struct problem *const *problem = problems + 1; *problem; problem++)
            writer_format(out, ", %s", (*problem)->name);
        writer_string(out, ".\n\n");
    }
    if (command->write_help) command->write_help(call, out);
    if (command->example)
        writer_format(out, "Example:\n  ffwd %s %s %s\n", command->name, first->name,
                      command->example);
}

static char *filter_help(int key, const char *text, void *call) {
    return key == ARGP_KEY_HELP_EXTRA ? help_text(write_command_help, call) : (char *)text;
}

static void take_argument(struct call *call, char *text, struct argp_state *state) {
    if (!call->problem) {
        call->problem = problem_named(text);
        if (!call->problem) call_refuse(call, "there is no problem '%s'", text);
        return;
    }
    call->argument[call->arguments++] = text;
    if (call->arguments == call->command->options_end_after)
        while (state->next < state->argc)
            call->argument[call->arguments++] = state->argv[state->next++];
}

static error_t take_key(int key, char *text, struct argp_state *state) {
    struct call *call = state->input;
    if (key >= OPTION_FIRST && key < OPTION_END)
        call->option[key - OPTION_FIRST] = text ? text : "";
    else if (key == ARGP_KEY_ARG)
        take_argument(call, text, state);
    else
        return ARGP_ERR_UNKNOWN;
    return 0;
}

enum exit_status command_run(const struct command *command, const struct problem *problem, int argc,
                             char **argv) {
    char program[40];
    (void)snprintf(program, sizeof program, "ffwd %s", argv[0]);
    char *name = argv[0];
    argv[0] = program;
    struct call call = {command, problem, calloc((size_t)argc, sizeof(char *)), 0, {0}};
    struct argp parser = {.options = command->options,
                          .parser = take_key,
                          .args_doc = command->usage,
                          .doc = command->summary,
                          .help_filter = filter_help};
    error_t failure =
        call.argument ? argp_parse(&parser, argc, argv, ARGP_IN_ORDER, NULL, &call) : ENOMEM;
    argv[0] = name;
    if (failure) call_refuse(&call, "%s", strerror(failure));
    if (!call.problem || call.arguments < command->least_arguments)
        call_refuse(&call, "too few arguments: expected %s", command->usage);
    if (call.arguments > command->most_arguments)
        call_refuse(&call, "'%s' is one argument too many", call.argument[command->most_arguments]);
    enum exit_status status = command->run(&call);
    free(call.argument);
    return status;
}

void call_refuse(const struct call *call, const char *format, ...) {
    char message[400];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    report_line("ffwd: %s (see 'ffwd %s --help')", message,
                call->command->name ? call->command->name : call->problem->name);
    exit(STATUS_TROUBLE);
}

const char *call_option(const struct call *call, enum option_key key) {
    return call->option[key - OPTION_FIRST];
}

static const char *option_name(const struct call *call, enum option_key key) {
    const struct argp_option *option = call->command->options;
    while (option->key != (int)key) option++;
    return option->name;
}

uint64_t call_parse_number(const struct call *call, const char *name, const char *text,
                           uint64_t least, uint64_t most) {
    const char *digits = text + (*text == '+');
    errno = 0;
    uint64_t value = strtoull(digits, NULL, 10);
    if (!*digits || digits[strspn(digits, "0123456789")] || errno || value < least || value > most)
        call_refuse(call, "%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not '%.40s'",
                    name, least, most, text);
    return value;
}

int64_t call_number(const struct call *call, enum option_key key, int64_t least, int64_t most,
                    int64_t otherwise) {
    const char *text = call_option(call, key);
    if (!text) return otherwise;
    char name[40];
    (void)snprintf(name, sizeof name, "--%s", option_name(call, key));
    return (int64_t)call_parse_number(call, name, text, (uint64_t)least, (uint64_t)most);
}

uint64_t call_seed(const struct call *call) {
    const char *text = call_option(call, OPTION_SEED);
    return text ? call_parse_number(call, "--seed", text, 0, UINT64_MAX) : DEFAULT_SEED;
}

int64_t call_size(const struct call *call) {
    const struct kit *kit = call->problem->kit;
    return call_number(call, OPTION_SIZE, kit->least_size, kit->most_size, kit->contest_size);
}

int call_choice(const struct call *call, enum option_key key, const char *const *choices) {
    const char *text = call_option(call, key);
    if (!text) return 0;
    char all[100] = "";
    for (int i = 0; choices[i]; i++) {
        if (strcmp(text, choices[i]) == 0) return i;
        size_t length = strlen(all);
        const char *joint = choices[i + 1] ? ", " : " or ";
        (void)snprintf(all + length, sizeof all - length, "%s%s", i > 0 ? joint : "", choices[i]);
    }
    call_refuse(call, "--%s must be %s, not '%.40s'", option_name(call, key), all, text);
}
