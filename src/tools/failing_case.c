/* An answer's line shows its case only where each case has one line. */
#include "tools/failing_case.h"

#include "layout/cases.h"
#include "task/inputs.h"
#include "tools/evidence.h"

static int64_t count_lines(const struct buffer *text) {
    size_t lines = 0;
    for (struct tokens token = tokens_of(text); next_token(&token);) lines = token.line;
    return (int64_t)lines;
}

/* From 0; -1 if that is not known. */
static int64_t failing_case(const struct input *input, const struct trial *trial) {
    int64_t cases = input_cases(input);
    int64_t line = (int64_t)trial->judgement.difference.line;
    if (cases < 2 || count_lines(&trial->answer) != cases) return -1;
    return line <= cases ? line - 1 : -1;
}

bool write_failing_case(const struct task *task, const struct trial *trial, int lines,
                        struct writer *out) {
    if (!task_has_layout(task) || !trial->has_answer || trial->judgement.difference.token == 0)
        return false;
    struct input input;
    struct bounds bounds;
    struct fault fault;
    struct buffer alone = {0};
    int64_t number =
        task_read(task, &trial->input, &input, &bounds, &fault) ? failing_case(&input, trial) : -1;
    bool is_known = number >= 0 && write_case_alone(&input, number, &alone);
    if (is_known) {
        writer_format(out, "case %" PRId64 " of %" PRId64 ", ", number + 1, input_cases(&input));
        write_text("as an input of its own", &alone, lines, out);
    }
    buffer_free(&alone);
    input_close(&input);
    return is_known;
}
