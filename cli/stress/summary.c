/* The session's result, as text or as JSON. */
#include "cli/stress/session.h"
#include "text/json.h"

#include <string.h>

enum { SHORT_INPUT = 40, DETAIL_ROOM = 200, ESCAPED_TAIL = 4 * ERROR_TAIL + 4 };

static bool is_short(const struct session *session) {
    return draft_numbers(&session->failing) <= SHORT_INPUT;
}

/* Writes a path as one word for a shell, in printable ASCII. */
static void write_path(const char *path, struct writer *out) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./";
    const char *prefix = *path == '-' ? "./" : "";
    if (path[strspn(path, plain)] == '\0') {
        writer_format(out, "%s%s", prefix, path);
        return;
    }
    writer_format(out, "'%s", prefix);
    for (const unsigned char *at = (const unsigned char *)path; *at; at++) {
        if (*at == '\'')
            writer_string(out, "'\\''");
        else if (*at < ' ' || *at > '~')
            writer_format(out, "'$'\\x%02x''", *at);
        else
            writer_format(out, "%c", *at);
    }
    writer_string(out, "'");
}

static void write_origin(const struct session *session, int64_t run, struct writer *out) {
    struct origin origin = plan_origin(&session->plan, run);
    if (origin.family)
        writer_format(out, "ffwd gen %s --family %s --size %" PRId64 " --seed %" PRIu64,
                      session->plan.problem->name, origin.family->name, origin.size, origin.seed);
    else if (origin.sample)
        writer_format(out, "sample %d", origin.sample);
    else
        write_path(session->replayed, out);
}

/* The file if there is one, else the numbers if they are few, else the input before shrinking. */
static void write_explain_line(const struct session *session, int64_t run, struct writer *out) {
    const struct problem *problem = session->plan.problem;
    const char *file = session->saved;
    if (!file && is_short(session)) {
        writer_string(out, "echo ");
        for (const char *at = session->input.bytes; *at; at++)
            writer_bytes(out, *at == '\n' ? " " : at, 1);
        writer_string(out, "| ");
    } else if (!file && !session->replayed) {
        write_origin(session, run, out);
        writer_string(out, " | ");
    } else if (!file) {
        file = session->replayed;
    }
    writer_format(out, "ffwd explain %s%s", problem->name, file ? " " : "");
    if (file) write_path(file, out);
    const struct difference *difference = &session->judgement.difference;
    if (session->judgement.verdict == WRONG_ANSWER && *difference->expected &&
        problem->kit->moment_of && (session->saved || is_short(session)))
        writer_format(out, " --from %" PRId64,
                      problem->kit->moment_of(&session->failing, difference->token));
}

static void write_error_tail(const struct outcome *outcome, struct writer *out) {
    if (outcome->tail_length > 0) writer_string(out, "the end of its standard error:\n");
    const char *end = outcome->tail + outcome->tail_length;
    for (const char *line = outcome->tail; line < end;) {
        const char *feed = memchr(line, '\n', (size_t)(end - line));
        size_t length = (size_t)((feed ? feed : end) - line);
        char escaped[ESCAPED_TAIL];
        escape_bytes(escaped, sizeof escaped, line, length);
        writer_format(out, "  %s\n", escaped);
        line += length + (feed != NULL);
    }
}

static void write_failing_input(const struct session *session, struct writer *out) {
    size_t numbers = draft_numbers(&session->failing);
    if (session->judgement.verdict == TIME_LIMIT)
        writer_format(out, "input of size %" PRId64 " (%zu numbers), not shrunk",
                      kit_size(session->plan.problem->kit, &session->failing), numbers);
    else
        writer_format(out, "input, shrunk from %zu numbers to %zu in %d runs%s",
                      session->numbers_before, numbers, session->shrink_runs,
                      session->is_minimal ? "" : ", which used up the budget");
    if (is_short(session))
        writer_format(out, ":\n%s", session->input.bytes);
    else
        writer_string(out, session->saved ? "\n" : "; --save FILE keeps it\n");
}

