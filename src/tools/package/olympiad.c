/* The formats of two olympiad judges: DMOJ, and SIO2's sinol. Both name a test by its group and
 * some letters, and let a group depend on others. */
#include "tools/package/package.h"

enum { LETTERS = 26 };

static bool is_listed_in(const struct package *package, int group, const struct test *test) {
    return group == 0 ? test->sample > 0 : group_lists(package, group, test);
}

/* Such as 1a. A group with more than 26 tests has more letters in each name. */
static const char *short_name(struct package *package, int group, const struct test *test) {
    const struct suite *suite = &package->suite;
    size_t before = 0;
    size_t all = 0;
    for (const struct test *other = suite->test; other < suite->test + suite->count; other++) {
        if (other == test) before = all;
        all += is_listed_in(package, group, other);
    }
    const char *letters = "";
    for (size_t names = 1; names < all || !*letters; names *= LETTERS) {
        letters =
            string_format(package->arena, "%c%s", (int)('a' + before / names % LETTERS), letters);
        if (package->arena->failed) break;
    }
    return string_format(package->arena, "%d%s", group, letters);
}

static bool write_tests(struct package *package, const char *input_prefix,
                        const char *answer_prefix) {
    for (int group = 0; group <= package->groups; group++) {
        for (size_t i = 0; i < package->suite.count; i++) {
            const struct test *test = &package->suite.test[i];
            if (!is_listed_in(package, group, test)) continue;
            const char *name = short_name(package, group, test);
            struct entry input = {.name =
                                      string_format(package->arena, "%s%s.in", input_prefix, name),
                                  .bytes = &test->input};
            struct entry answer = {
                .name = string_format(package->arena, "%s%s.out", answer_prefix, name),
                .bytes = &test->answer};
            if (!package_add_entry(package, input) || !package_add_entry(package, answer))
                return false;
        }
    }
    return true;
}

/* Neither format has a key for these. */
static void write_credit(struct package *package) {
    const char *source = package->task->settings.source;
    if (source) write_yaml_text(&package->out, "# source", source);
    writer_format(&package->out, "# license: %s\n", package->license);
    if (package->rights_owner)
        write_yaml_text(&package->out, "# rights_owner", package->rights_owner);
}

/* Such as "1, 2"; or "". */
static const char *dependencies_of(struct package *package, int group) {
    const char *list = "";
    for (int earlier = 1; earlier < group; earlier++)
        if (group_depends(package, group, earlier))
            list = string_format(package->arena, "%s%s%d", list, *list ? ", " : "", earlier);
    return list;
}

/* DMOJ has no samples, so each is in the first batch that it suits. */
static void write_batch(struct package *package, int group) {
    struct writer *out = &package->out;
    const char *dependencies = dependencies_of(package, group);
    writer_format(out, "- points: %d\n", group_points(package, group));
    if (*dependencies) writer_format(out, "  dependencies: [%s]\n", dependencies);
    writer_string(out, "  batched:\n");
    for (size_t i = 0; i < package->suite.count; i++) {
        const struct test *test = &package->suite.test[i];
        bool is_in_batch = test->sample ? first_group_of(package, test) == group
                                        : group_lists(package, group, test);
        if (!is_in_batch) continue;
        const char *name = short_name(package, test->sample ? 0 : group, test);
        writer_format(out, "  - {in: %s.in, out: %s.out}\n", name, name);
    }
}

static const char *dmoj_language(const char *ending) {
    if (string_is(ending, "py")) return "PY3";
    return string_is(ending, "c") ? "C11" : "CPP20";
}

static bool write_dmoj_settings(struct package *package) {
    const char *ending;
    if (!package_begin_checker(package, &ending)) return false;
    if (ending && !package_add(package, "checker.%s", ending)) return false;
    struct writer *out = package_begin(package);
    write_credit(package);
    if (ending) {
        writer_format(out,
                      "checker:\n  name: bridged\n  args:\n    type: testlib\n    lang: %s\n    "
                      "files:\n    - checker.%s\n",
                      dmoj_language(ending), ending);
    }
    writer_string(out, "test_cases:\n");
    for (int group = 1; group <= package->groups; group++) write_batch(package, group);
    return package_add_sealed(package, "init.yml");
}

