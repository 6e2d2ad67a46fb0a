/* Looks for the evidence of each usual cause in a failed run. */
#include "tools/stress/causes.h"

#include "text/reader.h"

#include <ctype.h>

#define IF_IT_OPENS_A_FILE                                                                         \
    COMMAND_OR_PAGE(                                                                               \
        " If it opens a file instead, as freopen does, remove that or give --input-file.", "")

static const struct {
    const char *evidence; /* in its standard error */
    const char *cause;
} messages[] = {
    {"OutOfMemoryError", "Java's own heap ran out. For a source file it is the memory limit; "
                         "else -Xmx sets it."},
    {"JavaScript heap out of memory",
     "Node's own heap ran out. For a source file it is the memory limit."},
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
    unsigned char first = (unsigned char)*line;
    if (!isalpha(first) && first <= 0x7f && first != '>') return false;
    if (has_any(trial->answer.bytes, trial->answer.length, asking)) return false;
    return has_any(line, length, asking);
}

/* Whether the command starts that runtime, and leaves its heap as it comes. */
static bool has_default_heap(const char *const *command, const char *runtime,
                             const char *heap_option) {
    const char *name = command ? strstr(command[0], runtime) : NULL;
    if (!name || !(string_ends(name, runtime) || string_ends(name, ".exe"))) return false;
    for (; *command; command++)
        if (string_starts(*command, heap_option)) return false;
    return true;
}

static bool has_odd_encoding(const struct buffer *output) {
    if (output->length <= 2) return false;
    if (string_starts(output->bytes, BYTE_ORDER_MARK)) return true;
    return string_starts(output->bytes, "\xff\xfe") || output->bytes[1] == '\0';
}

static void add_cause(struct causes *causes, const char *text) {
    causes->text[causes->count++] = text;
}

static void add_output_causes(struct causes *causes, const struct failure *failure) {
    const struct trial *trial = &failure->trial;
    if (has_prompt(trial))
        add_cause(causes, "The output seems to hold a prompt or a label. A judge wants the answer "
                          "alone: print the rest to standard error.");
    if (has_odd_encoding(&trial->output))
        add_cause(causes, "The output has a byte order mark or is UTF-16. Write plain UTF-8.");
    causes->is_logic = causes->count == 0 && trial->output.length > 0 && failure->repeats;
}

static bool printed_the_answer(const struct stress *stress) {
    const struct trial *trial = &stress->failure.trial;
    struct tokens right = tokens_of(&trial->answer);
    struct tokens given = tokens_of(&trial->output);
    return trial->has_answer && texts_agree(&right, &given, stress->scheduler.rules.comparison);
}

struct causes find_causes(const struct stress *stress) {
    const struct failure *failure = &stress->failure;
    const struct outcome *outcome = &failure->trial.outcome;
    enum verdict verdict = failure->trial.judgement.verdict;
    struct causes causes = {0};
    if (failure->input_unread && verdict == RUNTIME_ERROR)
        add_cause(&causes,
                  "It stopped before it read any of its standard input." IF_IT_OPENS_A_FILE);
    else if (failure->input_unread)
        add_cause(&causes, "It never read its standard input." IF_IT_OPENS_A_FILE);
    if (verdict == WRONG_ANSWER && !is_interactive(stress)) add_output_causes(&causes, failure);
    for (size_t i = 0; i < FFWD_COUNT(messages); i++) {
        if (!errors_mention(&outcome->errors, messages[i].evidence)) continue;
        add_cause(&causes, messages[i].cause);
        break;
    }
    bool sizes_own_heap = has_default_heap(stress->report.command, "java", "-Xmx") ||
                          has_default_heap(stress->report.command, "node", "--max-old-space-size");
    if (verdict == MEMORY_LIMIT && sizes_own_heap)
        add_cause(
            &causes,
            "The runtime sizes its own heap from this machine's memory, and may just be holding "
            "garbage. Give ffwd the source file, or set the heap (-Xmx, --max-old-space-size).");
    if (verdict == RUNTIME_ERROR && !*outcome->crash && printed_the_answer(stress))
        add_cause(&causes, "The output is right; only the exit status is not 0.");
    if (failure->checked_again && !failure->repeats)
        add_cause(
            &causes,
            "The failure did not repeat when this input was run again, so the program is flaky. "
            "Look for uninitialised memory, random numbers, threads, or a file that it keeps.");
    return causes;
}