void session_write_text(const struct session *session, struct writer *out) {
    if (session->failing_run == NO_RUN) {
        writer_format(out, "accepted: %" PRId64 " run%s\nslowest: %.3f s on ", session->plan.runs,
                      session->plan.runs == 1 ? "" : "s", session->slowest_seconds);
        write_origin(session, session->slowest_run, out);
        writer_format(out, "\npeak memory: %.1f MB\n", (double)session->peak_memory / (1 << 20));
        return;
    }
    char detail[DETAIL_ROOM];
    judgement_describe(&session->judgement, &session->program, detail, sizeof detail);
    writer_format(out, "%s: %s\n", verdict_name(session->judgement.verdict), detail);
    if (session->judgement.verdict == RUNTIME_ERROR)
        write_error_tail(&session->judgement.outcome, out);
    write_failing_input(session, out);
    writer_format(out, "found on run %" PRId64 ": ", session->failing_run + 1);
    write_origin(session, session->failing_run, out);
    if (session->saved) {
        writer_string(out, "\nsaved as: ");
        write_path(session->saved, out);
    }
    writer_string(out, "\ntry next: ");
    write_explain_line(session, session->failing_run, out);
    writer_string(out, "\n");
}

static json_t *json_written(void (*write)(const struct session *, int64_t, struct writer *),
                            const struct session *session, int64_t run) {
    struct text text = {0};
    struct writer out;
    struct fault fault;
    writer_open_text(&out, &text);
    write(session, run, &out);
    json_t *string = writer_close(&out, &fault) ? json_string(text.bytes) : NULL;
    text_free(&text);
    return string;
}

static json_t *describe_failure(const struct session *session) {
    const struct judgement *judgement = &session->judgement;
    const struct difference *difference = &judgement->difference;
    char detail[DETAIL_ROOM];
    char tail[ESCAPED_TAIL];
    judgement_describe(judgement, &session->program, detail, sizeof detail);
    escape_bytes(tail, sizeof tail, judgement->outcome.tail, judgement->outcome.tail_length);
    json_t *whole =
        json_pack("{s:I, s:s, s:o, s:o, s:s?, s:I, s:I, s:i, s:b, s:f, s:I, s:s}", "runs",
                  (json_int_t)session->failing_run + 1, "detail", detail, "origin",
                  json_written(write_origin, session, session->failing_run), "explain",
                  json_written(write_explain_line, session, session->failing_run), "input",
                  is_short(session) ? session->input.bytes : NULL, "size",
                  (json_int_t)kit_size(session->plan.problem->kit, &session->failing), "numbers",
                  (json_int_t)draft_numbers(&session->failing), "shrink_runs", session->shrink_runs,
                  "minimal", session->is_minimal, "seconds", judgement->outcome.cpu_seconds,
                  "peak_memory", (json_int_t)judgement->outcome.peak_memory, "stderr", tail);
    if (judgement->verdict == WRONG_ANSWER)
        json_merge(&whole, json_pack("{s:I, s:I, s:s, s:s}", "line", (json_int_t)difference->line,
                                     "token", (json_int_t)difference->token + 1, "expected",
                                     difference->expected, "got", difference->got));
    return whole;
}

static json_t *describe_success(const struct session *session) {
    return json_pack("{s:I, s:o, s:f, s:I}", "runs", (json_int_t)session->plan.runs, "slowest",
                     json_written(write_origin, session, session->slowest_run), "seconds",
                     session->slowest_seconds, "peak_memory", (json_int_t)session->peak_memory);
}

void session_write_json(const struct session *session, struct writer *out) {
    json_t *whole = json_pack("{s:s, s:s}", "problem", session->plan.problem->name, "verdict",
                              verdict_name(session->judgement.verdict));
    json_merge(&whole, session->failing_run == NO_RUN ? describe_success(session)
                                                      : describe_failure(session));
    writer_json(out, whole);
}
