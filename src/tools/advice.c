/* Quotes paths for a shell, and writes `gen` command lines. */
#include "tools/advice.h"

#include "text/escape.h"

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
