/* Works out how a path or a command is to be built and run. */
#include "run/program.h"

#include "base/assets.h"
#include "os/files.h"
#include "os/system.h"
#include "run/build.h"
#include "run/dependencies.h"
#include "run/java.h"
#include "text/files.h"
#include "text/reading_list.h"
#include "text/saved.h"

#include <errno.h>

enum { FIRST_BYTES = 256 };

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
    if (os_kind_of(path, true) != OS_FILE) return false;
    return language_of(path, NULL) || is_executable(path);
}

const char *interpreter_of(struct ffwd_arena *arena, const char *path) {
    struct first_bytes first = first_bytes_of(path);
    struct strings words = {0};
    first.text[strcspn(first.text, "\r\n")] = '\0';
    if (string_starts(first.text, "#!")) split_words(arena, &words, first.text + strlen("#!"));
    for (size_t i = 0; i < words.count; i++)
        if (!string_ends(words.item[i], "/env") && *words.item[i] != '-') return words.item[i];
    return NULL;
}

/* The file that a bare name stands for, from the root, or NULL. */
static const char *find_in_path(struct ffwd_arena *arena, const char *name) {
    const char *separator = os_ways.windows_shell ? ";" : ":";
    for (const char *at = os_variable(arena, "PATH"); at && *at; at += strspn(at, separator)) {
        int length = (int)strcspn(at, separator);
        const char *path = string_format(arena, "%.*s/%s", length, at, name);
        if (os_kind_of(path, true) == OS_FILE && os_may_execute(path))
            return path_from_root(arena, path);
        at += length;
    }
    return NULL;
}

const char *find_command(struct ffwd_arena *arena, const char *word) {
    if (word != os_base_name(word)) return path_from_root(arena, word);
    const char *found = find_in_path(arena, word);
    return found
               ? found
               : find_in_path(arena, string_format(arena, "%s%s", word, os_ways.executable_ending));
}

struct strings program_command(struct workspace *workspace, const struct program *program,
                               const char *template) {
    struct ffwd_arena *arena = &workspace->arena;
    struct strings command = {0};
    template_fill(arena, &command, template, &program->blanks);
    if (command.count == 0) strings_add(arena, &command, "");
    if (program->is_library && template == program->language->build)
        split_words(arena, &command, "-shared -fPIC -w");
    if (arena->failed || command.item[0] == os_base_name(command.item[0])) return command;
    const char *whole = path_from_root(arena, command.item[0]);
    if (whole) command.item[0] = whole;
    return command;
}

static bool has_tool(struct workspace *workspace, const struct language *language) {
    struct ffwd_arena *arena = &workspace->arena;
    struct strings command = program_command(workspace, &(struct program){0}, language->run);
    if (arena->failed) return true;
    const char *path = find_command(arena, command.item[0]);
    return path && os_kind_of(path, true) == OS_FILE;
}

/* A first line may ask for a variant of a language, such as PyPy, which need not be installed. */
static const struct language *choose_language(struct workspace *workspace, const char *path) {
    struct ffwd_arena *arena = &workspace->arena;
    struct first_bytes first = first_bytes_of(path);
    first.text[strcspn(first.text, "\r\n")] = '\0';
    const struct language *language = language_of(path, string_lower(arena, first.text));
    if (!language || !language->first_line || !language->like) return language;
    if (has_tool(workspace, language)) return language;
    workspace_warn(workspace,
                   string_format(arena, "%s asks for %s, which is not installed, so it runs as %s",
                                 path, language->key, language->like->key));
    return language->like;
}

/* Copies the source under the name that its compiler wants, without the mark that javac refuses. */
static bool copy_source(struct workspace *workspace, struct program *program, struct fault *fault) {
    struct ffwd_arena *arena = &workspace->arena;
    const char **value = program->blanks.value;
    struct buffer text = {0};
    bool copied = file_read(program->path, &text, LARGEST_SOURCE, fault);
    if (copied) {
        drop_byte_order_mark(&text);
        struct java_names names = java_names_in(text.bytes, arena);
        value[BLANK_CLASS] = names.main_class;
        value[BLANK_FILE_CLASS] = names.file_class;
        struct strings name = {0};
        template_fill(arena, &name, program->language->copy_as, &program->blanks);
        value[BLANK_SOURCE] = path_join(arena, program->folder, name.count ? name.item[0] : "");
        copied = file_write(value[BLANK_SOURCE], text.bytes, text.length, fault);
    }
    buffer_free(&text);
    return copied;
}

bool supply_headers(struct workspace *workspace, struct program *program, struct fault *fault) {
    const struct asset *header = asset_named("bundles/templates/stdc++.txt");
    const char *bits = path_join(&workspace->arena, program->folder, "bits");
    program->blanks.value[BLANK_HEADERS] = program->folder;
    if (!os_make_folder(bits)) return FAULT_CANNOT(fault, "make a temporary folder");
    return file_write(path_join(&workspace->arena, bits, "stdc++.h"), header->bytes, header->length,
                      fault);
}

static void fill_limit_blanks(struct workspace *workspace, struct blanks *blanks) {
    enum { LARGEST_HEAP = 30000, LARGEST_STACK = 1024, LEAST_HEAP = 8 };
    struct ffwd_arena *arena = &workspace->arena;
    int64_t megabytes = workspace->limits.memory >> 20;
    int heap = (int)FFWD_MAX(FFWD_MIN(megabytes, LARGEST_HEAP), LEAST_HEAP);
    int stack = FFWD_MAX((int)FFWD_MIN(megabytes, LARGEST_STACK) * 3 / 4, 1);
    blanks->value[BLANK_MEMORY] = string_format(arena, "%d", heap);
    blanks->value[BLANK_STACK] = string_format(arena, "%d", stack);
    blanks->value[BLANK_STACK_KB] =
        string_format(arena, "%d", FFWD_MIN(stack << 10, os_ways.largest_stack_kb));
}

