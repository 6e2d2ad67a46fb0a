/* The formats of two olympiad judges: DMOJ, and SIO2's sinol. Both name a test by its group and
 * some letters. */
#include "tools/package/package.h"

enum { LETTERS = 26 };

static const char *short_name(struct package *package, size_t number) {
    const struct suite *suite = &package->suite;
    int group = package_group(package, &suite->test[number]);
    int before = 0;
    int all = 0;
    for (size_t i = 0; i < suite->count; i++) {
        all += package_group(package, &suite->test[i]) == group;
        if (i < number) before = all;
    }
    if (all <= LETTERS) return string_format(&package->suite.arena, "%d%c", group, 'a' + before);
    return string_format(&package->suite.arena, "%d%c%c", group, 'a' + before / LETTERS,
                         'a' + before % LETTERS);
}

static bool write_tests(struct package *package, const char *input_prefix,
                        const char *answer_prefix) {
    for (size_t i = 0; i < package->suite.count; i++) {
        const struct test *test = &package->suite.test[i];
        package_begin_copy(package, test->input.bytes, test->input.length);
        if (!package_add(package, "%s%s.in", input_prefix, short_name(package, i))) return false;
        package_begin_copy(package, test->answer.bytes, test->answer.length);
        if (!package_add(package, "%s%s.out", answer_prefix, short_name(package, i))) return false;
    }
    return true;
}

/* Neither format has a key for these. */
static void write_credit(struct package *package) {
    writer_format(&package->out, "# source: %s\n# license: %s\n",
                  package->statement.task->problem->source, package->license);
    if (package->rights_owner)
        write_yaml_text(&package->out, "# rights_owner", package->rights_owner);
}

static bool write_batches(struct package *package) {
    struct writer *out = package_begin(package);
    write_credit(package);
    writer_string(out, "test_cases:\n");
    for (int group = 1; group <= 1 + package->statement.scored; group++) {
        writer_format(out, "- points: %d\n%s  batched:\n", package_points(package, group),
                      group == 2 ? "  dependencies: [1]\n" : "");
        for (size_t i = 0; i < package->suite.count; i++)
            if (FFWD_MAX(package_group(package, &package->suite.test[i]), 1) == group)
                writer_format(out, "  - {in: %s.in, out: %s.out}\n", short_name(package, i),
                              short_name(package, i));
    }
    return package_add(package, "init.yml");
}

bool package_write_dmoj(struct package *package) {
    const struct statement *statement = &package->statement;
    if (!write_batches(package) || !write_tests(package, "", "") || !package_begin_page(package) ||
        !package_add(package, "statement.html"))
        return false;
    for (const struct asset *solution = NULL;
         (solution = asset_next(statement->task->name, "solutions", solution));) {
        package_begin_copy(package, solution->bytes, solution->length);
        if (!package_add(package, "solutions/%s", solution->name)) return false;
    }
    package_begin_validator(package, 0);
    if (!package_add(package, "validate.c")) return false;
    writer_format(package_begin(package),
                  "Type these into the site, with statement.html as the statement.\n\nTime limit: "
                  "%g seconds\nMemory limit: %" PRId64 " KB\n",
                  statement->seconds, statement->megabytes << 10);
    return package_add(package, "limits.txt");
}

static bool write_config(struct package *package) {
    const struct statement *statement = &package->statement;
    struct writer *out = package_begin(package);
    write_credit(package);
    writer_format(out,
                  "title: %s\nsinol_task_id: %s\ntime_limit: %.0f\nmemory_limit: %" PRId64
                  "\nscores:\n  1: %d\n",
                  statement->task->problem->title, package->name, statement->seconds * 1000,
                  statement->megabytes << 10, package_points(package, 1));
    if (statement->scored)
        writer_format(out, "  2: %d\nsubtask_dependencies:\n  2: [1]\n",
                      package_points(package, 2));
    return package_add(package, "config.yml");
}

static bool write_zipped_page(struct package *package) {
    struct archive page;
    bool zipped =
        archive_open_zip(&page, "", package->fault) &&
        archive_close(&page,
                      package_begin_page(package) && writer_close(&package->out, package->fault) &&
                          archive_add(&page, "index.html", &package->text, package->fault),
                      package->fault);
    package_begin_copy(package, page.bytes.bytes, page.bytes.length);
    buffer_free(&page.bytes);
    return zipped && package_add(package, "doc/%szad.html.zip", package->name);
}

/* The model is ID.c; a slow solution is IDsN.c, and a wrong one IDbN.c. */
bool package_write_sinol(struct package *package) {
    struct ffwd_arena *arena = &package->suite.arena;
    const char *id = package->name;
    if (!write_config(package) ||
        !write_tests(package, string_format(arena, "in/%s", id),
                     string_format(arena, "out/%s", id)) ||
        !write_zipped_page(package))
        return false;
    int slow = 0;
    int wrong = 0;
    for (const struct asset *solution = NULL;
         (solution = asset_next(package->statement.task->name, "solutions", solution));) {
        const char *verdict = package_promise(package, solution).verdict;
        const char *kind = string_is(verdict, "accepted")   ? ""
                           : string_starts(verdict, "time") ? string_format(arena, "s%d", ++slow)
                                                            : string_format(arena, "b%d", ++wrong);
        package_begin_copy(package, solution->bytes, solution->length);
        if (!package_add(package, "prog/%s%s.c", id, kind)) return false;
    }
    package_begin_validator(package, 0);
    return package_add(package, "prog/%sinwer.c", id);
}
