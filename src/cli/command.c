/* Parses a command line by its command's table, and writes --help from the same table. */
#include "cli/command.h"

#include "cli/report.h"

#include <getopt.h>

enum { OPERAND = 1, KEY_HELP = 256, KEY_VERSION, FIRST_KEY, HELP_COLUMN = 29 };

enum exit_status write_version(void) {
    struct writer *out = standard_output();
    writer_string(out, "ffwd " FFWD_VERSION "\n");
    return report_output(out);
}

static const char *name_of(const struct call *call) {
    return call->command->name ? call->command->name : call->subject;
}

static void write_option(const struct option_row *row, struct writer *out) {
    char usage[100];
    int length = snprintf(usage, sizeof usage, "      --%s", row->name);
    if (row->value)
        (void)snprintf(usage + length, sizeof usage - (size_t)length, "=%s", row->value);
    bool needs_own_line = strlen(usage) >= HELP_COLUMN;
    if (needs_own_line) writer_format(out, "%s\n", usage);
    writer_format(out, "%-*s %s\n", HELP_COLUMN - 1, needs_own_line ? "" : usage, row->help);
}

static enum exit_status write_help(const struct call *call) {
    static const char *const also[] = {[TAKES_NAME] = "",
                                       [TAKES_FOLDER_TOO] = ", or a folder",
                                       [TAKES_LAYOUT_TOO] = ", a folder, or a FILE.layout",
                                       [TAKES_ANY_TOO] = ", a folder, a FILE.layout, or any"};
    const struct command *command = call->command;
    struct writer *out = standard_output();
    writer_format(out, "Usage: ffwd %s [OPTION...] %s\n%s\n\n", name_of(call), command->usage,
                  command->summary);
    for (const struct option_row *row = command->options; row && row->name; row++)
        write_option(row, out);
    writer_format(out, "  -?, --help%*sGive this help\n\n", HELP_COLUMN - 12, "");
    bool takes_problem = command->name && command->subject != TAKES_NO_PROBLEM;
    for (const struct problem *const *problem = problems; takes_problem && *problem; problem++)
        writer_format(out, "%s%s", problem == problems ? "PROBLEM is one of: " : ", ",
                      (*problem)->name);
    if (takes_problem) writer_format(out, "%s.\n\n", also[command->subject]);
    if (command->write_help) command->write_help(call, out);
    if (command->example)
        writer_format(out, "Example:\n  ffwd %s %s %s\n", command->name, problems[0]->name,
                      command->example);
    return report_output(out);
}

static void take_operand(struct call *call, const char *text) {
    if (call->subject || call->command->subject == TAKES_NO_PROBLEM)
        strings_add(&call->arena, &call->arguments, text);
    else
        call_take_subject(call, text);
}

static void take_option(struct call *call, int number, const char *value) {
    const struct option_row *row = &call->command->options[number];
    if (call->values[number].count > 0 && !row->repeats)
        report_line("ffwd: warning: --%s is given twice, and the last one counts", row->name);
    strings_add(&call->arena, &call->values[number], value ? value : "");
}

/* Returns the key that asks for the help or the version, or else 0. */
static int parse(struct call *call, int argc, char **argv) {
    struct option options[MOST_OPTIONS + 4] = {{"help", no_argument, NULL, KEY_HELP},
                                               {"usage", no_argument, NULL, KEY_HELP},
                                               {"version", no_argument, NULL, KEY_VERSION}};
    const struct option_row *rows = call->command->options;
    for (int i = 0; rows && rows[i].name; i++)
        options[3 + i] = (struct option){
            rows[i].name, rows[i].value ? required_argument : no_argument, NULL, FIRST_KEY + i};
    opterr = 0; /* its messages would echo the option unescaped */
    size_t end_after = call->command->options_end_after;
    while (end_after == 0 || call->arguments.count < end_after) {
        const char *word = optind < argc ? argv[optind] : "";
        int key = getopt_long(argc, argv, "-:hV", options, NULL);
        if (key == -1) break;
        if (key == KEY_HELP || key == 'h' || string_is(word, "-?")) return KEY_HELP;
        if (key == KEY_VERSION || key == 'V') return KEY_VERSION;
        if (key == OPERAND && optarg)
            take_operand(call, optarg);
        else if (key >= FIRST_KEY)
            take_option(call, key - FIRST_KEY, optarg);
        else
            call_refuse(
                call, key == ':' ? "'%.100s' needs a value" : "unrecognized option '%.100s'", word);
    }
    call->has_command = optind < argc && call->arguments.count == 0;
    while (optind < argc) take_operand(call, argv[optind++]);
    return 0;
}

enum exit_status command_run(const struct command *command, const struct problem *problem, int argc,
                             char **argv) {
    static struct call call; /* what a refusal leaves is then still reachable */
    call = (struct call){
        .command = command, .subject = problem ? problem->name : NULL, .problem = problem};
    int key = parse(&call, argc, argv);
    if (key) return key == KEY_HELP ? write_help(&call) : write_version();
    call_require_memory(&call, !call.arena.failed);
    bool lacks_subject = !call.subject && command->subject != TAKES_NO_PROBLEM;
    if (lacks_subject || call.arguments.count < command->least_arguments)
        call_refuse(&call, "too few arguments: expected %s", command->usage);
    if (call.arguments.count > command->most_arguments)
        call_refuse(&call, "'%.200s' is one argument too many",
                    call.arguments.item[command->most_arguments]);
    enum exit_status status = command->run(&call);
    task_close(&call.task);
    ffwd_arena_close(&call.arena);
    return status;
}

void call_require_memory(const struct call *call, bool has_memory) {
    struct fault fault;
    if (!has_memory && !FAULT_NO_MEMORY(&fault)) exit((int)report_fault(call, NULL, &fault));
}

void call_refuse(const struct call *call, const char *format, ...) {
    char message[700];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    report_line("ffwd: %s (see 'ffwd %s --help')", message, name_of(call));
    exit(STATUS_TROUBLE);
}
