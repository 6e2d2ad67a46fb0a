/* The supplier that reads text, and says in words what it found where that is wrong. */
#include "layout/read.h"

enum { LONGEST_REAL = 100 };

struct text_supply {
    bool exact;
    bool line_begun;
    int64_t line;
    int64_t line_start;           /* its offset */
    bool reached;                 /* the next token's start, as a choice does */
    const struct node *last_node; /* that was read on this line */
    int64_t last_row;
    struct reader in;
};

/* Names in words what is at the cursor, if it is invisible or a separator; else NULL. */
static const char *name_invisible(struct reader *in, bool line_begun) {
    enum { MOST_SPACES = 1000 };
    if (reader_has(in, 0, BYTE_ORDER_MARK)) return "a byte order mark (BOM)";
    if (reader_has(in, 0, NO_BREAK_SPACE)) return "a no-break space";
    size_t spaces = 0;
    while (spaces < MOST_SPACES && reader_peek(in, spaces) == ' ') spaces++;
    int next = reader_peek(in, spaces);
    if (spaces > 0 && (next == '\n' || next == '\r' || next == END_OF_INPUT))
        return "a trailing space";
    if (spaces > 0) return line_begun ? "an extra space" : "a leading space";
    if (next == '\n') return line_begun ? "the end of the line" : "an empty line";
    if (next == '\r') return "a carriage return (CR)";
    if (next == '\t') return "a tab";
    if (next == ',') return "a comma";
    return next == END_OF_INPUT ? "the end of the file" : NULL;
}

static int64_t row_of(const struct walk *walk, const struct node *node) {
    return node->sequence ? walk->state[node->sequence->id].done : 0;
}

static struct label label_of(const struct walk *walk, const struct node *node, int64_t row) {
    struct label label = {""};
    if (node->kind == NODE_EITHER) {
        for (const struct node *choice = node->child; choice; choice = choice->next) {
            size_t used = strlen(label.text);
            (void)snprintf(label.text + used, sizeof label.text - used, "%s'%.40s'",
                           used ? " or " : "", choice->text);
        }
    } else if (node->kind == NODE_CONSTANT) {
        (void)snprintf(label.text, sizeof label.text, "'%.40s'", node->text);
    }
    return *label.text ? label : walk_label(walk, node, row);
}

static bool refuse_separator(struct walk *walk, const char *wanted) {
    struct text_supply *text = walk->context;
    const char *found = name_invisible(&text->in, true);
    struct label token = token_label(&text->in);
    if (reader_peek(&text->in, 0) == ' ' && reader_peek(&text->in, 1) > ' ')
        found = "a space and another token";
    return token_refuse(
        &text->in, "expected %s%s%s, found %s", wanted, text->line_begun ? " after " : "",
        text->line_begun ? label_of(walk, text->last_node, text->last_row).text : "",
        found ? found : token.text);
}

static void pass_line_end(struct text_supply *text) {
    text->in.cursor += 1 + reader_has(&text->in, 0, "\r\n");
    text->line++;
    text->line_start = reader_offset(&text->in);
}

static void skip_any_blanks(struct text_supply *text, bool commas) {
    struct reader *in = &text->in;
    if (reader_offset(in) == 0 && reader_has(in, 0, BYTE_ORDER_MARK)) {
        in->cursor += text->line_start = strlen(BYTE_ORDER_MARK);
        in->origin.column--;
    }
    for (int byte; (byte = reader_peek(in, 0)) != END_OF_INPUT;) {
        size_t width = token_blank(in, 0);
        if (commas && byte == ',') width = token_blank(in, 1) || reader_peek(in, 1) == END_OF_INPUT;
        if (width == 0) return;
        if (byte == '\n' || byte == '\r')
            pass_line_end(text);
        else
            in->cursor += width;
    }
}

