#include "tools/stress/causes.h"

#include "text/reader.h"

#include <ctype.h>

static const struct {
    const char *evidence; /* in its standard error */
    const char *cause;
} messages[] = {
    {"OutOfMemoryError", "Java's own heap ran out. For a source file it is the memory limit less "
                         "64 MB; else -Xmx sets it."},
    {"JavaScript heap out of memory",
     "Node's own heap ran out. For a source file it is the memory limit less 64 MB."},
    {"MemoryError\n", "The runtime could not get memory."},
    {"std::bad_alloc", "An allocation failed: look for a size that is negative or far too large."},
    {"RecursionError",
     "Python limits recursion by itself: raise that with sys.setrecursionlimit, or use a loop."},
    {"StackOverflowError", "The recursion is too deep for Java's stack. A source file gets a large "
                           "one; else -Xss sets it."},
    {"Maximum call stack size", "The recursion is too deep for JavaScript's stack."},
    {"ModuleNotFoundError", "A module is missing here, and a judge may lack it too."},
};

static bool has_any(const char *text, size_t length, const char *const *words) {
    for (; *words; words++)
        for (size_t at = 0; at < length; at++)
            if (string_starts(text + at, *words)) return true;
    return false;
}

/* The line that differs has words that ask for something, and the right answer has none such. */
static bool has_prompt(const struct trial *trial) {
    static const char *const asking[] = {":", "?", ">", "=", "nter", "nput", "lease", NULL};
    size_t start = trial->judgement.difference.offset;
    if (trial->judgement.difference.token == 0 || start >= trial->output.length) return false;
    const char *line = trial->output.bytes + start;
    size_t length = strcspn(line, "\n");
    return (isalpha((unsigned char)*line) || (unsigned char)*line > 0x7f || *line == '>') &&
           has_any(line, length, asking) &&
           !has_any(trial->answer.bytes, trial->answer.length, asking);
}

static bool runs_on(const struct stress *stress, const char *runtime, const char *heap_option) {
    if (!stress->command ||
        !(string_ends(stress->command[0], runtime) || strstr(stress->command[0], ".exe")))
        return false;
    for (const char *const *word = stress->command; *word; word++)
        if (string_starts(*word, heap_option)) return false;
    return strstr(stress->command[0], runtime);
}

struct causes find_causes(const struct stress *stress) {
    const struct trial *trial = &stress->failure.trial;
    const struct errors *errors = &trial->outcome.errors;
    enum verdict verdict = trial->judgement.verdict;
    struct causes causes = {0};
    if (stress->failure.input_unread)
        causes.text[causes.count++] =
            verdict == RUNTIME_ERROR ? "It stopped before it read any of its standard input. If it "
                                       "opens a file instead, as freopen does, remove that."
                                     : "It never read its standard input. If it opens a file "
                                       "instead, as freopen does, remove that.";
    if (verdict == WRONG_ANSWER && has_prompt(trial))
        causes.text[causes.count++] = "The output seems to hold a prompt or a label. A judge wants "
                                      "the answer alone: print the rest to standard error.";
    if (verdict == WRONG_ANSWER && trial->output.length > 2 &&
        (string_starts(trial->output.bytes, BYTE_ORDER_MARK) || !trial->output.bytes[1] ||
         string_starts(trial->output.bytes, "\xff\xfe")))
        causes.text[causes.count++] =
            "The output has a byte order mark or is UTF-16. Write plain UTF-8.";
    causes.is_logic = verdict == WRONG_ANSWER && causes.count == 0 && trial->output.length > 0 &&
                      stress->failure.repeats;
    for (size_t i = 0; i < FFWD_COUNT(messages); i++)
        if (strstr(errors->head, messages[i].evidence) ||
            strstr(errors->tail, messages[i].evidence)) {
            causes.text[causes.count++] = messages[i].cause;
            break;
        }
    if (verdict == MEMORY_LIMIT &&
        (runs_on(stress, "java", "-Xmx") || runs_on(stress, "node", "--max-old-space-size")))
        causes.text[causes.count++] =
            "The runtime sizes its own heap from this machine's memory, and may just be holding "
            "garbage. Give ffwd the source file, or set the heap (-Xmx, --max-old-space-size).";
    if (verdict == RUNTIME_ERROR && !*trial->outcome.crash && trial->has_answer) {
        struct judgement printed;
        judge_output(&printed, &trial->answer, &trial->output, stress->court.rules.tolerance);
        if (printed.verdict == ACCEPTED)
            causes.text[causes.count++] = "The output is right; only the exit status is not 0.";
    }
    if (stress->failure.checked_again && !stress->failure.repeats)
        causes.text[causes.count++] =
            "The failure did not repeat when this input was run again, so the program is flaky. "
            "Look for uninitialised memory, random numbers, threads, or a file that it keeps.";
    return causes;
}
