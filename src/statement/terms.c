/* Writes the statement's terms in the layout's notation, with each name as its place needs it. */
#include "statement/draft.h"

#include <ctype.h>

enum { DEEPEST_SUBSCRIPT = 3 };

static bool uses_choices(const struct line *line) {
    return line->choices > 1 && line->form != LINE_WITHOUT_CHOICES;
}

bool is_present(const struct item *item) {
    const struct line *line = item->line;
    if (item->form == AS_ABSENT || line->form == LINE_ABSENT) return false;
    return line->owner ? uses_choices(line->owner) && line->owner->form != LINE_ABSENT
                       : !uses_choices(line);
}

static bool is_in_rows(const struct item *item) {
    const struct line *line = item->line->owner ? item->line->owner : item->line;
    return line->rows_reading >= FIRST_CANDIDATE ||
           (line->has_rows && line->rows_reading == COUNT_AS_STATED);
}

static bool is_a_list(const struct item *item) {
    return item->count_reading >= FIRST_CANDIDATE ||
           (item->count && item->count_reading == COUNT_AS_STATED);
}

/* In x_i < m_i, the m of x_2 is m_2. NULL unless they are numbered alike. */
static const struct item *counterpart_of(struct facts *facts, struct variable variable,
                                         struct term_place place) {
    if (!place.item || !place.item->subscript || !string_is(variable.subscript, "@i")) return NULL;
    variable.subscript = place.item->subscript;
    const struct item *item = find_item(facts, variable, place.sentence);
    return has_subscript(item, variable.subscript) ? item : NULL;
}

const struct item *item_at_place(struct draft *draft, struct variable variable,
                                 struct term_place place) {
    struct facts *facts = draft->facts;
    const struct item *found = counterpart_of(facts, variable, place);
    if (found) return is_present(found) ? found : NULL;
    found = find_item(facts, variable, place.sentence);
    bool is_exact = has_subscript(found, variable.subscript);
    for (int i = 0; place.item && i < facts->items; i++) {
        const struct item *item = &facts->item[i];
        bool is_nearer = !found || (found->line != item->line && (!is_exact || item->subscript));
        if (item->line == place.item->line && is_nearer && variable_names(variable, item))
            found = item;
    }
    return found && is_present(found) ? found : NULL;
}

/* A rule sees only its own row. So a cell such as a_{1,2} makes it a rule for that one row. */
static bool take_row_of_cell(struct draft *draft, const char *row, struct term_place place) {
    if (string_is(row, "@i")) return true;
    if (place.setting != IN_ROW || !is_in_rows(place.item)) return false;
    const char *written = write_term(draft, row, place);
    if (!written || strstr(row, "@i") || strstr(row, "@j")) return false;
    if (draft->only_row && !string_is(draft->only_row, written)) return false;
    draft->only_row = written;
    draft->uses_index = true;
    return true;
}

static const char *write_element(struct draft *draft, const struct item *item,
                                 const char *subscript, struct term_place place) {
    const char *comma = strchr(subscript, ',');
    if (comma) {
        const char *row = string_format(&draft->arena, "%.*s", (int)(comma - subscript), subscript);
        if (!take_row_of_cell(draft, row, place)) return NULL;
        subscript = comma + 1;
    }
    if (!*subscript || strstr(subscript, "..") || string_is(subscript, "@j")) subscript = "@i";
    if (++place.depth > DEEPEST_SUBSCRIPT) return NULL;
    const char *index = write_term(draft, subscript, place);
    return index ? string_format(&draft->arena, "%s[%s]", item->layout_name, index) : NULL;
}

static const char *write_item(struct draft *draft, const struct item *item, const char *subscript,
                              struct term_place place) {
    bool is_each_value = !*subscript || item->subscript || is_running(subscript);
    if (place.setting == IN_TOTAL) return is_each_value ? item->layout_name : NULL;
    if (item->line->owner && item->line != place.item->line) return NULL;
    if (place.setting == IN_RANGE ? item >= place.item : item->line > place.item->line) return NULL;
    bool is_in_this_row = item->line == place.item->line && place.setting != AFTER_ROWS;
    if (is_a_list(item))
        return is_in_rows(item) && !is_in_this_row ? NULL
                                                   : write_element(draft, item, subscript, place);
    bool is_letter = is_read_as_word(item) && *subscript && !item->subscript && !item->is_indexed;
    if (is_letter) return is_in_rows(item) ? NULL : write_element(draft, item, subscript, place);
    bool is_cell = is_read_as_word(item) && strchr(subscript, ',') && !is_running(subscript);
    if (is_cell && !item->subscript) return write_element(draft, item, subscript, place);
    if (!is_in_rows(item)) return item->layout_name;
    if (item->subscript) subscript = "";
    if (!is_in_this_row) return write_element(draft, item, subscript, place);
    bool is_of_this_row = !*subscript || (is_running(subscript) && !strpbrk(subscript, "+-"));
    return is_of_this_row ? item->layout_name : NULL;
}

