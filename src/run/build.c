/* Runs the compilers, and tells a source that is wrong from a machine that is. */
#include "os/system.h"
#include "run/program.h"
#include "run/verdict.h"
#include "text/files.h"
#include "text/saved.h"

static const struct limits build_limits = {120, INT64_C(4) << 30, 16 << 20};

struct build {
    struct program *program; /* NULL while the worker is free */
    size_t choice;
};

/* A compiler that is ended early leaves its own files in TMPDIR, where we remove them. */
static bool start_build(struct workspace *workspace, struct build *build, int worker) {
    struct program *program = build->program;
    const struct language *language = program->language;
    if (build->choice < language->choices.count)
        program->blanks.value[BLANK_CHOICE] = language->choices.item[build->choice];
    const char *settings[] = {string_format(&workspace->arena, "TMPDIR=%s", program->folder),
                              os_ways.locale, "LANGUAGE=", NULL};
    struct os_request request = {.command =
                                     program_command(workspace, program, language->build).item,
                                 .settings = settings,
                                 .folder = language->copy_as ? program->folder : NULL,
                                 .input = &(struct buffer){0},
                                 .limits = build_limits};
    return !workspace->arena.failed && os_pool_start(worker, &request);
}

static bool source_mentions(const struct program *program, const char *words) {
    struct buffer source = {0};
    struct fault unread;
    bool mentions =
        file_read(program->blanks.value[BLANK_SOURCE], &source, LARGEST_SOURCE, &unread) &&
        strstr(source.bytes, words);
    buffer_free(&source);
    return mentions;
}

/* The words with which a compiler says that the machine failed it, or NULL. A compiler also quotes
 * the source, so words that are in the source prove nothing. */
static const char *machine_trouble_in(const struct program *program, const char *complaint) {
    static const char *const troubles[] = {"memory exhausted",
                                           "out of memory",
                                           "annot allocate memory",
                                           "memory allocation of",
                                           "insufficient memory",
                                           "Could not reserve enough space",
                                           "during initialization of VM",
                                           "OutOfMemoryError",
                                           "failed to reserve",
                                           "No space left on device",
                                           "no space left on device",
                                           "Disk quota exceeded",
                                           "File size limit exceeded",
                                           "File too large",
                                           "Too many open files",
                                           "signal terminated program",
                                           "command failed due to signal",
                                           "internal compiler error",
                                           "temporarily unavailable",
                                           "error while loading shared libraries",
                                           "cannot execute '"};
    for (size_t i = 0; i < FFWD_COUNT(troubles); i++) {
        const char *found = strstr(complaint, troubles[i]);
        if (!found || source_mentions(program, troubles[i])) continue;
        while (found > complaint && found[-1] != '\n') found--;
        return found;
    }
    return NULL;
}

static void record_missing_tool(struct workspace *workspace, struct program *program, int error) {
    struct ffwd_arena *arena = &workspace->arena;
    const struct language *language = program->language;
    const char *variable = template_variable(arena, language->build);
    program->state = CANNOT_BUILD_HERE;
    program->message =
        string_format(arena, "%s needs '%s', which cannot be started (%s): %s%s%s", language->name,
                      program_command(workspace, program, language->build).item[0], strerror(error),
                      language->install ? language->install : "install it",
                      *variable ? ", or set " : "", variable);
}

/* A shell ends with 126 or 127 when a wrapper's compiler is not there, and above that on a signal.
 */
static void record_failure(struct workspace *workspace, struct program *program,
                           const struct outcome *outcome, const struct judgement *ran,
                           const char *complaint) {
    enum { SHELL_CANNOT_RUN = 126, LAST_SIGNAL_STATUS = 160 };
    struct ffwd_arena *arena = &workspace->arena;
    const char *trouble = machine_trouble_in(program, complaint);
    bool was_killed = *outcome->crash || (outcome->status >= SHELL_CANNOT_RUN &&
                                          outcome->status <= LAST_SIGNAL_STATUS);
    if (!trouble && ran->verdict == RUNTIME_ERROR && was_killed) trouble = ran->detail;
    if (trouble) {
        program->state = CANNOT_BUILD_HERE;
        program->message =
            string_format(arena, "the %s compiler failed on this machine: %.*s",
                          program->language->name, (int)strcspn(trouble, "\r\n"), trouble);
        return;
    }
    bool speaks_for_itself = ran->verdict == RUNTIME_ERROR && *complaint;
    program->state = DOES_NOT_COMPILE;
    program->message =
        string_format(arena, "%s%s", complaint, speaks_for_itself ? "" : ran->detail);
}

/* Returns whether to build it again, with the next of its language's choices. */
static bool record_build(struct workspace *workspace, struct build *build,
                         const struct outcome *outcome, const struct buffer *output) {
    const struct language *language = build->program->language;
    if (outcome->start_error) {
        record_missing_tool(workspace, build->program, outcome->start_error);
        return false;
    }
    struct judgement ran;
    judge_outcome(&ran, outcome, build_limits);
    if (ran.verdict == ACCEPTED) return false;
    const char *complaint = string_format(&workspace->arena, "%.*s%s", ERRORS_HEAD,
                                          output->bytes ? output->bytes : "", outcome->errors.head);
    bool asks_for_next = language->next_choice_if && strstr(complaint, language->next_choice_if);
    if (asks_for_next && ++build->choice < language->choices.count) return true;
    record_failure(workspace, build->program, outcome, &ran, complaint);
    return false;
}

/* Waits for any build. `busy` falls if that one is then over. */
static bool await_build(struct workspace *workspace, struct build *builds, int *busy,
                        struct buffer *output) {
    struct outcome outcome;
    int worker = os_pool_wait(&outcome, output);
    if (worker < 0 || !builds[worker].program) return false;
    if (record_build(workspace, &builds[worker], &outcome, output))
        return start_build(workspace, &builds[worker], worker);
    builds[worker].program = NULL;
    --*busy;
    return true;
}

bool programs_build(struct workspace *workspace, struct program *programs, size_t count,
                    struct fault *fault) {
    struct build builds[OS_MOST_WORKERS] = {0};
    struct buffer output = {0};
    int busy = 0;
    bool well = true;
    for (size_t i = 0; well && i < count; i++) {
        if (!programs[i].language || !programs[i].language->build) continue;
        while (well && busy == workspace->workers)
            well = await_build(workspace, builds, &busy, &output);
        if (!well) break;
        int worker = 0;
        while (builds[worker].program) worker++;
        builds[worker] = (struct build){&programs[i], 0};
        well = start_build(workspace, &builds[worker], worker);
        busy++;
    }
    while (well && busy > 0) well = await_build(workspace, builds, &busy, &output);
    if (!well) fault_set_errno(fault, "run a compiler");
    buffer_free(&output);
    return well && (!workspace->arena.failed || FAULT_NO_MEMORY(fault));
}