/* Moves to where the node's token must start. */
static bool reach_token(struct walk *walk, const struct node *node) {
    struct text_supply *text = walk->context;
    struct reader *in = &text->in;
    if (text->reached) return true;
    if (!text->exact) skip_any_blanks(text, node->kind == NODE_NUMBER);
    if (text->exact && text->line_begun) {
        if (reader_peek(in, 0) != ' ') return refuse_separator(walk, "a space");
        if (reader_peek(in, 1) == '\n')
            return token_refuse(in, "expected %s, found a trailing space and the end of the line",
                                label_of(walk, node, row_of(walk, node)).text);
        in->cursor++;
    }
    walk->at = (struct position){text->line, reader_offset(in) - text->line_start + 1};
    int byte = reader_peek(in, 0);
    if (byte == END_OF_INPUT)
        return token_refuse(in, "the input ends before %s",
                            label_of(walk, node, row_of(walk, node)).text);
    const char *found = byte <= ' ' || byte > '~' ? name_invisible(in, text->line_begun) : NULL;
    if (!found) return true;
    return token_refuse(in, "expected %s, found %s", label_of(walk, node, row_of(walk, node)).text,
                        found);
}

static bool note_token(struct walk *walk, const struct node *node) {
    struct text_supply *text = walk->context;
    text->line_begun = true;
    text->reached = false;
    text->last_node = node;
    text->last_row = row_of(walk, node);
    return true;
}

static bool ends_token(struct reader *in, size_t ahead) {
    return reader_peek(in, ahead) == END_OF_INPUT || token_blank(in, ahead);
}

/* Anything but a plain number in range takes the slow way, which has its name ready. */
static bool read_number(struct walk *walk, const struct node *node, struct node_state *state) {
    struct text_supply *text = walk->context;
    struct reader *in = &text->in;
    if (!reach_token(walk, node)) return false;
    size_t sign = reader_peek(in, 0) == '-';
    size_t end = token_digits(in, 0, &state->value);
    bool padded = end > sign && reader_peek(in, sign) == '0' && end > 1;
    bool is_plain = end > 0 && !padded && ends_token(in, end);
    if (is_plain && state->value >= state->least && state->value <= state->most) {
        in->cursor += end;
        return note_token(walk, node);
    }
    struct label name = label_of(walk, node, row_of(walk, node));
    struct label token = token_label(in);
    struct field field = {name.text, state->least, state->most,
                          node->least->latest || node->most->latest ? node->text : NULL};
    if (!text->exact) return token_number(in, &field, &state->value) && note_token(walk, node);
    if (padded && end > sign + 1)
        return token_refuse(in, "%s has a leading zero: '%s'", name.text, token.text);
    if (padded || reader_peek(in, 0) == '+')
        return token_refuse(in, "%s has a sign: '%s'", name.text, token.text);
    return token_refuse_number(in, &field);
}

/* It may have fewer digits after its point than the layout allows, or no point. */
static bool read_real(struct walk *walk, const struct node *node, struct node_state *state) {
    struct reader *in = &((struct text_supply *)walk->context)->in;
    if (!reach_token(walk, node)) return false;
    size_t sign = reader_peek(in, 0) == '-';
    size_t end = sign;
    size_t point = 0;
    wide units = 0;
    for (; end < LONGEST_REAL; end++) {
        int byte = reader_peek(in, end);
        if (byte == '.' && point == 0 && end > sign)
            point = end;
        else if (byte >= '0' && byte <= '9')
            units = wide_clamp(10 * units + byte - '0');
        else
            break;
    }
    int decimals = point > 0 ? (int)(end - point - 1) : 0;
    bool is_well_formed = end > sign && ends_token(in, end) && decimals <= node->digits;
    if (is_well_formed) units *= (sign ? -1 : 1) * ten_to_the(node->digits - decimals);
    if (!is_well_formed || units < state->least || units > state->most)
        return token_refuse(in, "%s must be in %s with %d digits after the point at most, not '%s'",
                            label_of(walk, node, row_of(walk, node)).text, node->text, node->digits,
                            token_label(in).text);
    state->value = (int64_t)units;
    in->cursor += end;
    return note_token(walk, node);
}

static bool has_token(struct reader *in, size_t ahead, const char *token) {
    return reader_has(in, ahead, token) && ends_token(in, ahead + strlen(token));
}