bool package_write_dmoj(struct package *package) {
    const struct settings *settings = &package->task->settings;
    if (!write_tests(package, "", "") || !package_add_pictures(package, &package->archive, ""))
        return false;
    if (!package_begin_statement(package, MARKUP_HTML) || !package_add(package, "statement.html"))
        return false;
    for (const struct model *model = package->model; model < package->model + package->models;
         model++)
        if (!package_add_model(package, model, "solutions")) return false;
    package_begin_validator(package, 0);
    if (!package_add(package, "validate.c")) return false;
    writer_format(package_begin(package),
                  "Type these into the site, with statement.html as the statement.\n\nTime limit: "
                  "%g seconds\nMemory limit: %" PRId64 " KB\n",
                  settings->seconds, settings->megabytes << 10);
    return package_add(package, "limits.txt") && write_dmoj_settings(package);
}

static bool write_sinol_settings(struct package *package) {
    const struct settings *settings = &package->task->settings;
    struct writer *out = package_begin(package);
    write_credit(package);
    write_yaml_text(out, "title", task_title(package->task, package->arena));
    writer_format(out, "sinol_task_id: %s\ntime_limit: %.0f\nmemory_limit: %" PRId64 "\nscores:\n",
                  package->name, settings->seconds * 1000, settings->megabytes << 10);
    for (int group = 1; group <= package->groups; group++)
        writer_format(out, "  %d: %d\n", group, group_points(package, group));
    const char *heading = "subtask_dependencies:\n";
    for (int group = 1; group <= package->groups; group++) {
        const char *dependencies = dependencies_of(package, group);
        if (!*dependencies) continue;
        writer_format(out, "%s  %d: [%s]\n", heading, group, dependencies);
        heading = "";
    }
    return package_add_sealed(package, "config.yml");
}

static bool fill_zipped_page(struct package *package, struct archive *page) {
    return package_begin_statement(package, MARKUP_HTML) &&
           writer_close(&package->out, package->fault) &&
           archive_add(page, (struct entry){.name = "index.html", .bytes = &package->text},
                       package->fault) &&
           package_add_pictures(package, page, "");
}

static bool write_zipped_page(struct package *package) {
    struct archive page;
    struct entry entry = {.name =
                              string_format(package->arena, "doc/%szad.html.zip", package->name),
                          .bytes = &page.zip.bytes};
    bool written = archive_open_zip(&page, "", package->fault) &&
                   archive_close(&page, fill_zipped_page(package, &page), package->fault) &&
                   package_add_entry(package, entry);
    buffer_free(&page.zip.bytes);
    return written;
}

/* The model is ID, and other right solutions IDN; a slow one is IDsN, and a wrong one IDbN. */
static bool write_sinol_models(struct package *package) {
    enum kind { RIGHT, SLOW, WRONG, KINDS };
    static const char *const letter[KINDS] = {"", "s", "b"};
    int count[KINDS] = {0};
    for (const struct model *model = package->model; model < package->model + package->models;
         model++) {
        enum kind kind = WRONG;
        if (model->verdict == ACCEPTED) kind = RIGHT;
        if (model->verdict == TIME_LIMIT) kind = SLOW;
        const char *number = string_format(package->arena, "%d", ++count[kind]);
        if (kind == RIGHT && count[kind] == 1) number = "";
        package_begin_text(package, model->sources.texts.item[0]);
        if (!package_add(package, "prog/%s%s%s%s", package->name, letter[kind], number,
                         strrchr(model->file.path, '.')))
            return false;
    }
    return true;
}

bool package_write_sinol(struct package *package) {
    const char *id = package->name;
    const char *ending;
    if (!write_tests(package, string_format(package->arena, "in/%s", id),
                     string_format(package->arena, "out/%s", id)))
        return false;
    if (!write_zipped_page(package) || !write_sinol_models(package)) return false;
    if (!package_begin_checker(package, &ending)) return false;
    if (ending && !package_add(package, "prog/%schk.%s", id, ending)) return false;
    package_begin_validator(package, 0);
    return package_add(package, "prog/%sinwer.c", id) && write_sinol_settings(package);
}
