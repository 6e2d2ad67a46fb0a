/* One bad case makes the reference refuse a whole input, and of many cases one is nearly always
 * bad. Sifting offers it the first few alone, and makes an input of those that it takes. */
#ifndef FFWD_TOOLS_SIFTING_H
#define FFWD_TOOLS_SIFTING_H

#include "task/inputs.h"

#define OR_A_GENERATOR COMMAND_OR_PAGE(" or a generator", "")
#define FEW_LEFT_REMARK                                                                            \
    "few are left, so let the layout" OR_A_GENERATOR " keep more of the promises"
#define ALL_REFUSED_REMARK                                                                         \
    THE_REFERENCE " refuses every input that was made, as breaking a promise; check its assume, "  \
                  "or "                                                                            \
                  "let the layout" OR_A_GENERATOR " keep more of the promises"

enum { MOST_CASES_KEPT = 3 };

/* All zeros is one that is not under way. */
struct sifting {
    struct input whole;
    int64_t offered;
    int64_t kept[MOST_CASES_KEPT];
    size_t kept_count;
};

enum sifting_step {
    OFFER_CASE,     /* the text is now one case, for the reference */
    KEEP_GOOD_ONES, /* the text is now a valid input of those that it took */
    NOTHING_TO_KEEP
};

/* Call it with a refused input, and then with what the reference made of each case. */
enum sifting_step sift(struct sifting *sifting, const struct task *task, struct buffer *text,
                       bool was_taken);
void sifting_close(struct sifting *sifting);

FFWD_INLINE bool is_sifting(const struct sifting *sifting) {
    return sifting->offered > 0;
}

#endif
