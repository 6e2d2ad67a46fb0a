/* The command `ffwd new`. */
#include "tools/new.h"
#include "cli/pasting.h"
#include "text/escape.h"
#include "tools/clipboard.h"
#include "tools/jury.h"

static const struct option_row options[] = {
    {"clipboard", NULL, "Take the statement from the clipboard", false},
    {"format", "text|json", "(default: text)", false},
    {0}};

static void write_help(const struct call *call, struct writer *out) {
    (void)call;
    writer_wrap(out,
                STATEMENT_HELP " A whole round makes FOLDER/a, FOLDER/b and so on. A folder that "
                               "has samples and no layout gets what it lacks.");
    writer_string(out, "\nExample:\n  ffwd new b statement.txt\n");
}

static json_t *describe_folder(const struct new_folder *folder) {
    json_t *report = describe_inference(&folder->inference);
    json_put(&report, "files", json_names(&folder->written));
    return report;
}

static enum exit_status report_folder(struct new_folder *folder, bool wants_json) {
    struct inference *inference = &folder->inference;
    struct writer *out = standard_output();
    if (wants_json)
        writer_json(out, describe_folder(folder));
    else if (inference->layout.length > 0)
        writer_string(out, inference->layout.bytes);
    enum exit_status status = report_output(out);
    size_t samples = inference->document.is_interactive ? 0 : inference->document.inputs.count;
    report_line(folder->was_begun ? "completed %s, which has %zu sample%s"
                                  : "wrote %s, with %zu sample%s",
                folder->path, samples, plural((int64_t)samples));
    report_advice(inference, folder->path);
    return status == STATUS_SUCCESS && inference->obstacle ? STATUS_AT_FAULT : status;
}

static enum exit_status make_problem(const struct call *call, const struct excerpt *problem,
                                     const char *source) {
    struct new_folder folder = {.path = call_argument(call, 0)};
    struct fault fault;
    enum exit_status status = make_new_folder(&folder, problem, &fault)
                                  ? report_folder(&folder, call_wants_json(call))
                                  : report_fault(call, source, &fault);
    inference_close(&folder.inference);
    return status;
}

static void add_clause(struct ffwd_arena *arena, const char **summary, const char *clause) {
    *summary = string_format(arena, "%s%s%s", *summary, **summary ? "; " : "", clause);
}

static const char *summary_of(struct new_folder *folder) {
    const struct inference *inference = &folder->inference;
    const struct document *document = &inference->document;
    struct ffwd_arena *arena = &folder->inference.arena;
    const char *summary = "";
    if (document->is_interactive && !gives_layout(document))
        add_clause(arena, &summary, "needs input.layout for what it hides");
    else if (inference->obstacle)
        add_clause(arena, &summary, "no layout, so mend input.layout.draft");
    else if (inference->warnings.count > 0)
        add_clause(arena, &summary, "has warnings, in input.layout");
    if (document->sample_doubts.count > 0) add_clause(arena, &summary, "check its samples");
    if (document->is_interactive)
        add_clause(
            arena, &summary,
            string_format(arena, "interactive: %s",
                          template_line(arena, users_shell(), folder->path, PART_INTERACTOR)));
    if (needs_checker(document))
        add_clause(arena, &summary,
                   string_format(arena, "needs a checker: %s",
                                 template_line(arena, users_shell(), folder->path, PART_CHECKER)));
    return *summary ? summary : "ready";
}

/* Adds it to the JSON if there is any, and else writes its line. */
static enum exit_status make_member(const struct excerpt *problem, const char *path,
                                    json_t **described, struct writer *out) {
    struct new_folder folder = {.path = path};
    struct ffwd_arena *arena = &folder.inference.arena;
    struct fault fault;
    bool is_made = make_new_folder(&folder, problem, &fault);
    const char *summary = is_made ? summary_of(&folder)
                                  : string_format(arena, "not made: %s%s%s", fault.file,
                                                  *fault.file ? ": " : "", fault.message);
    if (described) {
        json_t *report = is_made ? describe_folder(&folder) : json_object();
        json_put(&report, "folder", json_name(path));
        json_put(&report, "summary", json_name(summary));
        json_append(described, report);
    } else {
        writer_name(out, string_format(arena, "%s  %s", path, summary));
        writer_string(out, "\n");
    }
    enum exit_status status = STATUS_SUCCESS;
    if (!is_made || (folder.inference.obstacle && gives_layout(&folder.inference.document)))
        status = STATUS_AT_FAULT;
    if (arena->failed || (!is_made && fault.blame != BLAME_INPUT)) status = STATUS_TROUBLE;
    inference_close(&folder.inference);
    return status;
}

static enum exit_status make_round(struct call *call, struct round *round) {
    struct writer *out = standard_output();
    bool wants_json = call_wants_json(call);
    json_t *described = wants_json ? json_array() : NULL;
    enum exit_status worst = STATUS_SUCCESS;
    for (size_t i = 0; i < round->problems; i++) {
        const char *path =
            path_join(&round->arena, call_argument(call, 0), name_in_round(round, i));
        call_require_memory(call, !round->arena.failed);
        enum exit_status status =
            make_member(&round->problem[i], path, wants_json ? &described : NULL, out);
        worst = FFWD_MAX(worst, status);
    }
    if (wants_json) writer_json(out, json_pack("{s:o}", "problems", described));
    return report_output(out) == STATUS_SUCCESS ? worst : STATUS_TROUBLE;
}

static enum exit_status run_new(struct call *call) {
    const char *path = call_argument(call, 1);
    bool takes_clipboard = call_option(call, "--clipboard");
    const char *source = takes_clipboard ? "<clipboard>" : input_file_name(path);
    (void)call_wants_json(call); /* a wrong call is refused before anything is written */
    if (takes_clipboard && path) call_refuse(call, "give a STATEMENT or --clipboard, and not both");
    struct buffer text = {0};
    struct round round = {0};
    struct fault fault;
    bool is_read = takes_clipboard ? read_clipboard(&text, STATEMENT_MOST_BYTES, &fault)
                                   : read_statement(path, &text, &fault);
    enum exit_status status;
    if (!is_read || !round_open(&round, &text, &fault))
        status = report_fault(call, source, &fault);
    else if (round.problems > 1)
        status = make_round(call, &round);
    else
        status = make_problem(call, round.problem, source);
    round_close(&round);
    buffer_free(&text);
    return status;
}

const struct command new_command = {
    .name = "new",
    .usage = "FOLDER [STATEMENT | --clipboard]",
    .summary = "Make a problem folder from a statement, or one for each of a round",
    .options = options,
    .subject = TAKES_NO_PROBLEM,
    .least_arguments = 1,
    .most_arguments = 2,
    .write_help = write_help,
    .run = run_new,
};
