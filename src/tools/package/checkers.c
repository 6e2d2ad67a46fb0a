/* Makes a problem's checker speak each judge's protocol. The adapters are in bundles/templates/. */
#include "base/assets.h"
#include "os/files.h"
#include "text/escape.h"
#include "tools/package/package.h"

static const char *template_named(struct package *package, const char *name) {
    const struct asset *asset = asset_named(path_join(package->arena, "bundles/templates", name));
    return asset ? asset->bytes : ""; /* it is absent only if the arena has failed */
}

static const struct program *checker_of(const struct package *package) {
    return &package->jury->runner
                .helper[task_is_interactive(package->task) ? ROLE_INTERACTOR : ROLE_CHECKER];
}

static bool refuse_checker(struct package *package, const char *reason) {
    (void)FAULT(package->fault, BLAME_PROBLEM, "%s", reason);
    return fault_in(package->fault, checker_of(package)->path);
}

static void write_command(struct package *package, const char *template,
                          const struct blanks *blanks) {
    struct strings words = {0};
    template_fill(package->arena, &words, template, blanks);
    for (size_t i = 0; i < words.count; i++) {
        writer_shell_word(&package->out, words.item[i]);
        writer_string(&package->out, " ");
    }
}

/* Those for a Linux judge, in the validator's own folder. */
static struct blanks blanks_on_judge(const struct package *package, const char *source) {
    static const enum blank kept[] = {BLANK_CLASS, BLANK_FILE_CLASS, BLANK_MEMORY, BLANK_STACK,
                                      BLANK_STACK_KB};
    struct blanks blanks = {.ignores_variables = true};
    for (size_t i = 0; i < FFWD_COUNT(kept); i++)
        blanks.value[kept[i]] = checker_of(package)->blanks.value[kept[i]];
    blanks.value[BLANK_SOURCE] = source;
    blanks.value[BLANK_SOURCE_FOLDER] = blanks.value[BLANK_FOLDER] = blanks.value[BLANK_HEADERS] =
        ".";
    blanks.value[BLANK_PROGRAM] = "./program";
    blanks.value[BLANK_DEPENDENCIES] = "program.d";
    blanks.value[BLANK_CC] = "cc";
    blanks.value[BLANK_CXX] = "c++";
    blanks.value[BLANK_PYTHON] = "python3";
    return blanks;
}

/* The judge's compiler may be older than ours, so the script tries each choice in turn. */
static void begin_build_script(struct package *package, struct blanks blanks) {
    const struct language *language = checker_of(package)->language;
    writer_string(package_begin(package), "#!/bin/sh\ncd \"$(dirname \"$0\")\" || exit\n");
    for (size_t i = 0; language->build && i < FFWD_MAX(language->choices.count, 1); i++) {
        if (i > 0) writer_string(&package->out, "||\n");
        if (language->choices.count > 0) blanks.value[BLANK_CHOICE] = language->choices.item[i];
        write_command(package, language->build, &blanks);
    }
    writer_string(&package->out, "\n");
}

bool package_add_validator_of_output(struct package *package, const char *folder) {
    const struct program *checker = checker_of(package);
    struct sources sources;
    if (!checker->language) return refuse_checker(package, "a package needs the checker's source");
    if (!gather_sources(&sources, package_validator(package), package->arena, package->fault))
        return false;
    const char *source = package_entry_point(package, &sources);
    if (!package_add_sources(package, &sources, folder, source)) return false;
    if (package->task->settings.protocol == PROTOCOL_ICPC) return true;

    struct blanks blanks = blanks_on_judge(package, source);
    begin_build_script(package, blanks);
    if (!package_add_script(package, path_join(package->arena, folder, "build"))) return false;
    writer_string(package_begin(package), "#!/bin/sh\ncheck() {\n    ");
    write_command(package, checker->language->run, &blanks);
    writer_format(&package->out, "\"$@\"\n}\n");
    writer_string(&package->out, template_named(package, task_is_interactive(package->task)
                                                             ? "icpc_interactor_adapter.txt"
                                                             : "icpc_adapter.txt"));
    return package_add_script(package, path_join(package->arena, folder, "run"));
}

static void write_adapter(struct package *package, const char *template, bool is_python) {
    bool speaks_icpc =
        checker_of(package)->path && package->task->settings.protocol == PROTOCOL_ICPC;
    writer_format(&package->out,
                  is_python ? "SPEAKS_ICPC = %d\nFOR_SIO2 = %d\n"
                            : "\n#define FFWD_SPEAKS_ICPC %d\n#define FFWD_FOR_SIO2 %d\n",
                  speaks_icpc, package->format == PACKAGE_SINOL);
    writer_string(&package->out, template_named(package, template));
}

static void begin_token_checker(struct package *package) {
    struct comparison comparison = package->task->settings.comparison;
    struct writer *out = package_begin(package);
    writer_string(out, asset_named("bundles/checker.c")->bytes);
    writer_format(out, "\nconst struct comparison comparison_of_problem = {%.17g, %d, 0};\n",
                  comparison.tolerance, comparison.ignores_case);
    if (package->format == PACKAGE_SINOL) write_adapter(package, "c_adapter.txt", false);
}

static void begin_wrapped_python(struct package *package, const char *source) {
    writer_string(package_begin(package), "#!/usr/bin/env python3\nCHECKER = (");
    writer_literal_lines(&package->out, "b", source);
    writer_string(&package->out, ")\n");
    write_adapter(package, "python_adapter.txt", true);
}

bool package_begin_checker(struct package *package, const char **ending) {
    const struct settings *settings = &package->task->settings;
    struct stored_file file = package->task->part[PART_CHECKER];
    *ending = NULL;
    if (!file.path) {
        if (settings->comparison.tolerance < 0 && !settings->comparison.ignores_case) return true;
        *ending = "c";
        begin_token_checker(package);
        return true;
    }
    const struct language *language = checker_of(package)->language;
    const char *name = language ? language->name : "";
    if (string_is(name, "C")) *ending = "c";
    if (string_is(name, "C++")) *ending = "cpp";
    if (string_is(name, "Python")) *ending = "py";
    if (!*ending)
        return refuse_checker(package, "this format needs a checker's source in C, C++ or Python");
    struct sources sources;
    if (!gather_sources(&sources, file, package->arena, package->fault)) return false;
    if (sources.names.count > 1)
        return refuse_checker(package, "this format needs a checker in one file");
    bool needs_adapter = package->format != PACKAGE_DMOJ || settings->protocol != PROTOCOL_TESTLIB;
    if (needs_adapter && string_is(*ending, "py")) {
        begin_wrapped_python(package, sources.texts.item[0]);
        return true;
    }
    package_begin_text(package, sources.texts.item[0]);
    if (needs_adapter) write_adapter(package, "c_adapter.txt", false);
    return true;
}
