/* Writes the lines and the repeats of a draft. */
#include "statement/draft.h"

void put_line(struct draft *draft, const char *start, const char *rest) {
    strings_add(&draft->arena, &draft->lines,
                string_format(&draft->arena, "%*s%s%s", 2 * draft->depth, "", start, rest));
}

static void begin_block(struct draft *draft, const char *start, const char *rest) {
    put_line(draft, start, rest);
    draft->depth++;
}

static void end_block(struct draft *draft) {
    draft->depth--;
    put_line(draft, "end", "");
}

static struct item *first_item_on(struct draft *draft, const struct line *line) {
    struct item *item = draft->facts->item;
    while (item + 1 < draft->facts->item + draft->facts->items && item->line < line) item++;
    return item;
}

static bool is_stated_of(const struct draft *draft, enum claim_kind kind, const struct item *end) {
    const struct facts *facts = draft->facts;
    for (const struct claim *claim = facts->claim; claim < facts->claim + facts->claims; claim++)
        if (claim->kind == kind && claim->item == end && claim->is_adopted) return true;
    return false;
}

/* As u != v and u < v say. */
static bool ends_are_apart(struct draft *draft, const struct item *end) {
    struct facts *facts = draft->facts;
    for (const struct claim *claim = facts->claim; claim < facts->claim + facts->claims; claim++) {
        const struct comparison_of_terms *terms = &claim->terms;
        if (claim->kind != CLAIM_COMPARISON || !claim->is_firm) continue;
        if (terms->relation != LESS && terms->relation != UNEQUAL) continue;
        if (!is_lone_variable(terms->left) || !is_lone_variable(terms->right)) continue;
        if (variable_names(variable_at(&draft->arena, terms->left), end) &&
            variable_names(variable_at(&draft->arena, terms->right), end + 1))
            return true;
    }
    return false;
}

/* A layout cannot allow loops without multiple edges, and the narrower reading is the safer. */
static bool is_simple(struct draft *draft, const struct item *end) {
    if (!use_claim(draft, CLAIM_NO_MULTIPLE_EDGES, end)) return false;
    if (!use_claim(draft, CLAIM_NO_LOOPS, end) && !ends_are_apart(draft, end) &&
        !is_stated_of(draft, CLAIM_ACYCLIC, end))
        doubts_add(&draft->doubts, end,
                   "simple also rules out loops, which the statement may allow");
    return true;
}

static void write_items(struct draft *draft, const struct line *line, bool may_join) {
    struct facts *facts = draft->facts;
    bool joins = may_join && line->form == LINE_JOINED && draft->lines.count > 0;
    for (struct item *item = first_item_on(draft, line);
         item < facts->item + facts->items && item->line == line; item++) {
        if (!is_present(item)) continue;
        const char *field = write_field(draft, item);
        if (joins && !draft->arena.failed) {
            const char **last = &draft->lines.item[draft->lines.count - 1];
            *last = string_format(&draft->arena, "%s, %s", *last, field);
        } else {
            put_line(draft, field, "");
        }
        draft->line_of[item - facts->item] = draft->lines.count;
        joins = line->form != LINE_SPLIT;
    }
    write_rules(draft, line, IN_ROW);
    const struct item *end = first_item_on(draft, line);
    if (end->count || is_stated_of(draft, CLAIM_TREE, end) || is_simple(draft, end)) return;
    if (use_claim(draft, CLAIM_NO_LOOPS, end) && !ends_are_apart(draft, end))
        put_line(draft, "require ",
                 string_format(&draft->arena, "%s != %s", end->layout_name, end[1].layout_name));
}

static void write_row(struct draft *draft, const struct line *line, bool may_join) {
    if (line->choices < 2 || line->form == LINE_WITHOUT_CHOICES) {
        write_items(draft, line, may_join);
        return;
    }
    const char *keyword = "either";
    for (const struct line *choice = line; choice < draft->facts->line + draft->facts->lines;
         choice++) {
        if (choice->owner != line) continue;
        begin_block(draft, keyword, "");
        write_items(draft, choice, false);
        draft->depth--;
        keyword = "or";
    }
    put_line(draft, "end", "");
}

