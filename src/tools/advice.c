/* Quotes paths for a shell, and writes `gen` command lines. */
#include "tools/advice.h"

#include "text/escape.h"

#include <errno.h>

#define PLAIN_IN_ANY_SHELL ":abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./"

bool can_quote(enum shell shell, const char *path) {
    return shell == SHELL_POSIX || !strpbrk(path, "$%`\"");
}

static const char *quote_for(enum shell shell, const char *path) {
    const char *plain = shell == SHELL_POSIX ? PLAIN_IN_ANY_SHELL : PLAIN_IN_ANY_SHELL "\\";
    if (*path && !path[strspn(path, plain)]) return "";
    return shell == SHELL_POSIX ? "'" : "\"";
}

void advise_path(struct writer *out, enum shell shell, const char *path) {
    const char *quote = quote_for(shell, path);
    writer_format(out, "%s%s", quote, *path == '-' ? "./" : "");
    for (const char *end = path + strlen(path); path < end;) {
        size_t width = printable_width(path, (size_t)(end - path));
        if (width == 0)
            writer_format(out, shell == SHELL_POSIX ? "'$'\\x%02x''" : "\\x%02x",
                          (unsigned char)*path);
        else if (*path == '\'' && shell == SHELL_POSIX)
            writer_string(out, "'\\''");
        else
            writer_bytes(out, path, width);
        path += FFWD_MAX(width, 1);
    }
    writer_string(out, quote);
}

const char *path_as_word(struct ffwd_arena *arena, enum shell shell, const char *path) {
    struct buffer text = {0};
    struct writer out;
    struct fault unwritten;
    writer_open_buffer(&out, &text);
    advise_path(&out, shell, path);
    if (!writer_close(&out, &unwritten)) arena->failed = true;
    const char *word = arena->failed ? "" : string_format(arena, "%s", text.bytes);
    buffer_free(&text);
    return word;
}

const char *template_line(struct ffwd_arena *arena, enum shell shell, const char *folder,
                          enum part part) {
    return string_format(arena, "ffwd template %s %s", path_as_word(arena, shell, folder),
                         part_names[part]);
}

const char *way_to_add(struct ffwd_arena *arena, enum shell shell, const struct task *task,
                       enum part part) {
    static const char *const called[PARTS] = {[PART_BRUTE] = "a brute force",
                                              [PART_CHECKER] = "a checker",
                                              [PART_INTERACTOR] = "an interactor"};
    if (shell == SHELL_NONE) return string_format(arena, "add %s", called[part]);
    if (!task_is_on_disk(task))
        return string_format(arena, "give %s, with --%s PROGRAM", called[part],
                             part_names[part == PART_BRUTE ? PART_REFERENCE : part]);
    return string_format(arena, "add %s; this starts one: %s", called[part],
                         template_line(arena, shell, task->folder.path, part));
}

void advise_part(struct writer *out, enum shell shell, const struct task *task, enum part part) {
    struct ffwd_arena arena = {0};
    writer_string(out, way_to_add(&arena, shell, task, part));
    if (arena.failed) out->error = ENOMEM;
    ffwd_arena_close(&arena);
}

void advise_checker(struct writer *out, enum shell shell, const struct task *task) {
    writer_string(out, SEVERAL_ANSWERS);
    advise_part(out, shell, task, PART_CHECKER);
    writer_string(out, "\n");
}

void advise_gen(struct writer *out, enum shell shell, const struct task *task,
                struct recipe recipe) {
    if (shell == SHELL_NONE) {
        writer_format(out, "family %s, size %" PRId64 ", seed %" PRIu64 "%s", recipe.family->name,
                      recipe.size, recipe.seed, recipe.subtask ? ", within the subtask" : "");
        return;
    }
    writer_string(out, "ffwd gen ");
    advise_path(out, shell, task->name);
    if (recipe.subtask) writer_format(out, " --subtask %s", recipe.subtask->name);
    writer_format(out, " --family %s --size %" PRId64 " --seed %" PRIu64, recipe.family->name,
                  recipe.size, recipe.seed);
}
