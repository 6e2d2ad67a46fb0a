/* Turns the outcome of a checker's run into a judgement of the output. */
#include "run/checker.h"

#include "base/strings.h"

#include <stdlib.h>

const char *const protocol_names[] = {
    [PROTOCOL_TESTLIB] = "testlib", [PROTOCOL_ICPC] = "icpc", NULL};

bool is_exception(const char *message) {
    return string_starts(message, "Traceback") || string_starts(message, "Exception in thread");
}

/* No output can cause these. */
static bool is_own_mistake(const struct errors *errors) {
    static const char *const mistakes[] = {
        "ModuleNotFoundError", "ImportError",          "NameError",
        "FileNotFoundError",   "NoClassDefFoundError", "PermissionError"};
    struct line last = errors_last_line(errors);
    for (size_t i = 0; i < FFWD_COUNT(mistakes); i++)
        if (string_starts(last.text, mistakes[i])) return true;
    return false;
}

/* testlib's _pc(n) ends with status n, so only its message tells it from an acceptance. */
static bool read_points(struct judgement *judgement, int status, const char *message) {
    bool is_partial = string_starts(message, "partially correct");
    if (!is_partial && status != TESTLIB_POINTS) return false;
    const char *number = message + strcspn(message, "0123456789\n");
    judgement->has_points = true;
    judgement->points = FFWD_MIN(strtod(number, NULL), 1e18);
    if (*number == '\n') judgement->points = 0;
    return true;
}

static bool is_rejection(enum protocol protocol, int status) {
    if (protocol == PROTOCOL_ICPC) return status == ICPC_WRONG;
    return status == TESTLIB_WRONG || status == TESTLIB_FORMAT || status == TESTLIB_EXTRA_OUTPUT ||
           status == TESTLIB_EARLY_END;
}

static const char *message_of(enum protocol protocol, const struct errors *errors,
                              const struct buffer *said) {
    if (said->length > 0 && (protocol == PROTOCOL_ICPC || errors->length == 0)) return said->bytes;
    return errors->head;
}

static void describe_unknown_status(struct judgement *judgement, enum protocol protocol,
                                    int status) {
    bool suits_icpc = status == ICPC_RIGHT || status == ICPC_WRONG;
    const char *advice = "";
    if (protocol == PROTOCOL_TESTLIB && suits_icpc) advice = " (try --protocol icpc)";
    if (protocol == PROTOCOL_ICPC) advice = ", where the icpc protocol has 42 and 43";
    judgement_set(judgement, RUNTIME_ERROR, "exit status %d%s", status, advice);
}

bool judge_by_helper(struct judgement *judgement, const char *helper, enum protocol protocol,
                     const struct outcome *outcome, struct limits limits,
                     const struct buffer *said) {
    judge_outcome(judgement, outcome, limits);
    if (!outcome_is_within(outcome, limits) || *outcome->crash) return false;
    *judgement = (struct judgement){.verdict = ACCEPTED};
    const char *message = message_of(protocol, &outcome->errors, said);
    int line = (int)strcspn(message, "\r\n");
    int status = outcome->status;
    if (protocol == PROTOCOL_TESTLIB && read_points(judgement, status, message)) {
        judgement_set(judgement, WRONG_ANSWER, "the %s gives only part of the points: %.*s", helper,
                      line, message);
        return true;
    }
    if (status == (protocol == PROTOCOL_ICPC ? ICPC_RIGHT : TESTLIB_RIGHT)) return true;
    if (!is_rejection(protocol, status) || is_own_mistake(&outcome->errors)) {
        describe_unknown_status(judgement, protocol, status);
        mention_denial(judgement, outcome);
        return false;
    }
    struct line last = errors_last_line(&outcome->errors);
    (void)snprintf(judgement->remarks, sizeof judgement->remarks, "%s",
                   message + line + strspn(message + line, "\r\n"));
    if (is_exception(message))
        judgement_set(judgement, WRONG_ANSWER,
                      "the %s cannot read it, and ends with an exception: %.*s", helper,
                      last.length, last.text);
    else
        judgement_set(judgement, WRONG_ANSWER, "the %s rejects it%s%.*s", helper, line ? ": " : "",
                      line, message);
    return true;
}