/* A version manager's wrapper would take ten times as long as each run itself. */
static const char *real_python(struct workspace *workspace, const struct language *language) {
    struct ffwd_arena *arena = &workspace->arena;
    const char *question[] = {os_ways.python, "-Ic", "import sys; print(sys.executable, end='')",
                              NULL};
    if (!strstr(language->run, "{python}") || os_variable(arena, "PYTHON")) return os_ways.python;
    const char *found = find_command(arena, os_ways.python);
    if (!found || !string_starts(first_bytes_of(found).text, "#!")) return os_ways.python;
    const char *real = ask_tool(workspace, question);
    return os_kind_of(real, true) == OS_FILE ? real : os_ways.python;
}

/* The source keeps its own name even if it is a link, and its modules are beside the real file. */
static bool plan_source(struct workspace *workspace, struct program *program, struct fault *fault) {
    struct ffwd_arena *arena = &workspace->arena;
    const struct language *language = program->language;
    const char *real = os_absolute(arena, program->path);
    if (!real || os_kind_of(real, true) != OS_FILE)
        return FAULT(fault, BLAME_CALL, "cannot start '%.300s': %s", program->path,
                     strerror(real ? EISDIR : errno));
    program->folder = workspace_folder(workspace, fault);
    if (!program->folder) return false;
    program->blanks = (struct blanks){
        .value = {[BLANK_SOURCE] = path_from_root(arena, program->path),
                  [BLANK_SOURCE_FOLDER] = os_absolute(arena, path_folder(arena, real)),
                  [BLANK_FOLDER] = program->folder,
                  [BLANK_PROGRAM] = string_format(arena, "%s/program%s", program->folder,
                                                  os_ways.executable_ending),
                  [BLANK_LINK] = os_ways.stack_option,
                  [BLANK_CC] = os_ways.c_compiler,
                  [BLANK_CXX] = os_ways.cxx_compiler,
                  [BLANK_DEPENDENCIES] = path_join(arena, program->folder, "program.d"),
                  [BLANK_PYTHON] = real_python(workspace, language)}};
    fill_limit_blanks(workspace, &program->blanks);
    if (language->copy_as && !copy_source(workspace, program, fault)) return false;
    bool needs_headers = language->build && strstr(language->build, "{headers}");
    if (needs_headers && !supply_headers(workspace, program, fault)) return false;
    program->command = program_command(workspace, program, language->run);
    template_fill(arena, &program->environment, language->environment, &program->blanks);
    program->limits.memory += (int64_t)language->runtime_memory << 20;
    return true;
}

/* A bare name is a command if there is one, and else the file of that name here. */
static bool is_command(struct ffwd_arena *arena, const char *path) {
    if (path != os_base_name(path)) return false;
    bool is_source_here = os_kind_of(path, true) != OS_MISSING && language_of(path, NULL);
    return !is_source_here && find_in_path(arena, path);
}

bool program_plan(struct workspace *workspace, struct program *program, const char *const *words,
                  struct fault *fault) {
    struct ffwd_arena *arena = &workspace->arena;
    const char *path = words[0];
    workspace_defer_interrupts(workspace);
    bool is_a_command = is_command(arena, path);
    /* Its arguments may be paths from here. */
    *program = (struct program){
        .path = path, .limits = workspace->limits, .keeps_our_folder = is_a_command || words[1]};
    strings_add(arena, &program->environment, os_ways.locale);
    if (!is_a_command && !is_executable(path)) program->language = choose_language(workspace, path);
    if (!is_a_command) reading_list_add(path);
    if (program->language && reading_list_is_followed()) note_named_sources(path);
    if (program->language) {
        if (!plan_source(workspace, program, fault)) return false;
    } else {
        bool is_file = !is_a_command && os_kind_of(path, true) != OS_MISSING;
        const char *whole = is_file ? path_from_root(arena, path) : NULL;
        strings_add(arena, &program->command, whole ? whole : path);
    }
    for (; *++words; program->arguments++) {
        if (is_source_name(*words)) reading_list_add(*words); /* as in `-- python3 mine.py` */
        strings_add(arena, &program->command, *words);
    }
    return !arena->failed || FAULT_NO_MEMORY(fault);
}

const char *program_start_trouble(struct workspace *workspace, const struct program *program,
                                  int error) {
    const char *path = program->command.item[0];
    enum os_kind kind = os_kind_of(path, true);
    struct first_bytes first = first_bytes_of(path);
    int line = (int)strcspn(first.text, "\r\n");
    if (program->language)
        return string_format(
            &workspace->arena, "'%s' cannot be started (%s): %s", path, strerror(error),
            program->language->install ? program->language->install : "install it");
    if (kind == OS_FOLDER) return "it is a folder";
    if (kind == OS_MISSING && strchr(path, ' '))
        return "there is no such file or command (give each word of a command on its own, "
               "unquoted)";
    if (kind == OS_MISSING) return strerror(error);
    if (error == EACCES)
        return "it exists, but may not be executed (chmod +x, or put its interpreter first), and "
               "its ending is no language's";
    if (string_starts(first.text, "#!") && first.text[line] == '\r')
        return "its #! line ends with a carriage return; save it with LF line ends";
    if (string_starts(first.text, "#!"))
        return string_format(&workspace->arena,
                             "the interpreter on its first line, %.*s, cannot be started", line,
                             first.text);
    if (error == ENOENT)
        return "it exists, but the loader that it was linked for does not; build it on this system";
    if (error == ENOEXEC)
        return "it is not a program for this system, or it is a script with no #! line";
    return strerror(error);
}
