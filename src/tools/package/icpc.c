/* The ICPC formats: legacy, which DOMjudge takes too, and 2025-09. This file has all but data/. */
#include "tools/package/icpc.h"

enum { INPUT_VALID = 42 };

/* The same for a problem every time, and different for another. It has the shape of version 4. */
static const char *uuid_of(struct package *package) {
    const struct settings *settings = &package->task->settings;
    if (settings->uuid) return settings->uuid;
    const char *words =
        string_format(package->arena, "%s\n%s\n%s", task_title(package->task, package->arena),
                      settings->source ? settings->source : "", package->name);
    struct key key = key_mix_bytes((struct key){0, 0}, words, strlen(words));
    const char *hex =
        string_format(package->arena, "%016" PRIx64 "%016" PRIx64, key.first, key.second);
    if (!*hex) return hex;
    return string_format(package->arena, "%.8s-%.4s-4%.3s-8%.3s-%.12s", hex, hex + 8, hex + 13,
                         hex + 17, hex + 20);
}

static void write_credits(struct package *package, struct writer *out) {
    const struct settings *settings = &package->task->settings;
    write_yaml_text(out, "name", task_title(package->task, package->arena));
    writer_format(out, "uuid: %s\n", portable_name(package->arena, uuid_of(package)));
    if (settings->source) write_yaml_text(out, "source", settings->source);
    if (settings->author)
        write_yaml_text(out, is_modern(package) ? "credits" : "author", settings->author);
    writer_format(out, "license: %s\n", package->license);
    if (package->rights_owner) write_yaml_text(out, "rights_owner", package->rights_owner);
}

static void write_legacy_validation(struct package *package, struct writer *out) {
    struct strings flags = icpc_comparison_flags(package);
    if (package_validator(package).path)
        writer_format(out, "validation: custom%s\n",
                      task_is_interactive(package->task) ? " interactive" : "");
    if (flags.count == 0) return;
    writer_string(out, "validator_flags:");
    for (size_t i = 0; i < flags.count; i++) writer_format(out, " %s", flags.item[i]);
    writer_string(out, "\n");
}

static bool write_metadata(struct package *package) {
    const struct settings *settings = &package->task->settings;
    bool modern = is_modern(package);
    writer_format(package_begin(package), "%g\n", settings->seconds);
    if (!modern && !package_add(package, ".timelimit")) return false;

    struct writer *out = package_begin(package);
    writer_format(out, "problem_format_version: %s\n", modern ? "2025-09" : "legacy");
    write_credits(package, out);
    if (package->scored)
        writer_string(out, "type: scoring\ngrading:\n  show_test_data_groups: true\n");
    if (modern && task_is_interactive(package->task)) writer_string(out, "type: interactive\n");
    if (!modern) write_legacy_validation(package, out);
    writer_format(out, "limits:\n  memory: %" PRId64 "\n", settings->megabytes);
    if (modern && settings->seconds == (double)(int)settings->seconds)
        writer_format(out, "  time_limit: %g.0\n", settings->seconds);
    else if (modern)
        writer_format(out, "  time_limit: %g\n  time_resolution: %g\n", settings->seconds,
                      settings->seconds);
    return package_add_sealed(package, "problem.yaml");
}

static bool add_statement(struct package *package, enum markup markup, const char *name) {
    return package_begin_statement(package, markup) && package_add(package, "%s", name);
}

/* DOMjudge shows the text or the HTML as it is, so those carry the samples. */
static bool write_legacy_statements(struct package *package) {
    return add_statement(package, MARKUP_LATEX_SECTIONS, "problem_statement/problem.en.tex") &&
           add_statement(package, MARKUP_PLAIN, "problem_statement/problem.txt") &&
           add_statement(package, MARKUP_HTML, "problem_statement/problem.html") &&
           package_add_pictures(package, &package->archive, "problem_statement");
}

static bool write_modern_statements(struct package *package) {
    const char *editorial =
        prose_read(package->task, "editorial.md", package->arena, package->fault);
    if (!editorial) return false;
    writer_string(package_begin(package), editorial);
    if (*editorial && !package_add(package, "solution/solution.en.md")) return false;
    return add_statement(package, MARKUP_LATEX_ENVIRONMENTS, "statement/problem.en.tex") &&
           add_statement(package, MARKUP_HTML, "attachments/statement.html") &&
           package_add_pictures(package, &package->archive, "statement");
}

static const char *folder_of_model(const struct package *package, const struct model *model) {
    if (model->verdict == ACCEPTED) return "accepted";
    if (package->scored && model->earns_points) return "partially_accepted";
    if (model->verdict == WRONG_ANSWER) return "wrong_answer";
    return model->verdict == TIME_LIMIT ? "time_limit_exceeded" : "run_time_error";
}

static bool write_submissions(struct package *package) {
    const struct task *task = package->task;
    for (const struct model *model = package->model; model < package->model + package->models;
         model++) {
        const char *folder =
            path_join(package->arena, "submissions", folder_of_model(package, model));
        if (!package_add_model(package, model, folder)) return false;
    }
    if (!task->functions->bundle) return true;
    const char *bundle = store_read_text(task_file(task, task->functions->bundle, package->arena),
                                         package->arena, package->fault);
    if (bundle) package_begin_text(package, bundle);
    return bundle && package_add(package, "submissions/accepted/ffwd.c");
}

static bool write_validators(struct package *package) {
    package_begin_validator(package, INPUT_VALID);
    if (!package_add(package, "input_validators/validate.c")) return false;
    if (!package_validator(package).path) return true;
    return package_add_validator_of_output(
        package, is_modern(package) ? "output_validator" : "output_validators/checker");
}

bool package_write_icpc(struct package *package) {
    bool has_statements =
        is_modern(package) ? write_modern_statements(package) : write_legacy_statements(package);
    return has_statements && write_validators(package) && write_submissions(package) &&
           icpc_write_data(package) && write_metadata(package);
}
