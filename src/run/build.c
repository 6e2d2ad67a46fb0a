/* Runs the compilers, and tells a source that is wrong from a machine that is. */
#include "run/build.h"

#include "os/system.h"
#include "run/cache/reuse.h"
#include "run/confinement.h"
#include "run/dependencies.h"
#include "run/verdict.h"
#include "text/files.h"
#include "text/saved.h"

static const struct limits build_limits = {120, INT64_C(4) << 30, 16 << 20};

/* A compiler that is ended early leaves its own files in TMPDIR, where we remove them. */
static bool start_build(struct workspace *workspace, struct program *program, int worker) {
    const struct language *language = program->language;
    const char *template = program->build.is_header ? language->precompile : language->build;
    if (program->build.choice < language->choices.count)
        program->blanks.value[BLANK_CHOICE] = language->choices.item[program->build.choice];
    const char *settings[] = {string_format(&workspace->arena, "TMPDIR=%s", program->folder),
                              os_ways.locale, "LANGUAGE=", NULL};
    struct os_request request = {.command = program_command(workspace, program, template).item,
                                 .settings = settings,
                                 .folder = language->copy_as ? program->folder : NULL,
                                 .input = &(struct buffer){0},
                                 .limits = build_limits};
    confine_build(program, &request, &workspace->arena);
    workspace->building[worker] = program;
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
    if (ran->verdict == OUTPUT_LIMIT) trouble = NULL;
    const char *remark = program->is_confined && speaks_of_denial(complaint) ? DENIAL_REMARK : "";
    if (trouble) {
        program->state = CANNOT_BUILD_HERE;
        program->message = string_format(
            arena, "the %s compiler failed on this machine: %.*s%s", program->language->name,
            (int)strcspn(trouble, "\r\n"), trouble,
            program->is_confined ? " (it is confined, unless --unconfined is given)" : "");
        return;
    }
    bool speaks_for_itself = ran->verdict == RUNTIME_ERROR && *complaint;
    program->state = DOES_NOT_COMPILE;
    program->message =
        string_format(arena, "%s%s%s", complaint, speaks_for_itself ? "" : ran->detail, remark);
}

/* Returns whether to build it again: with the next of its language's choices, or without a
 * precompiled header that may be to blame. */
static bool judge_build(struct workspace *workspace, struct program *program,
                        const struct outcome *outcome, const struct buffer *output) {
    const struct language *language = program->language;
    if (outcome->start_error) {
        record_missing_tool(workspace, program, outcome->start_error);
        return false;
    }
    struct judgement ran;
    note_listed_dependencies(program);
    judge_outcome(&ran, outcome, build_limits);
    if (ran.verdict == ACCEPTED) {
        remember_build(workspace, program);
        return false;
    }
    const char *complaint = string_format(&workspace->arena, "%.*s%s", ERRORS_HEAD,
                                          output->bytes ? output->bytes : "", outcome->errors.head);
    bool asks_for_next = language->next_choice_if && strstr(complaint, language->next_choice_if);
    if (asks_for_next && ++program->build.choice < language->choices.count) return true;
    record_failure(workspace, program, outcome, &ran, complaint);
    if (!program->blanks.value[BLANK_PRECOMPILED]) return false;
    bool names_header = strstr(complaint, "PCH") || strstr(complaint, "precompiled") ||
                        strstr(complaint, "header.h: ") || !strstr(complaint, "error");
    if (program->state == DOES_NOT_COMPILE && !names_header) return false;
    program->blanks.value[BLANK_PRECOMPILED] = program->message = NULL;
    program->state = BUILT;
    return true;
}

bool build_record(struct workspace *workspace, int worker, const struct outcome *outcome,
                  const struct buffer *output) {
    struct program *program = workspace->building[worker];
    workspace->building[worker] = NULL;
    if (!program) return false;
    return !judge_build(workspace, program, outcome, output) ||
           start_build(workspace, program, worker);
}

static bool await_any_build(struct workspace *workspace, struct fault *fault) {
    struct outcome outcome;
    struct buffer output = {0};
    int worker = os_pool_wait(&outcome, &output);
    bool well = worker >= 0 && build_record(workspace, worker, &outcome, &output);
    if (!well) fault_set_errno(fault, "run a compiler");
    buffer_free(&output);
    return well;
}