/* The vertices are as many as the first end of an edge has values. */
static const char *write_vertices(struct draft *draft, const struct item *end) {
    const char *last = write_end(draft, end, true);
    bool is_from_zero = string_is(write_end(draft, end, false), "0");
    bool is_one_less = string_ends(last, "-1");
    if (is_one_less) return string_format(&draft->arena, "%.*s", (int)strlen(last) - 2, last);
    return is_from_zero ? string_format(&draft->arena, "%s+1", last) : last;
}

static const char *write_graph(struct draft *draft, const struct item *end) {
    const char *distinct = use_claim(draft, CLAIM_DISTINCT_ROWS, end) ? " distinct" : "";
    bool is_connected = use_claim(draft, CLAIM_CONNECTED, end);
    bool is_acyclic = use_claim(draft, CLAIM_ACYCLIC, end);
    bool is_directed = use_claim(draft, CLAIM_DIRECTED, end);
    bool is_tree = !draft->has_parents && use_claim(draft, CLAIM_TREE, end);
    if (is_tree) {
        use_claim(draft, CLAIM_NO_LOOPS, end);
        use_claim(draft, CLAIM_NO_MULTIPLE_EDGES, end);
        return string_format(&draft->arena, " tree(%s)", write_vertices(draft, end));
    }
    const char *simple = is_simple(draft, end) ? " simple" : "";
    if (!*simple && !is_connected && !is_acyclic) return distinct;
    if (is_directed && is_connected)
        doubts_add(&draft->doubts, end, "connected does not say which way the edges lead");
    return string_format(&draft->arena, "%s graph(%s)%s%s%s%s", distinct,
                         write_vertices(draft, end), simple, is_connected ? " connected" : "",
                         is_directed ? " directed" : "", is_acyclic ? " acyclic" : "");
}

/* The head of a repeat depends on whether its rows use their index, so it is written last. */
static void write_line(struct draft *draft, const struct line *line) {
    const struct item *first = first_item_on(draft, line);
    const char *blocks = line->opens_block || line->block_reading >= FIRST_CANDIDATE
                             ? write_count(draft, line->blocks, line->block_reading, first)
                             : NULL;
    if (blocks && use_claim(draft, CLAIM_DISTINCT_CASES, first))
        blocks = string_format(&draft->arena, "%s distinct", blocks);
    if (blocks) begin_block(draft, "repeat ", blocks);
    if (line->blank_reading == BLANK_BEFORE_LINE) put_line(draft, "blank", "");
    const char *rows = write_count(draft, line->rows, line->rows_reading, first);
    size_t head = draft->lines.count;
    if (rows) begin_block(draft, "repeat ", "");
    if (line->blank_reading == BLANK_BEFORE_EACH_ROW) put_line(draft, "blank", "");
    draft->uses_index = draft->has_parents = false;
    write_row(draft, line, !rows && !blocks);
    if (rows && draft->lines.count == head + 1) {
        draft->lines.item[--draft->lines.count] = NULL;
        draft->depth--;
    } else if (rows && !draft->arena.failed) {
        if (draft->uses_index) rows = with_index(draft, rows, line->first_row);
        const char *graph = write_graph(draft, first);
        draft->lines.item[head] =
            string_format(&draft->arena, "%s%s%s", draft->lines.item[head], rows, graph);
        end_block(draft);
    }
    write_rules(draft, line, AFTER_ROWS);
    if (line->closes_block && draft->depth > 0) end_block(draft);
}

void draft_write(struct draft *draft) {
    struct facts *facts = draft->facts;
    for (int i = 0; i < facts->claims; i++) facts->claim[i].is_used = false;
    for (const struct line *line = facts->line; line < facts->line + facts->lines; line++)
        if (!line->owner && line->form != LINE_ABSENT) write_line(draft, line);
    while (draft->depth > 0) end_block(draft);
    write_rules(draft, NULL, AFTER_ROWS);
    write_subtasks(draft);
}
