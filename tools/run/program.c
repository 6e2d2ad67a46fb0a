#include "tools/run/program.h"

#include "os/files.h"
#include "os/system.h"
#include "text/reader.h"
#include "tools/files.h"

#include <errno.h>
#include <stdlib.h>

enum { FIRST_BYTES = 256 };

static const struct limits build_limits = {120, INT64_C(4) << 30, 16 << 20};
static const char checks[] =
    "-g -O1 -fsanitize=address,undefined -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS "
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE";

bool workshop_open(struct workshop *workshop, int slots, struct limits limits,
                   struct fault *fault) {
    *workshop = (struct workshop){.slots = slots, .limits = limits};
    return os_pool_open(&workshop->slots) || FAULT_CANNOT(fault, "run programs");
}

void workshop_defer_interrupts(struct workshop *workshop) {
    if (!workshop->defers_interrupts) os_defer_interrupts();
    workshop->defers_interrupts = true;
}

void workshop_clear(struct workshop *workshop) {
    os_pool_close();
    if (workshop->folder) (void)remove_tree(workshop->folder); /* it is only a temporary folder */
    if (workshop->defers_interrupts) os_allow_interrupts();
}

void workshop_close(struct workshop *workshop) {
    ffwd_arena_close(&workshop->arena);
}

const char *workshop_folder(struct workshop *workshop, struct fault *fault) {
    if (!workshop->folder) workshop->folder = os_private_folder(&workshop->arena, NULL);
    const char *folder = workshop->folder ? string_format(&workshop->arena, "%s/%d",
                                                          workshop->folder, workshop->folders++)
                                          : NULL;
    if (folder && os_make_folder(folder)) return folder;
    fault_set_errno(fault, "make a temporary folder");
    return NULL;
}

bool workshop_run(const struct os_request *request, struct outcome *outcome, struct buffer *output,
                  struct fault *fault) {
    return (os_pool_start(0, request) && os_pool_wait(outcome, output) >= 0) ||
           FAULT_CANNOT(fault, "run a program");
}

struct first_bytes {
    char text[FIRST_BYTES + 1];
};

static struct first_bytes first_bytes_of(const char *path) {
    struct first_bytes first = {""};
    int file = os_kind_of(path, true) == OS_FILE ? os_open(path) : -1;
    if (file < 0) return first;
    struct source source = os_source(file);
    if (source.read(&source, 0, first.text, FIRST_BYTES) < 0) first.text[0] = '\0';
    (void)os_close(file);
    return first;
}

/* On WSL every file may be executed, so the permission alone says nothing. */
static bool is_executable(const char *path) {
    static const char *const marks[] = {"#!", "\177ELF", "MZ", "\xcf\xfa\xed\xfe",
                                        "\xca\xfe\xba\xbe"};
    struct first_bytes first = first_bytes_of(path);
    for (size_t i = 0; i < FFWD_COUNT(marks); i++)
        if (string_starts(first.text, marks[i]))
            return !string_ends(path, ".class") && os_may_execute(path);
    return false;
}

bool is_program(const char *path) {
    return os_kind_of(path, true) == OS_FILE && (language_of(path) || is_executable(path));
}

/* Splits at blanks, outside quotes, as make would have a shell do. */
static void add_words(struct ffwd_arena *arena, struct strings *words, const char *text) {
    char *next = text ? FFWD_TAKE(arena, char, strlen(text) + 1) : NULL;
    while (next && *(text += strspn(text, " \t\n"))) {
        strings_add(arena, words, next);
        for (char quote = 0; *text && (quote || !strchr(" \t\n", *text)); text++) {
            if (quote ? *text == quote : *text == '"' || *text == '\'')
                quote = (char)(quote ? 0 : *text);
            else
                *next++ = *text;
        }
        next++;
    }
}

struct blank {
    const char *name;
    const char *value;
    bool is_words; /* else it is part of one word */
};

