/* Parses the first line of a solution. */
#include "task/solution.h"

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

/* As ICPC packages name their folders, and as ffwd reports them. */
static const struct {
    const char *words;
    enum verdict verdict;
} spellings[] = {
    {"accepted", ACCEPTED},
    {"wrong answer", WRONG_ANSWER},
    {"time limit", TIME_LIMIT},
    {"memory limit", MEMORY_LIMIT},
    {"run time error", RUNTIME_ERROR},
    {"runtime error", RUNTIME_ERROR},
    {"output limit", OUTPUT_LIMIT},
    {"presentation error", WRONG_ANSWER},
    {"partially accepted", WRONG_ANSWER},
    {"rejected", WRONG_ANSWER},
};

static char *plain_words(struct ffwd_arena *arena, const char *text) {
    char *lower = string_lower(arena, text);
    for (char *at = lower; *at; at++)
        if (*at == '_' || *at == '-') *at = ' ';
    return lower;
}

/* By words such as wrong_answer, at the start of the text. False if they are no verdict. */
static bool solution_declare(struct solution *solution, const char *verdict,
                             struct ffwd_arena *arena) {
    const char *words = plain_words(arena, verdict);
    for (size_t i = 0; i < FFWD_COUNT(spellings); i++) {
        if (!string_starts(words, spellings[i].words)) continue;
        solution->verdict = spellings[i].verdict;
        solution->fails_in_any_way =
            string_starts(words, "partially") || string_starts(words, "rejected");
        return true;
    }
    return false;
}

/* `names` is what follows "(earns". */
static bool read_earnings(struct solution *solution, const char *names, const struct layout *layout,
                          struct ffwd_arena *arena, struct fault *fault) {
    solution->earns = FFWD_TAKE(arena, bool, layout->subtask_count);
    if (!solution->earns) return FAULT_NO_MEMORY(fault);
    if (string_starts(names, " the subtask") && layout->subtask_count == 1)
        return solution->earns[0] = true;
    for (size_t length; (length = strspn(names += strspn(names, " ,"), NAME_LETTERS)) > 0;) {
        const char *name = string_format(arena, "%.*s", (int)length, names);
        const struct subtask *subtask = layout_subtask(layout, name);
        names += length;
        if (subtask)
            solution->earns[subtask->number] = true;
        else if (!string_is(name, "nothing") && !string_is(name, "and"))
            return FAULT(fault, BLAME_PROBLEM,
                         "it earns '%.40s', but the layout has no such subtask", name);
    }
    return *names == ')' || FAULT(fault, BLAME_PROBLEM, "expected (earns NAME, NAME, ...)");
}

/* The line after a #! line counts as the first. */
static const char *first_line_of(const char *text, struct ffwd_arena *arena) {
    if (string_starts(text, "#!")) text += strcspn(text, "\n");
    text += strspn(text, " \t\n");
    return string_format(arena, "%.*s", (int)strcspn(text, "\n"), text);
}

bool solution_read(struct solution *solution, const struct layout *layout, struct ffwd_arena *arena,
                   struct fault *fault) {
    const char *text = store_read_text(solution->file, arena, fault);
    if (!text) return false;
    const char *line = first_line_of(text, arena);
    const char *lower = plain_words(arena, line);
    const char *words = strstr(lower, "verdict:");
    if (!words) return true;
    words += strlen("verdict:");
    const char *earns = strstr(words, "(earns");
    words += strspn(words, " \t");
    bool read = solution_declare(solution, words, arena) ||
                FAULT(fault, BLAME_PROBLEM,
                      "the verdict must be accepted, wrong_answer, time_limit_exceeded or "
                      "run_time_error, not '%.40s'",
                      words);
    if (read && earns)
        read = read_earnings(solution, line + (earns - lower) + strlen("(earns"), layout, arena,
                             fault);
    return read || fault_in(fault, solution->file.path);
}

bool solution_expects(const struct solution *solution, enum verdict verdict) {
    if (verdict == solution->verdict) return true;
    if (solution->fails_in_any_way) return verdict != ACCEPTED && verdict != COMPILE_ERROR;
    return solution->verdict == RUNTIME_ERROR && verdict == MEMORY_LIMIT;
}
