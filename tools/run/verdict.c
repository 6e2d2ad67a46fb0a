#include "tools/run/verdict.h"

#include "text/escape.h"

#include <ctype.h>
#include <float.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>

const char *verdict_name(enum verdict verdict) {
    static const char *const name[] = {
        [ACCEPTED] = "accepted",           [WRONG_ANSWER] = "wrong answer",
        [TIME_LIMIT] = "time limit",       [MEMORY_LIMIT] = "memory limit",
        [RUNTIME_ERROR] = "runtime error", [OUTPUT_LIMIT] = "output limit",
        [COMPILE_ERROR] = "compile error"};
    return name[verdict];
}

FFWD_PRINTF(3)
static void pronounce(struct judgement *judgement, enum verdict verdict, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(judgement->detail, sizeof judgement->detail, format, arguments);
    va_end(arguments);
    judgement->verdict = verdict;
}

/* Limits come first, because a run that passes one is killed. */
void judge_outcome(struct judgement *judgement, const struct outcome *outcome,
                   struct limits limits) {
    *judgement = (struct judgement){.verdict = ACCEPTED};
    if (outcome->output_bytes > limits.output)
        pronounce(judgement, OUTPUT_LIMIT, "still writing after %" PRId64 " MB",
                  outcome->output_bytes >> 20);
    else if (outcome->peak_memory > limits.memory)
        pronounce(judgement, MEMORY_LIMIT, "%.1f MB resident, and the limit is %" PRId64 " MB",
                  (double)outcome->peak_memory / (1 << 20), limits.memory >> 20);
    else if (outcome->cpu_seconds > limits.seconds)
        pronounce(judgement, TIME_LIMIT, "%.2f s of CPU time, and the limit is %g s",
                  outcome->cpu_seconds, limits.seconds);
    else if (outcome->own_seconds > limits_deadline(limits))
        pronounce(judgement, TIME_LIMIT,
                  "still running at the wall-clock deadline of %g s, after %.2f s of CPU time",
                  limits_deadline(limits), outcome->cpu_seconds);
    else if (*outcome->crash)
        pronounce(judgement, RUNTIME_ERROR, "%s", outcome->crash);
    else if (outcome->status != 0)
        pronounce(judgement, RUNTIME_ERROR, "exit status %d", outcome->status);
}

struct tokens {
    const char *at;
    const char *end;
    size_t length; /* of the token at `at`; 0 once there are none left */
    size_t line;
    size_t in_line;
};

static struct tokens tokens_of(const struct buffer *text) {
    const char *bytes = text->bytes ? text->bytes : "";
    return (struct tokens){bytes, bytes + text->length, 0, 1, 0};
}

static bool next_token(struct tokens *tokens) {
    const char *at = tokens->at + tokens->length;
    for (; at < tokens->end && isspace((unsigned char)*at); at++) {
        if (*at != '\n') continue;
        tokens->line++;
        tokens->in_line = 0;
    }
    tokens->at = at;
    tokens->in_line++;
    while (at < tokens->end && !isspace((unsigned char)*at)) at++;
    tokens->length = (size_t)(at - tokens->at);
    return tokens->length > 0;
}

size_t count_tokens(const struct buffer *text) {
    size_t count = 0;
    for (struct tokens tokens = tokens_of(text); next_token(&tokens);) count++;
    return count;
}

/* Plain decimals only: strtod would also take "nan" and hexadecimal. */
static bool read_real(const struct tokens *tokens, double *value) {
    char *end;
    if (tokens->length == 0 || strspn(tokens->at, "0123456789+-.eE") != tokens->length)
        return false;
    *value = strtod(tokens->at, &end);
    return end == tokens->at + tokens->length && fabs(*value) <= DBL_MAX;
}

static bool tokens_agree(const struct tokens *right, const struct tokens *given, double tolerance) {
    const double rounding = 1 + 1e-9; /* so that a difference of just the tolerance passes */
    double wanted;
    double got;
    if (right->length == given->length && memcmp(right->at, given->at, right->length) == 0)
        return true;
    return tolerance >= 0 && read_real(right, &wanted) && read_real(given, &got) &&
           fabs(got - wanted) <= tolerance * rounding * fmax(1, fabs(wanted));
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

void judge_output(struct judgement *judgement, const struct buffer *answer,
                  const struct buffer *output, double tolerance) {
    struct tokens right = tokens_of(answer);
    struct tokens given = tokens_of(output);
    struct difference *difference = &judgement->difference;
    *judgement = (struct judgement){.verdict = ACCEPTED};
    do {
        difference->token++;
        next_token(&given);
        if (!next_token(&right) && given.length == 0) return;
    } while (tokens_agree(&right, &given, tolerance));
    difference->line = right.line;
    difference->offset = output->length - (size_t)(given.end - given.at);
    escape_bytes(difference->expected, sizeof difference->expected, right.at, right.length);
    escape_bytes(difference->got, sizeof difference->got, given.at, given.length);
    char wanted[64];
    char got[64];
    show_token(wanted, sizeof wanted, &right);
    show_token(got, sizeof got, &given);
    pronounce(judgement, WRONG_ANSWER, "line %zu, token %zu: expected %s, got %s", right.line,
              right.in_line, wanted, got);
}