/* `blanks` end with one that has no name. */
static void fill_in(struct ffwd_arena *arena, struct strings *command, const char *pattern,
                    const struct blank *blanks) {
    struct strings words = {0};
    add_words(arena, &words, pattern);
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.item[i];
        const struct blank *blank = blanks;
        while (blank->name && !strstr(word, blank->name)) blank++;
        const char *at = blank->name ? strstr(word, blank->name) : NULL;
        if (*word == '$')
            add_words(arena, command, os_variable(arena, word + 1));
        else if (!at)
            strings_add(arena, command, word);
        else if (blank->is_words && (!blank->value || os_kind_of(blank->value, true) != OS_FILE))
            add_words(arena, command, blank->value);
        else
            strings_add(arena, command,
                        string_format(arena, "%.*s%s%s", (int)(at - word), word, blank->value,
                                      at + strlen(blank->name)));
    }
}

/* Copies the source under the name that its tool wants, without the mark that javac refuses. */
static bool copy_source(struct workshop *workshop, const struct program *program,
                        const char **source, const char **main_class, struct fault *fault) {
    struct buffer text = {0};
    bool copied = file_read(program->path, &text, LARGEST_SOURCE, fault);
    if (copied) {
        drop_byte_order_mark(&text);
        struct java_names names = java_names_in(text.bytes, &workshop->arena);
        struct strings name = {0};
        fill_in(&workshop->arena, &name, program->language->copy_as,
                (struct blank[]){{"{file_class}", names.file_class, false}, {0}});
        *source = string_format(&workshop->arena, "%s/%s", program->folder,
                                name.count ? name.item[0] : "");
        *main_class = names.main_class;
        copied = file_write(*source, text.bytes, text.length, fault);
    }
    buffer_free(&text);
    return copied;
}

/* A runtime needs some 64 MB besides its heap. */
static bool plan_source(struct workshop *workshop, struct program *program, bool checked,
                        struct fault *fault) {
    struct ffwd_arena *arena = &workshop->arena;
    const struct language *language = program->language;
    const char *source = os_absolute(arena, program->path);
    const char *main_class = "";
    if (!source || os_kind_of(source, true) != OS_FILE)
        return FAULT(fault, BLAME_CALL, "cannot start '%.300s': %s", program->path,
                     strerror(source ? EISDIR : errno));
    program->folder = workshop_folder(workshop, fault);
    if (!program->folder ||
        (language->copy_as && !copy_source(workshop, program, &source, &main_class, fault)))
        return false;
    int64_t megabytes = workshop->limits.memory >> 20;
    int64_t stack = FFWD_MAX(FFWD_MIN(megabytes, 1024) * 3 / 4, 1);
    const char *java = os_variable(arena, "JAVA");
    const struct blank blanks[] = {
        {"{tool}", language_tool(language, arena), true},
        {"{java}", java ? java : "java", true},
        {"{checks}", checked ? checks : NULL, true},
        {"{link}", os_ways.stack_option, true},
        {"{source}", source, false},
        {"{folder}", program->folder, false},
        {"{program}",
         string_format(arena, "%s/program%s", program->folder, os_ways.executable_ending), false},
        {"{class}", main_class, false},
        {"{heap}",
         string_format(arena, "%" PRId64,
                       FFWD_MIN(FFWD_MAX(megabytes - 64, megabytes / 2 + 2), 30000)),
         false},
        {"{stack}", string_format(arena, "%" PRId64, stack), false},
        {"{stack_kb}", string_format(arena, "%" PRId64, os_ways.stack_option ? 900 : stack << 10),
         false},
        {0}};
    fill_in(arena, &program->build, language->build, blanks);
    fill_in(arena, &program->command, language->run, blanks);
    return true;
}

static bool is_in_path(struct ffwd_arena *arena, const char *name) {
    const char *separator = os_ways.windows_shell ? ";" : ":";
    for (const char *at = os_variable(arena, "PATH"); at && *at; at += strspn(at, separator)) {
        int length = (int)strcspn(at, separator);
        const char *path = string_format(arena, "%.*s/%s", length, at, name);
        if (os_kind_of(path, true) == OS_FILE && os_may_execute(path)) return true;
        at += length;
    }
    return false;
}

