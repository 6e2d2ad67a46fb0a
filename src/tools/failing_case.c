/* Finds the case that a line of an answer belongs to, where the answer's shape tells. */
#include "tools/failing_case.h"

#include "layout/cases.h"
#include "task/inputs.h"
#include "tools/evidence.h"

#include <ctype.h>

enum { UNKNOWN_CASE = -1 };

/* Lines are counted from 1, and those in `worded` start with a letter. */
struct answer_shape {
    int64_t lines;
    int64_t worded;
    int64_t worded_up_to_fault;
    bool starts_with_word;
};

static struct answer_shape shape_of(const struct buffer *answer, size_t faulty_line) {
    struct answer_shape shape = {0};
    for (struct tokens token = tokens_of(answer); next_token(&token);) {
        if ((int64_t)token.line == shape.lines) continue;
        bool is_word = isalpha((unsigned char)*token.at);
        if (shape.lines == 0) shape.starts_with_word = is_word;
        shape.lines = (int64_t)token.line;
        shape.worded += is_word;
        shape.worded_up_to_fault += is_word && token.line <= faulty_line;
    }
    return shape;
}

/* For an answer with a line for each row of that repeat, as queries have. */
static int64_t case_by_rows(const struct column *rows, int64_t lines, int64_t line) {
    int64_t found = UNKNOWN_CASE;
    int64_t total = 0;
    for (size_t i = 0; i < rows->count; i++) {
        total += rows->value[i];
        if (found == UNKNOWN_CASE && line <= total) found = (int64_t)i;
    }
    return total == lines ? found : UNKNOWN_CASE;
}

/* From 0. Each case has one line, or opens with the only word, such as YES, or has its rows'. */
static int64_t failing_case(const struct input *input, const struct trial *trial) {
    int64_t cases = input_cases(input);
    int64_t line = (int64_t)trial->judgement.difference.line;
    struct answer_shape shape = shape_of(&trial->answer, (size_t)line);
    if (cases < 2 || line > shape.lines) return UNKNOWN_CASE;
    if (shape.lines == cases) return line - 1;
    if (shape.starts_with_word && shape.worded == cases) return shape.worded_up_to_fault - 1;
    int64_t found = UNKNOWN_CASE;
    for (const struct node *part = layout_cases(input->layout)->child; part; part = part->next) {
        if (part->kind != NODE_REPEAT || part->is_implicit) continue;
        int64_t by_rows = case_by_rows(&input->column[part->id], shape.lines, line);
        if (by_rows != UNKNOWN_CASE) found = by_rows;
    }
    return found;
}

bool write_failing_case(const struct task *task, const struct trial *trial, int lines,
                        struct writer *out) {
    if (!trial->has_answer || trial->judgement.difference.token == 0) return false;
    struct input input;
    struct buffer alone = {0};
    int64_t number = UNKNOWN_CASE;
    if (task_can_read(task, &trial->input, &input)) number = failing_case(&input, trial);
    bool is_known = number != UNKNOWN_CASE && write_case_alone(&input, number, &alone);
    if (is_known) {
        writer_format(out, "case %" PRId64 " of %" PRId64 ", ", number + 1, input_cases(&input));
        write_text("as an input of its own", &alone, lines, out);
    }
    buffer_free(&alone);
    input_close(&input);
    return is_known;
}