static bool await_worker(struct workspace *workspace, int worker, struct fault *fault) {
    while (workspace->building[worker])
        if (!await_any_build(workspace, fault)) return false;
    return !workspace->arena.failed || FAULT_NO_MEMORY(fault);
}

static bool needs_build(struct workspace *workspace, struct program *program) {
    if (!program->language || !program->language->build) return false;
    if (program->build.is_header) return true;
    program->build.was_reused = reuse_build(workspace, program);
    if (program->build.was_reused) note_listed_dependencies(program);
    return !program->build.was_reused;
}

bool build_begin(struct workspace *workspace, struct program *program, struct fault *fault) {
    if (!needs_build(workspace, program)) return true;
    for (;;) {
        for (int worker = 0; worker < workspace->workers; worker++)
            if (!workspace->building[worker])
                return start_build(workspace, program, worker) ||
                       FAULT_CANNOT(fault, "run a compiler");
        if (!await_any_build(workspace, fault)) return false;
    }
}

bool builds_await(struct workspace *workspace, struct fault *fault) {
    for (int worker = 0; worker < workspace->workers; worker++)
        if (!await_worker(workspace, worker, fault)) return false;
    return true;
}

bool programs_build(struct workspace *workspace, struct program *programs, size_t count,
                    struct fault *fault) {
    for (size_t i = 0; i < count; i++)
        if (!build_begin(workspace, &programs[i], fault)) return false;
    return builds_await(workspace, fault);
}

bool build_await_aside(struct workspace *workspace, struct fault *fault) {
    return await_worker(workspace, spare_worker(workspace), fault);
}

bool build_begin_aside(struct workspace *workspace, struct program *program, struct fault *fault) {
    if (!build_await_aside(workspace, fault)) return false;
    if (!needs_build(workspace, program)) return true;
    return start_build(workspace, program, spare_worker(workspace)) ||
           FAULT_CANNOT(fault, "run a compiler");
}

/* Builds may end while it waits. If the pool fails, whoever uses it next finds that out. */
static const char *run_question(struct workspace *workspace, const char *const *command) {
    struct os_request request = {
        .command = command, .input = &(struct buffer){0}, .limits = build_limits};
    struct outcome outcome;
    struct buffer output = {0};
    struct fault fault;
    int worker = -1;
    bool well =
        build_await_aside(workspace, &fault) && os_pool_start(spare_worker(workspace), &request);
    while (well && (worker = os_pool_wait(&outcome, &output)) != spare_worker(workspace))
        well = worker >= 0 && build_record(workspace, worker, &outcome, &output);
    bool has_answer = well && outcome_ended_well(&outcome) && output.length > 0;
    const char *answer = string_format(&workspace->arena, "%s", has_answer ? output.bytes : "");
    buffer_free(&output);
    return answer;
}

const char *ask_tool(struct workspace *workspace, const char *const *command) {
    struct ffwd_arena *arena = &workspace->arena;
    const char *question = "";
    for (const char *const *word = command; word && *word; word++)
        question = string_format(arena, "%s\n%s", question, *word);
    for (size_t i = 0; i < workspace->answers.count && !arena->failed; i++)
        if (string_is(workspace->questions.item[i], question)) return workspace->answers.item[i];
    const char *answer = arena->failed ? "" : run_question(workspace, command);
    strings_add(arena, &workspace->questions, question);
    strings_add(arena, &workspace->answers, answer);
    return answer;
}

const char *sanitizer_flags(struct workspace *workspace, const struct program *program) {
    static const char *const filling = "-ftrivial-auto-var-init=pattern";
    const struct language *language = program->language;
    if (!language->sanitizers || !language->version) return language->sanitizers;
    struct ffwd_arena *arena = &workspace->arena;
    struct strings question = program_command(workspace, program, language->version);
    if (arena->failed || question.count < 2) return language->sanitizers;
    question.item[question.count - 1] = filling; /* in place of --version */
    split_words(arena, &question, "-E -dM -x c -");
    if (!*ask_tool(workspace, question.item)) return language->sanitizers;
    return string_format(arena, "%s %s", language->sanitizers, filling);
}
