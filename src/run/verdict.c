/* Words the verdict on an outcome, or on an output. */
#include "run/verdict.h"

#include "text/escape.h"
#include "text/reader.h"

#include <stdarg.h>

const char *verdict_name(enum verdict verdict) {
    static const char *const name[] = {[ACCEPTED] = "accepted",
                                       [WRONG_ANSWER] = "wrong answer",
                                       [TIME_LIMIT] = "time limit",
                                       [MEMORY_LIMIT] = "memory limit",
                                       [RUNTIME_ERROR] = "runtime error",
                                       [OUTPUT_LIMIT] = "output limit",
                                       [COMPILE_ERROR] = "compile error",
                                       [NO_VERDICT] = "no verdict",
                                       [SUSPECT] = "suspect"};
    return name[verdict];
}

void judgement_set(struct judgement *judgement, enum verdict verdict, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(judgement->detail, sizeof judgement->detail, format, arguments);
    va_end(arguments);
    judgement->verdict = verdict;
}

void mention_denial(struct judgement *judgement, const struct outcome *outcome) {
    size_t length = strlen(judgement->detail);
    if (!outcome->was_denied || judgement->verdict == ACCEPTED) return;
    if (strstr(judgement->detail, DENIAL_REMARK)) return;
    length = FFWD_MIN(length, sizeof judgement->detail - sizeof " (" DENIAL_REMARK ")");
    memcpy(judgement->detail + length, " (" DENIAL_REMARK ")", sizeof " (" DENIAL_REMARK ")");
}

/* Limits come first, because a run that passes one is killed. */
void judge_outcome(struct judgement *judgement, const struct outcome *outcome,
                   struct limits limits) {
    *judgement = (struct judgement){.verdict = ACCEPTED};
    if (outcome->excess == FOLDER_TOO_FULL)
        judgement_set(judgement, OUTPUT_LIMIT, "it put too much in its folder");
    else if (outcome->excess == TOO_MANY_PROCESSES)
        judgement_set(judgement, RUNTIME_ERROR, "it started too many processes");
    else if (outcome->output_bytes > limits.output)
        judgement_set(judgement, OUTPUT_LIMIT, "still writing after %" PRId64 " MB",
                      outcome->output_bytes >> 20);
    else if (outcome->peak_memory > limits.memory)
        judgement_set(judgement, MEMORY_LIMIT, "%.1f MB resident, and the limit is %" PRId64 " MB",
                      (double)outcome->peak_memory / (1 << 20), limits.memory >> 20);
    else if (outcome->was_cut_short)
        judgement_set(judgement, TIME_LIMIT, "still running after the limit of %g s",
                      limits.seconds);
    else if (outcome->cpu_seconds > limits.seconds)
        judgement_set(judgement, TIME_LIMIT,
                      "%.2f s" COMMAND_OR_PAGE(" of CPU time", "") ", and the limit is %g s",
                      outcome->cpu_seconds, limits.seconds);
    else if (outcome->own_seconds > limits_deadline(limits))
        judgement_set(judgement, TIME_LIMIT,
                      "still running at the wall-clock deadline of %g s, after %.2f s of CPU time",
                      limits_deadline(limits), outcome->cpu_seconds);
    else if (*outcome->crash)
        judgement_set(judgement, RUNTIME_ERROR, "%s", outcome->crash);
    else if (outcome->status != 0)
        judgement_set(judgement, RUNTIME_ERROR, "exit status %d", outcome->status);
    mention_denial(judgement, outcome);
}

/* NULs could not be printed with the rest of the line. */
static void show_token(char *shown, size_t room, const struct tokens *token) {
    enum { MOST_SHOWN = 44 };
    if (token->length == 0)
        (void)snprintf(shown, room, "the end of the output");
    else if (memchr(token->at, '\0', token->length))
        escape_bytes(shown, MOST_SHOWN + 4, token->at, token->length);
    else
        (void)snprintf(shown, room, "%.*s%s", (int)FFWD_MIN(token->length, MOST_SHOWN), token->at,
                       token->length > MOST_SHOWN ? "..." : "");
}

static bool differs_only_in_case(const struct buffer *answer, const struct buffer *output,
                                 struct comparison comparison) {
    struct tokens right = tokens_of(answer);
    struct tokens given = tokens_of(output);
    comparison.ignores_case = true;
    return texts_agree(&right, &given, comparison);
}

void judge_output(struct judgement *judgement, const struct buffer *answer,
                  const struct buffer *output, struct comparison comparison) {
    struct tokens right = tokens_of(answer);
    struct tokens given = tokens_of(output);
    *judgement = (struct judgement){.verdict = ACCEPTED};
    if (texts_agree(&right, &given, comparison)) return;
    struct difference *difference = &judgement->difference;
    difference->token = right.number;
    difference->line = right.line;
    difference->offset = output->length - (size_t)(given.end - given.at);
    difference->answer_offset = answer->length - (size_t)(right.end - right.at);
    escape_bytes(difference->expected, sizeof difference->expected, right.at, right.length);
    escape_bytes(difference->got, sizeof difference->got, given.at, given.length);
    char wanted[64];
    char got[64];
    show_token(wanted, sizeof wanted, &right);
    show_token(got, sizeof got, &given);
    const char *advice = "";
    if (differs_only_in_case(answer, output, comparison))
        advice = " (only the letter case differs; " COMMAND_OR_PAGE(
            "--ignore-case", "the setting ignore_case") " allows that)";
    else if (strstr(got, NO_BREAK_SPACE))
        advice = " (that has a no-break space, which a judge does not take for a blank)";
    if (comparison.has_several_answers)
        judgement_set(judgement, NO_VERDICT,
                      "the outputs differ, and only a checker can tell whether both are right "
                      "(line %zu, token %zu: %s, and %s)%s",
                      right.line, right.in_line, wanted, got, advice);
    else
        judgement_set(judgement, WRONG_ANSWER, "line %zu, token %zu: expected %s, got %s%s",
                      right.line, right.in_line, wanted, got, advice);
}

struct line errors_last_line(const struct errors *errors) {
    size_t end = errors_kept(errors, ERRORS_TAIL);
    while (end > 0 && strchr(" \r\n", errors->tail[end - 1])) end--;
    size_t start = end;
    while (start > 0 && errors->tail[start - 1] != '\n') start--;
    return (struct line){errors->tail + start, (int)(end - start)};
}

bool errors_mention(const struct errors *errors, const char *words) {
    return strstr(errors->head, words) || strstr(errors->tail, words);
}