static bool read_listed_word(struct walk *walk, const struct node *node, struct node_state *state) {
    struct reader *in = &((struct text_supply *)walk->context)->in;
    if (!reach_token(walk, node)) return false;
    for (state->value = 0; node->words[state->value]; state->value++) {
        if (!has_token(in, 0, node->words[state->value])) continue;
        in->cursor += strlen(node->words[state->value]);
        return note_token(walk, node);
    }
    return token_refuse(in, "%s must be %.200s, not '%s'",
                        label_of(walk, node, row_of(walk, node)).text, node->text,
                        token_label(in).text);
}

static bool read_value(struct walk *walk, const struct node *node, struct node_state *state) {
    if (node->words) return read_listed_word(walk, node, state);
    if (is_real(node)) return read_real(walk, node, state);
    if (node->kind == NODE_NUMBER) return read_number(walk, node, state);
    struct reader *in = &((struct text_supply *)walk->context)->in;
    const struct node *word = node->parent;
    int byte = reader_peek(in, 0);
    const char *letter = byte > 0 ? strchr(node->text, byte) : NULL;
    if (!letter || letter - node->text > state->most) {
        char shown[16];
        escape_bytes(shown, sizeof shown, in->cursor, 1);
        return token_refuse(in, "%s may have only the characters %.*s, not '%s'",
                            label_of(walk, word, row_of(walk, word)).text, (int)state->most + 1,
                            node->text, shown);
    }
    state->value = letter - node->text;
    in->cursor++;
    return true;
}

/* Each of these goes only as far as a reader can look ahead. */

static size_t past_blanks(struct reader *in, size_t ahead) {
    while (ahead < STREAM_BLOCK / 2 && token_blank(in, ahead)) ahead += token_blank(in, ahead);
    return ahead;
}

static size_t past_tokens(struct reader *in, int count) {
    size_t ahead = 0;
    for (; count > 0; count--) {
        while (ahead < STREAM_BLOCK / 2 && !ends_token(in, ahead)) ahead++;
        ahead = past_blanks(in, ahead);
    }
    return ahead;
}

static bool refuse_token(struct walk *walk, const struct node *node) {
    struct reader *in = &((struct text_supply *)walk->context)->in;
    struct label found = token_label(in);
    return token_refuse(in, "expected %s, found '%s'", label_of(walk, node, 0).text, found.text);
}

static bool read_constant(struct walk *walk, const struct node *node) {
    struct reader *in = &((struct text_supply *)walk->context)->in;
    if (!reach_token(walk, node)) return false;
    if (!has_token(in, 0, node->text)) return refuse_token(walk, node);
    in->cursor += strlen(node->text);
    return note_token(walk, node);
}

static bool read_choice(struct walk *walk, const struct node *either, int64_t *choice) {
    struct text_supply *text = walk->context;
    text->reached = reach_token(walk, either);
    if (!text->reached) return false;
    size_t ahead = past_tokens(&text->in, either->tag_place);
    for (const struct node *block = either->child; block; block = block->next, ++*choice)
        if (has_token(&text->in, ahead, block->text)) return true;
    text->in.cursor += ahead;
    return refuse_token(walk, either);
}

/* Spaces and tabs, as far as a reader can look ahead. */
static size_t count_spaces(struct reader *in) {
    size_t ahead = 0;
    for (; ahead < STREAM_BLOCK / 2; ahead++) {
        int byte = reader_peek(in, ahead);
        if (byte != ' ' && byte != '\t') break;
    }
    return ahead;
}

/* An empty word is no token. One that may be empty is there if its line goes on. */
static bool begin_word(struct walk *walk, const struct node *node, struct node_state *state) {
    struct text_supply *text = walk->context;
    if (node->is_free) state->length = state->most;
    if (node->kind != NODE_WORD) return true;
    state->is_being_read = true;
    if (node->is_free && state->least == 0 && ends_token(&text->in, count_spaces(&text->in)))
        state->length = 0;
    return state->length == 0 || (reach_token(walk, node) && note_token(walk, node));
}

static bool ends_word(struct reader *in, const struct node *word) {
    return ends_token(in, word->form == FORM_TEXT ? count_spaces(in) : 0);
}

