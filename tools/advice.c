#include "tools/advice.h"

#include "text/escape.h"

bool can_quote(enum shell shell, const char *path) {
    return shell == SHELL_POSIX || !strpbrk(path, "$%`\"");
}

void advise_path(struct writer *out, enum shell shell, const char *path) {
    static const char plain[] =
        "\\:abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./";
    bool is_plain = *path && path[strspn(path, plain + (shell == SHELL_POSIX))] == '\0';
    const char *quote = is_plain ? "" : shell == SHELL_POSIX ? "'" : "\"";
    writer_format(out, "%s%s", quote, *path == '-' ? "./" : "");
    for (size_t left = strlen(path), width; left > 0; path += width, left -= width) {
        width = printable_width(path, left);
        if (width == 0)
            writer_format(out, shell == SHELL_POSIX ? "'$'\\x%02x''" : "\\x%02x",
                          (unsigned char)*path);
        else if (*path == '\'' && shell == SHELL_POSIX)
            writer_string(out, "'\\''");
        else
            writer_bytes(out, path, width);
        width = FFWD_MAX(width, 1);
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
