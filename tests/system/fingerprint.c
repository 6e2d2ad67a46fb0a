/* Prints an input of every family, and answers from every handle, to compare between platforms. */
#include "ffwd/conductors.h"
#include "ffwd/daggers.h"
#include "ffwd/shuffler.h"
#include "problems/kit/kit.h"

extern const struct family daggers_families[], conductors_families[], shuffler_families[];

static bool print_families(const struct family *family, struct writer *out) {
    for (; family->name; family++) {
        struct draft draft;
        struct fault fault;
        if (!kit_generate(family, 1000, 5, &draft, &fault)) return false;
        writer_list64(out, &draft.extent, 1, ' ');
        for (int i = 0; i < DRAFT_LISTS; i++)
            writer_list64(out, draft.list[i].value, draft.list[i].count, ' ');
        draft_close(&draft);
    }
    return true;
}

static bool print_answers(struct writer *out) {
    static const uint32_t pace[] = {7, 7, 9999999, 3, 12};
    static const int64_t key[] = {0, 5, 6, 1000000000000, 1000000000007};
    ffwd_daggers *track = NULL;
    ffwd_conductors *train = NULL;
    ffwd_shuffler *shuffler = NULL;
    bool failed = ffwd_daggers_new(1000, &track, NULL) ||
                  ffwd_conductors_new(FFWD_CONDUCTORS_MAX_COMPARTMENTS, pace, 5, &train, NULL) ||
                  ffwd_shuffler_new(key, 5, &shuffler, NULL);
    for (int64_t far = 1; !failed && far < FFWD_SHUFFLER_MAX_INDEX; far += far / 3 + 1) {
        int64_t answer[7];
        failed = ffwd_daggers_add(track, far % 999 + 1, NULL) ||
                 ffwd_daggers_time(track, far % 200 + 1, &answer[0], NULL) ||
                 ffwd_conductors_who(train, far, &answer[1], &answer[2], NULL) ||
                 ffwd_conductors_by(train, far, &answer[3], NULL) ||
                 ffwd_shuffler_value(shuffler, far, &answer[4], NULL) ||
                 ffwd_shuffler_index(shuffler, far, &answer[5], NULL) ||
                 ffwd_shuffler_left(shuffler, far, far, &answer[6], NULL);
        if (!failed) writer_list64(out, answer, 7, ' ');
    }
    ffwd_daggers_free(track);
    ffwd_conductors_free(train);
    ffwd_shuffler_free(shuffler);
    return !failed;
}

int main(void) {
    struct writer out;
    struct fault fault;
    writer_open(&out, STREAM_OUTPUT);
    return !(print_families(daggers_families, &out) && print_families(conductors_families, &out) &&
             print_families(shuffler_families, &out) && print_answers(&out) &&
             writer_close(&out, &fault));
}
