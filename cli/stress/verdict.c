#include "cli/stress/verdict.h"

#include "lib/bits.h"

#include <ctype.h>
#include <signal.h>
#include <sys/wait.h>

const char *verdict_name(enum verdict verdict) {
    static const char *const name[] = {
        [ACCEPTED] = "accepted",           [WRONG_ANSWER] = "wrong answer",
        [TIME_LIMIT] = "time limit",       [MEMORY_LIMIT] = "memory limit",
        [RUNTIME_ERROR] = "runtime error", [OUTPUT_LIMIT] = "output limit"};
    return name[verdict];
}

int64_t output_limit_for(const struct text *expected) {
    return 2 * (int64_t)expected->length + (16 << 20);
}

struct tokens {
    const char *at;
    const char *end;
    size_t length; /* of the token at `at`; 0 once there are none left */
    size_t line;
};

static void next_token(struct tokens *tokens) {
    const char *at = tokens->at + tokens->length;
    for (; at < tokens->end && isspace((unsigned char)*at); at++) tokens->line += *at == '\n';
    tokens->at = at;
    while (at < tokens->end && !isspace((unsigned char)*at)) at++;
    tokens->length = (size_t)(at - tokens->at);
}

static bool find_difference(const struct text *expected, const struct text *output,
                            struct difference *difference) {
    struct tokens right = {expected->bytes, expected->bytes + expected->length, 0, 1};
    struct tokens given = {output->bytes, output->bytes + output->length, 0, 1};
    for (difference->token = 0;; difference->token++) {
        next_token(&right);
        next_token(&given);
        if (right.length != given.length || memcmp(right.at, given.at, right.length) != 0) break;
        if (right.length == 0) return false;
    }
    difference->line = right.line;
    escape_bytes(difference->expected, sizeof difference->expected, right.at, right.length);
    escape_bytes(difference->got, sizeof difference->got, given.at, given.length);
    return true;
}

/* Limits come first, because a run that passes one is killed. */
void judge_run(struct judgement *judgement, const struct program *program,
               const struct text *expected, const struct text *output) {
    const struct outcome *outcome = &judgement->outcome;
    if (outcome->output_bytes > output_limit_for(expected))
        judgement->verdict = OUTPUT_LIMIT;
    else if (outcome->peak_memory > program->memory_limit)
        judgement->verdict = MEMORY_LIMIT;
    else if (outcome->cpu_seconds > program->time_limit ||
             outcome->wall_seconds > program_deadline(program))
        judgement->verdict = TIME_LIMIT;
    else if (outcome->wait_status != 0)
        judgement->verdict = RUNTIME_ERROR;
    else if (find_difference(expected, output, &judgement->difference))
        judgement->verdict = WRONG_ANSWER;
    else
        judgement->verdict = ACCEPTED;
}

static void describe_signal(int number, char *text, size_t room) {
#define NAMED(signal) [signal] = #signal
    static const char *const name[NSIG] = {
        NAMED(SIGABRT), NAMED(SIGALRM), NAMED(SIGBUS),  NAMED(SIGFPE),  NAMED(SIGHUP),
        NAMED(SIGILL),  NAMED(SIGINT),  NAMED(SIGKILL), NAMED(SIGPIPE), NAMED(SIGQUIT),
        NAMED(SIGSEGV), NAMED(SIGSYS),  NAMED(SIGTERM), NAMED(SIGTRAP), NAMED(SIGUSR1),
        NAMED(SIGUSR2), NAMED(SIGXCPU), NAMED(SIGXFSZ)};
    (void)snprintf(text, room, "killed by %s (%s)", name[number] ? name[number] : "a signal",
                   strsignal(number));
}

static void describe_difference(const struct difference *difference, char *text, size_t room) {
    (void)snprintf(text, room, "line %zu, token %zu: expected %s, got %s", difference->line,
                   difference->token + 1,
                   *difference->expected ? difference->expected : "the end of the output",
                   *difference->got ? difference->got : "the end of the output");
}

void judgement_describe(const struct judgement *judgement, const struct program *program,
                        char *text, size_t room) {
    const struct outcome *outcome = &judgement->outcome;
    if (judgement->verdict == WRONG_ANSWER)
        describe_difference(&judgement->difference, text, room);
    else if (judgement->verdict == TIME_LIMIT && outcome->cpu_seconds > program->time_limit)
        (void)snprintf(text, room, "%.2f s of CPU time, and the limit is %g s",
                       outcome->cpu_seconds, program->time_limit);
    else if (judgement->verdict == TIME_LIMIT)
        (void)snprintf(text, room,
                       "still running at the wall-clock deadline of %g s, after %.2f s of CPU time",
                       program_deadline(program), outcome->cpu_seconds);
    else if (judgement->verdict == MEMORY_LIMIT)
        (void)snprintf(text, room, "%.1f MB resident, and the limit is %" PRId64 " MB",
                       (double)outcome->peak_memory / (1 << 20), program->memory_limit >> 20);
    else if (judgement->verdict == OUTPUT_LIMIT)
        (void)snprintf(text, room, "still writing after %" PRId64 " MB",
                       outcome->output_bytes >> 20);
    else if (WIFSIGNALED(outcome->wait_status))
        describe_signal(WTERMSIG(outcome->wait_status), text, room);
    else
        (void)snprintf(text, room, "exit status %d", WEXITSTATUS(outcome->wait_status));
}