/* A repeat without a count ends with the file, or at the line of constants that follows it. */
static bool ends_repeat(struct reader *in, const struct node *repeat) {
    size_t ahead = past_blanks(in, 0);
    if (reader_peek(in, ahead) == END_OF_INPUT) return true;
    const struct node *line = repeat->next;
    while (line && line->kind != NODE_LINE) line = line->next;
    if (!line) return false;
    for (const struct node *item = line->child; item; item = item->next) {
        if (item->kind != NODE_CONSTANT || !has_token(in, ahead, item->text)) return false;
        ahead = past_blanks(in, ahead + strlen(item->text));
    }
    return true;
}

static enum next_row read_row(struct walk *walk, const struct node *node,
                              struct node_state *state) {
    struct reader *in = &((struct text_supply *)walk->context)->in;
    if (node->kind == NODE_WORD) return ends_word(in, node) ? ROWS_END : ROW_FOLLOWS;
    bool may_end = node->is_free && state->done >= state->least;
    return may_end && ends_repeat(in, node) ? ROWS_END : ROW_FOLLOWS;
}

static bool end_word(struct walk *walk, const struct node *word) {
    struct reader *in = &((struct text_supply *)walk->context)->in;
    const struct node_state *state = &walk->state[word->id];
    int64_t least = word->is_free ? state->least : state->length;
    bool is_too_long = state->done > 0 && !ends_word(in, word);
    if (!is_too_long && state->done >= least) return true;
    int64_t wanted = is_too_long ? state->length : least;
    const char *bound = is_too_long ? "at most " : "at least ";
    return token_refuse(in, "%s must have %s%" PRId64 " character%s, and it has %s",
                        label_of(walk, word, row_of(walk, word)).text, word->is_free ? bound : "",
                        wanted, wanted == 1 ? "" : "s", is_too_long ? "more" : "fewer");
}

/* With any blanks, a line's end is taken if it comes next, so that an empty word can be seen. */
static bool read_end(struct walk *walk, const struct node *node) {
    struct text_supply *text = walk->context;
    if (node->kind == NODE_WORD) return end_word(walk, node);
    if (node->kind != NODE_LINE) return true;
    for (size_t spaces; !text->exact && (spaces = count_spaces(&text->in)) > 0;)
        text->in.cursor += spaces;
    int byte = reader_peek(&text->in, 0);
    if (text->exact && byte != '\n') return refuse_separator(walk, "a newline (LF)");
    if (byte == '\n' || byte == '\r') pass_line_end(text);
    text->line_begun = false;
    return true;
}

static bool read_nothing_more(struct text_supply *text) {
    struct reader *in = &text->in;
    if (!text->exact) skip_any_blanks(text, true);
    if (reader_peek(in, 0) == END_OF_INPUT) return true;
    const char *found = name_invisible(in, false);
    struct label token = token_label(in);
    return found ? token_refuse(in, "expected the end of the file, found %s", found)
                 : token_refuse(in, "'%s' is left over: expected the end of the file", token.text);
}

bool input_read(struct input *input, struct source source, enum reading reading,
                struct bounds bounds, struct fault *fault) {
    static const struct supplier supplier = {.value = read_value,
                                             .choose = read_choice,
                                             .constant = read_constant,
                                             .begin = begin_word,
                                             .row = read_row,
                                             .end = read_end};
    struct text_supply text;
    text.exact = reading == READ_EXACT;
    text.line_begun = text.reached = false;
    text.line = 1;
    text.line_start = 0;
    reader_open(&text.in, source, fault);
    struct walk walk = {
        .supplier = &supplier, .context = &text, .input = input, .bounds = bounds, .fault = fault};
    bool valid = walk_layout(&walk) && read_nothing_more(&text);
    if (!valid && fault->blame == BLAME_INPUT && fault->at.line == 0)
        fault->at = (struct position){1, 1};
    return reader_close(&text.in, valid);
}

bool layout_validate(const struct layout *layout, struct source source, struct bounds bounds,
                     struct fault *fault) {
    struct input input;
    bool valid = input_open(&input, layout) ? input_read(&input, source, READ_EXACT, bounds, fault)
                                            : FAULT_NO_MEMORY(fault);
    input_close(&input);
    return valid;
}
