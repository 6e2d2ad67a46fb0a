/* `ffwd --complete WORD...`, for a shell: what may stand as the last word, from the commands' own
 * tables. Where it offers nothing, the shell offers files. */
#include "cli/report.h"
#include "text/escape.h"

struct completion {
    const char *typed; /* the start of the last word */
    const char *lead;  /* such as "--format=", if that word has it */
    struct call call;
    struct writer *out;
};

static void offer(struct completion *completion, const char *word, size_t length) {
    size_t typed = strlen(completion->typed);
    if (typed > length || strncmp(word, completion->typed, typed) != 0) return;
    writer_string(completion->out, completion->lead);
    writer_printable(completion->out, word, length);
    writer_string(completion->out, "\n");
}

static void offer_word(struct completion *completion, const char *word) {
    offer(completion, word, strlen(word));
}

static void offer_problems(struct completion *completion) {
    for (const struct problem *const *problem = problems; *problem; problem++)
        offer_word(completion, (*problem)->name);
}

static void offer_values(struct completion *completion, const struct option_row *row) {
    struct call *call = &completion->call;
    struct fault fault;
    for (const char *at = row->value; strchr(row->value, '|') && *at >= '0';
         at += strspn(at, "|")) {
        if (*at >= 'A' && *at <= 'Z') return;
        offer(completion, at, strcspn(at, "|"));
        at += strcspn(at, "|");
    }
    bool is_family = string_is(row->name, "family");
    if (!is_family && !string_is(row->name, "subtask")) return;
    if (!call->subject || !call_open_task(call, &fault)) return;
    for (size_t i = 0; is_family && i < call->task.families; i++)
        offer_word(completion, call->task.family[i]->name);
    for (const struct subtask *subtask = call->task.layout.subtasks; subtask && !is_family;
         subtask = subtask->next)
        offer_word(completion, subtask->name);
}

/* The row of the option that a word names, if that takes a value. */
static const struct option_row *row_with_value(const struct command *command, const char *word) {
    if (!string_starts(word, "--")) return NULL;
    size_t length = strcspn(word + 2, "=");
    for (const struct option_row *row = command->options; row && row->name; row++)
        if (row->value && strlen(row->name) == length && string_starts(word + 2, row->name))
            return row;
    return NULL;
}

/* Notes the PROBLEM among the earlier words, and returns how many operands they have. */
static int read_operands(struct call *call, int count, char **word) {
    int operands = 0;
    for (int i = 0; i < count; i++) {
        if (row_with_value(call->command, word[i]) && !strchr(word[i], '='))
            i++;
        else if (!string_starts(word[i], "--") && operands++ == 0)
            call_guess_subject(call, word[i]);
    }
    return operands;
}

static void offer_in_command(struct completion *completion, int count, char **word) {
    struct call *call = &completion->call;
    const char *last = word[count - 1];
    int operands = read_operands(call, count - 1, word);
    const struct option_row *row = count > 1 && !strchr(word[count - 2], '=')
                                       ? row_with_value(call->command, word[count - 2])
                                       : NULL;
    if (strchr(last, '=') && (row = row_with_value(call->command, last))) {
        completion->typed = strchr(last, '=') + 1;
        completion->lead = string_format(&call->arena, "--%s=", row->name);
    }
    if (row) {
        offer_values(completion, row);
    } else if (*last == '-') {
        for (row = call->command->options; row && row->name; row++)
            offer_word(completion, string_format(&call->arena, "--%s", row->name));
        offer_word(completion, "--help");
    } else if (operands == 0 && call->command->name && call->command->subject != TAKES_NO_PROBLEM) {
        offer_problems(completion);
    } else if (call->command == &ask_command && call->problem && operands == 2) {
        for (const struct question *question = call->problem->questions; question->name; question++)
            offer_word(completion, question->name);
    }
}

enum exit_status complete(const struct command *const *commands, int count, char **word) {
    static struct completion completion;
    completion =
        (struct completion){count > 0 ? word[count - 1] : "", "", .out = standard_output()};
    if (count > 1 && problem_named(word[0])) completion.call.command = &solve_command;
    for (; *commands; commands++) {
        if (count <= 1) offer_word(&completion, (*commands)->name);
        if (count > 1 && string_is(word[0], (*commands)->name)) completion.call.command = *commands;
    }
    if (count <= 1) {
        offer_problems(&completion);
        offer_word(&completion, "--help");
        offer_word(&completion, "--version");
    }
    if (completion.call.command) offer_in_command(&completion, count - 1, word + 1);
    return report_output(completion.out);
}
