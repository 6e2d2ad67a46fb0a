/* The rules of a word beyond its set and its length: brackets, numerals, text and distinctness. */
#ifndef FFWD_LAYOUT_WORDS_H
#define FFWD_LAYOUT_WORDS_H

#include "layout/walk.h"

/* Narrows the range of the next letter to what can still end well, so that every supplier meets
 * the word's form by construction. */
void narrow_letter(struct walk *walk, const struct node *letter, struct node_state *state);
/* Checks a word that has just ended. */
bool walk_check_word(struct walk *walk, const struct node *word);

#endif