/* A name that is no item may be the index, or a product such as nm. */
static const char *write_variable(struct draft *draft, struct variable variable,
                                  struct term_place place) {
    const struct item *item = item_at_place(draft, variable, place);
    if (item) return write_item(draft, item, variable.subscript, place);
    if (*variable.subscript || place.setting == IN_TOTAL) {
        if (*variable.subscript || strlen(variable.name) != 2) return NULL;
    }
    bool is_k_as_index = string_is(variable.name, "k") && place.depth > 0;
    if (string_is(variable.name, "i") || string_is(variable.name, "j") || is_k_as_index) {
        draft->uses_index = true;
        return place.setting != IN_RANGE || is_a_list(place.item) || is_in_rows(place.item) ? "i"
                                                                                            : NULL;
    }
    if (strlen(variable.name) != 2) return NULL;
    return write_term(
        draft, string_format(&draft->arena, "@%c*@%c", variable.name[0], variable.name[1]), place);
}

const struct item *word_of_letter(struct draft *draft, const char *term, int sentence) {
    if (!is_lone_variable(term)) return NULL;
    struct variable variable = variable_at(&draft->arena, term);
    const struct item *item = find_item(draft->facts, variable, sentence);
    if (!item || item->form != AS_WORD || item->subscript || !*variable.subscript) return NULL;
    if (strchr(variable.subscript, ',')) return item;
    bool is_a_whole_word = item->is_word && item->is_indexed && !item->length;
    return is_a_whole_word ? NULL : item;
}

static bool is_length_of_word(struct draft *draft, const char *at, struct term_place place) {
    if (!string_starts(at, "abs(@")) return false;
    const struct item *item =
        item_at_place(draft, variable_at(&draft->arena, strchr(at, '@')), place);
    return item && is_read_as_word(item);
}

static bool is_sum_of_earlier_list(struct draft *draft, const char *at, struct term_place place) {
    if (!string_starts(at, "sum(@") || *end_of_variable(strchr(at, '@')) != ')') return false;
    const struct item *item =
        item_at_place(draft, variable_at(&draft->arena, strchr(at, '@')), place);
    return item && item < place.item && is_a_list(item) && !is_in_rows(item);
}

const char *write_term(struct draft *draft, const char *term, struct term_place place) {
    if (*term == '"') return term;
    const char *written = "";
    bool follows_value = false;
    for (const char *at = term; *at;) {
        const char *end = *at == '@' ? end_of_variable(at)
                                     : at + FFWD_MAX(strspn(at, "abcdefghijklmnopqrstuvwxyz"), 1);
        const char *piece = string_format(&draft->arena, "%.*s", (int)(end - at), at);
        if (*at == '@') piece = write_variable(draft, variable_at(&draft->arena, at), place);
        if (!piece) return NULL;
        if (is_length_of_word(draft, at, place))
            piece = "length";
        else if (place.setting == IN_TOTAL && string_starts(at, "abs(@_)"))
            return NULL; /* a total length, but of no word */
        if (string_starts(at, "sum(") || string_starts(at, "total(")) {
            if (place.setting == IN_RANGE && !is_sum_of_earlier_list(draft, at, place)) return NULL;
            piece = "sum";
            place.setting = IN_TOTAL;
        }
        if (*at != ' ') {
            const char *joint = follows_value && (*at == '@' || *at == '(') ? "*" : "";
            written = string_format(&draft->arena, "%s%s%s%s", written, joint, piece,
                                    *at == ',' ? " " : "");
            follows_value = *at == '@' || *at == ')' || isdigit((unsigned char)*at);
        }
        at = end;
    }
    return written;
}

/* The earlier numbers from the latest, then each less one, then doubled, then 2, 3 and 4. */
static const char *write_candidate(struct draft *draft, int candidate, const struct item *place) {
    static const char *const around[][2] = {{"", ""}, {"", "-1"}, {"2*", ""}};
    size_t way = (size_t)candidate / COUNTING_NUMBERS;
    if (way >= FFWD_COUNT(around))
        return string_format(&draft->arena, "%d", candidate % COUNTING_NUMBERS + 2);
    int passed = 0;
    for (ptrdiff_t i = place - draft->facts->item; i-- > 0;) {
        const struct item *item = &draft->facts->item[i];
        if (!is_present(item) || item->form != AS_NUMBER || item->constant || is_a_list(item))
            continue;
        if (is_in_rows(item) && item->line != place->line) continue;
        if (passed++ == candidate % COUNTING_NUMBERS)
            return string_format(&draft->arena, "%s%s%s", around[way][0], item->layout_name,
                                 around[way][1]);
    }
    return NULL;
}

const char *write_count(struct draft *draft, const char *stated, int reading,
                        const struct item *item) {
    if (reading == COUNT_NONE || (reading == COUNT_AS_STATED && !stated)) return NULL;
    const char *count =
        reading == COUNT_AS_STATED
            ? write_term(draft, stated, (struct term_place){IN_RANGE, item, item->sentence, 0})
            : write_candidate(draft, reading - FIRST_CANDIDATE, item);
    if (!count && reading != COUNT_AS_STATED) draft->is_void = true;
    return count;
}

const struct item *last_item_in(struct draft *draft, const struct comparison_of_terms *terms) {
    const struct item *last = NULL;
    const char *both = string_format(&draft->arena, "%s %s", terms->left, terms->right);
    for (const char *at = both; (at = strchr(at, '@')); at++) {
        struct variable variable = variable_at(&draft->arena, at);
        const struct item *item = find_item(draft->facts, variable, terms->sentence);
        if (!item && strlen(variable.name) == 2) {
            variable.name++;
            item = find_item(draft->facts, variable, terms->sentence);
        }
        if (item && (!last || item > last)) last = item;
    }
    return last;
}
