/* Holds a word to its form, letter by letter and again at its end. */
#include "layout/words.h"

enum { OPENING_BRACKET, CLOSING_BRACKET };

static const int64_t *letters_so_far(const struct walk *walk, const struct node *word) {
    int id = word->child->id;
    return walk->input->column[id].value + walk->state[id].pass_start;
}

static void narrow_bracket(struct node_state *word, struct node_state *letter) {
    if (word->done == 0)
        word->open_brackets = 0;
    else
        word->open_brackets += letter->value == OPENING_BRACKET ? 1 : -1;
    if (word->open_brackets == 0)
        letter->most = OPENING_BRACKET;
    else if (word->open_brackets >= word->length - word->done)
        letter->least = CLOSING_BRACKET;
}

/* Only the power of ten itself has one digit more than its exponent. */
static void narrow_digit(const struct node *word, const struct node_state *pass,
                         struct node_state *digit) {
    if (pass->done == 0) digit->least = pass->length == 1 ? FFWD_MIN(word->least_numeral, 9) : 1;
    if (pass->length > word->digits) digit->most = digit->least;
}

void narrow_letter(struct walk *walk, const struct node *letter, struct node_state *state) {
    const struct node *word = letter->parent;
    struct node_state *pass = &walk->state[word->id];
    if (pass->is_being_read) return;
    bool is_at_an_end = pass->done == 0 || pass->done == pass->length - 1;
    bool allows_space = letter->text[state->most] == ' ';
    if (word->form == FORM_BALANCED) narrow_bracket(pass, state);
    if (word->form == FORM_NUMERAL) narrow_digit(word, pass, state);
    if (is_at_an_end && allows_space && state->most > 0) state->most--;
}

static const char *fault_of_brackets(const int64_t *letter, int64_t length) {
    int64_t open = 0;
    for (int64_t i = 0; i < length; i++) {
        open += letter[i] == OPENING_BRACKET ? 1 : -1;
        if (open < 0) return "closes a bracket that is not open, and it must be balanced";
    }
    return open > 0 ? "leaves a bracket open, and it must be balanced" : NULL;
}

static const char *fault_of_numeral(const struct node *word, const int64_t *digit, int64_t length) {
    if (length > 1 && digit[0] == 0) return "has a leading zero";
    wide value = 0;
    for (int64_t i = 0; i < length; i++) {
        value = wide_clamp(10 * value + digit[i]);
        if (length > word->digits && digit[i] != (i == 0)) return "is above its range";
    }
    return value < word->least_numeral ? "is below its range" : NULL;
}

static bool check_word_is_new(struct walk *walk, const struct node *word) {
    struct node_state *state = &walk->state[word->id];
    struct key key = {0, 0};
    for (int64_t i = 0; i < state->done; i++) key = key_mix(key, letters_so_far(walk, word)[i]);
    int64_t row = walk->state[word->sequence->id].done;
    int64_t first = set_add(&state->seen, key, row);
    if (first == SET_NO_MEMORY) return FAULT_NO_MEMORY(walk->fault);
    if (first == SET_ABSENT || first == row) return true;
    return walk_refuse(walk, word, walk->at, "%s equals %s, and they must be distinct",
                       walk_label(walk, word, row).text, walk_label(walk, word, first).text);
}

bool walk_check_word(struct walk *walk, const struct node *word) {
    int64_t length = walk->state[word->id].done;
    const char *trouble = NULL;
    if (length > 0 && word->form == FORM_BALANCED)
        trouble = fault_of_brackets(letters_so_far(walk, word), length);
    if (length > 0 && word->form == FORM_NUMERAL)
        trouble = fault_of_numeral(word, letters_so_far(walk, word), length);
    if (trouble) return walk_refuse(walk, word, walk->at, "%.40s %s", word->name, trouble);
    return !word->order || walk->bounds.loose || check_word_is_new(walk, word);
}
