/* Making and changing inputs. */
#ifndef FFWD_PROBLEMS_KIT_KIT_H
#define FFWD_PROBLEMS_KIT_KIT_H

#include "problems/kit/random.h"
#include "problems/steps.h"
#include "text/prose.h"

struct list {
    int64_t *value;
    size_t count;
};

enum { DRAFT_LISTS = 2 };

/* An input as bare numbers, valid or not. Counts are implied by the lists. */
struct draft {
    int64_t extent; /* a number of the header that is no count, or 0 if there is none */
    struct list list[DRAFT_LISTS];
};

struct family {
    const char *name;
    const char *purpose;
    /* Fills an empty draft, whose lists have room for `size` each. False if memory runs out. */
    bool (*make)(struct draft *draft, int64_t size, struct random *random);
};

enum move { MOVE_MADE, MOVE_NOT_POSSIBLE, MOVES_EXHAUSTED };

struct kit {
    const char *size_summary; /* what a size bounds */
    int64_t least_size;
    int64_t contest_size;
    int64_t most_size;
    const struct family *families; /* up to one with no name */
    /* Between the elements of each list. With one list, the second is NUL, and the header is the
     * extent and the count; with two, it is the two counts. */
    char separator[DRAFT_LISTS];
    /* Makes the numbered change to several numbers at once. It must drop or lower some, and raise
     * none, so that shrinking ends. */
    enum move (*simplify)(struct draft *draft, size_t move);
    /* Where `explain --from` shows an answer (from 0) come about. NULL if the default does. */
    int64_t (*moment_of)(const struct draft *draft, size_t answer);
    bool extent_is_size;
};

bool draft_open(struct draft *draft, size_t room, struct fault *fault);
void draft_close(struct draft *draft);
/* `to` must have room. */
void draft_copy(struct draft *to, const struct draft *from);
/* How many numbers it has as an input, with the header. */
size_t draft_numbers(const struct draft *draft);

void list_push(struct list *list, int64_t value);
void list_drop(struct list *list, size_t start, size_t count);

/* NULL if there is none. */
const struct family *kit_family(const struct kit *kit, const char *name);
size_t kit_family_count(const struct kit *kit);
/* Opens and fills the draft, which the caller closes whatever the result. */
bool kit_generate(const struct family *family, int64_t size, uint64_t seed, struct draft *draft,
                  struct fault *fault);
/* The same from a valid input's text. */
bool kit_parse(const struct kit *kit, struct source input, struct draft *draft,
               struct fault *fault);
int64_t kit_size(const struct kit *kit, const struct draft *draft);
/* Writes the contest's exact layout. */
void kit_write(const struct kit *kit, const struct draft *draft, struct writer *out);
bool kit_text(const struct kit *kit, const struct draft *draft, struct text *text,
              struct fault *fault);

#endif
