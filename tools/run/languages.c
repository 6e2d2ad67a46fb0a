#include "tools/run/languages.h"

#include "os/system.h"

#include <ctype.h>

/* The user's own flags come after ours, and so win. */
static const struct language languages[] = {
    {"C", " c ", "CC", NULL,
     "install gcc or clang (Windows: MSYS2 or w64devkit; macOS: xcode-select --install)",
     "{tool} -O2 -std=gnu17 -DONLINE_JUDGE $CPPFLAGS $CFLAGS {checks} {source} -o {program} {link} "
     "$LDFLAGS -lm $LDLIBS",
     "{program}", NULL, true},
    {"C++", " cpp cc cxx c++ C CPP ", "CXX", NULL,
     "install g++ or clang (Windows: MSYS2 or w64devkit; macOS: xcode-select --install)",
     "{tool} -O2 -std=gnu++2a -DONLINE_JUDGE $CPPFLAGS $CXXFLAGS {checks} {source} -o {program} "
     "{link} $LDFLAGS $LDLIBS",
     "{program}", NULL, true},
    {"Python", " py ", "PYTHON", NULL, "install Python 3, from your package manager or python.org",
     "{tool} -X pycache_prefix={folder} -m py_compile {source}", "{tool} -B {source}", NULL, false},
    {"Java", " java ", "JAVAC", "javac",
     "install a JDK, such as the package default-jdk or one from adoptium.net",
     "{tool} -encoding UTF-8 -J-XX:-UsePerfData $JAVACFLAGS -d {folder} {source}",
     "{java} -Xmx{heap}m -Xss{stack}m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true "
     "$JAVAFLAGS -cp {folder} {class}",
     "{file_class}.java", false},
    {"JavaScript", " js mjs cjs ", "NODE", "node",
     "install Node.js, from your package manager or nodejs.org", "{tool} --check {source}",
     "{tool} --stack-size={stack_kb} --max-old-space-size={heap} {source}", NULL, false},
    {"Rust", " rs ", "RUSTC", "rustc", "install Rust, from your package manager or rustup.rs",
     "{tool} -O --edition=2021 --crate-name solution $RUSTFLAGS {source} -o {program}", "{program}",
     NULL, false},
    {"Go", " go ", "GO", "go", "install Go, from your package manager or go.dev",
     "{tool} build -o {program} {source}", "{program}", "main.go", false},
};

const struct language *language_of(const char *path) {
    const char *dot = strrchr(path, '.');
    char ending[12];
    if (!dot || strchr(dot, ' ') ||
        snprintf(ending, sizeof ending, " %s ", dot + 1) >= (int)sizeof ending)
        return NULL;
    for (size_t i = 0; i < FFWD_COUNT(languages); i++)
        if (strstr(languages[i].endings, ending)) return &languages[i];
    return NULL;
}

const char *language_tool(const struct language *language, struct ffwd_arena *arena) {
    const char *chosen = os_variable(arena, language->tool_variable);
    if (chosen || language->tool) return chosen ? chosen : language->tool;
    if (!language->has_sanitizers) return os_ways.python;
    return string_is(language->name, "C") ? os_ways.c_compiler : os_ways.cxx_compiler;
}

static bool is_java_name(char byte) {
    return isalnum((unsigned char)byte) || byte == '_' || byte == '$' || byte == '.' ||
           (unsigned char)byte >= 0x80;
}

/* Where the name, comment, literal or other character at `at` ends. */
static const char *java_token_end(const char *at) {
    const char *closing = string_starts(at, "//") ? "\n" : string_starts(at, "/*") ? "*/" : NULL;
    if (closing)
        return strstr(at + 2, closing) ? strstr(at + 2, closing) + strlen(closing)
                                       : at + strlen(at);
    closing = string_starts(at, "\"\"\"") ? "\"\"\"" : *at == '"' ? "\"" : *at == '\'' ? "'" : NULL;
    if (closing) {
        for (at += strlen(closing); *at && !string_starts(at, closing);)
            at += 1 + (*at == '\\' && at[1]);
        return *at ? at + strlen(closing) : at;
    }
    if (!is_java_name(*at)) return at + 1;
    while (is_java_name(*at)) at++;
    return at;
}

/* The main class is the public one if it has a `main`, and else the first that has. */
struct java_names java_names_in(const char *source, struct ffwd_arena *arena) {
    enum { DEEPEST = 16 };
    const char *type[DEEPEST] = {"Main"}; /* the class that each level of braces is in */
    struct java_names names = {NULL, NULL};
    const char *package = "";
    const char *before = "";
    bool is_public = false;
    int depth = 0;
    for (const char *at = source, *end; *at; at = end) {
        end = java_token_end(at);
        if (*at == '{' && ++depth < DEEPEST) type[depth] = type[depth - 1];
        if (*at == '}' && depth > 0 && --depth > 0 && depth < DEEPEST)
            type[depth] = type[depth - 1];
        if (!is_java_name(*at) || depth >= DEEPEST) continue;
        const char *word = string_format(arena, "%.*s", (int)(end - at), at);
        if (string_is(before, "package")) package = string_format(arena, "%s.", word);
        is_public |= depth == 0 && string_is(word, "public");
        if (string_is(before, "class") || string_is(before, "enum") ||
            string_is(before, "interface") || (depth == 0 && string_is(before, "record"))) {
            type[depth] = depth ? string_format(arena, "%s$%s", type[depth - 1], word) : word;
            if (is_public && !names.file_class) names.file_class = word;
        }
        if (string_is(before, "void") && string_is(word, "main") &&
            (!names.main_class || type[depth] == names.file_class))
            names.main_class = type[depth];
        before = word;
    }
    if (!names.file_class) names.file_class = "Main";
    names.main_class = string_format(arena, "%s%s", package,
                                     names.main_class ? names.main_class : names.file_class);
    return names;
}