/* A bare name is a command if there is one, and else the file of that name here. */
bool program_plan(struct workshop *workshop, struct program *program, const char *const *words,
                  bool checked, struct fault *fault) {
    struct ffwd_arena *arena = &workshop->arena;
    const char *path = words[0];
    workshop_defer_interrupts(workshop);
    bool exists = os_kind_of(path, true) != OS_MISSING;
    bool is_command =
        path == os_base_name(path) && (!exists || !language_of(path)) && is_in_path(arena, path);
    *program = (struct program){
        .path = path, .language = is_command || is_executable(path) ? NULL : language_of(path)};
    if (program->language && !plan_source(workshop, program, checked, fault)) return false;
    if (!program->language) {
        const char *whole = exists && !is_command ? path_from_root(arena, path) : NULL;
        strings_add(arena, &program->command, whole ? whole : path);
    }
    while (*++words) strings_add(arena, &program->command, *words);
    return !arena->failed || FAULT_NO_MEMORY(fault);
}

static void hear_build(struct workshop *workshop, struct program *program,
                       const struct outcome *outcome, const struct buffer *output) {
    const struct language *language = program->language;
    struct judgement ran;
    judge_outcome(&ran, outcome, build_limits);
    if (outcome->start_error) {
        program->state = TOOL_IS_MISSING;
        program->message = string_format(
            &workshop->arena, "%s needs '%s', which cannot be started (%s): %s, or set %s",
            language->name, program->build.item[0], strerror(outcome->start_error),
            language->how_to_get, language->tool_variable);
    } else if (ran.verdict != ACCEPTED) {
        program->state = DOES_NOT_COMPILE;
        program->message = string_format(
            &workshop->arena, "%.*s%s%s", ERRORS_HEAD, output->bytes, outcome->errors.head,
            ran.verdict == RUNTIME_ERROR && outcome->errors.length + (int64_t)output->length > 0
                ? ""
                : ran.detail);
    }
}

bool programs_build(struct workshop *workshop, struct program *programs, size_t count,
                    struct fault *fault) {
    struct program *building[OS_MOST_SLOTS] = {0};
    struct buffer output = {0};
    struct outcome outcome;
    bool well = true;
    for (size_t next = 0, busy = 0; well && (next < count || busy > 0);) {
        if (next < count && programs[next].build.count == 0) {
            next++;
        } else if (next < count && busy < (size_t)workshop->slots) {
            int slot = 0;
            while (building[slot]) slot++;
            struct program *program = building[slot] = &programs[next++];
            /* A compiler that is ended early leaves its own files where we remove them. */
            const char *settings[] = {string_format(&workshop->arena, "TMPDIR=%s", program->folder),
                                      NULL};
            well =
                os_pool_start(slot, &(struct os_request){program->build.item, settings, NULL,
                                                         &(struct buffer){0}, build_limits, false});
            busy++;
        } else {
            int slot = os_pool_wait(&outcome, &output);
            well = slot >= 0 && building[slot];
            if (!well) break;
            hear_build(workshop, building[slot], &outcome, &output);
            building[slot] = NULL;
            busy--;
        }
    }
    if (!well) fault_set_errno(fault, "run a compiler");
    buffer_free(&output);
    return well && (!workshop->arena.failed || FAULT_NO_MEMORY(fault));
}

const char *program_start_trouble(struct workshop *workshop, const struct program *program,
                                  int error) {
    const char *path = program->command.item[0];
    enum os_kind kind = os_kind_of(path, true);
    struct first_bytes first = first_bytes_of(path);
    int line = (int)strcspn(first.text, "\r\n");
    if (program->language)
        return string_format(&workshop->arena, "'%s' cannot be started (%s): %s", path,
                             strerror(error), program->language->how_to_get);
    if (kind == OS_FOLDER) return "it is a folder";
    if (kind == OS_MISSING)
        return strchr(path, ' ') ? "there is no such file or command (give each word of a command "
                                   "on its own, unquoted)"
                                 : strerror(error);
    if (error == EACCES)
        return "it exists, but may not be executed (chmod +x, or put its interpreter first), and "
               "its ending is no language's";
    if (string_starts(first.text, "#!") && first.text[line] == '\r')
        return "its #! line ends with a carriage return; save it with LF line ends";
    if (string_starts(first.text, "#!"))
        return string_format(&workshop->arena,
                             "the interpreter on its first line, %.*s, cannot be started", line,
                             first.text);
    if (error == ENOENT)
        return "it exists, but the loader that it was linked for does not; build it on this system";
    return error == ENOEXEC
               ? "it is not a program for this system, or it is a script with no #! line"
               : strerror(error);
}
