#include "problems/kit/kit.h"

#include "lib/bits.h"
#include "text/tolerant.h"

#include <stdlib.h>

bool draft_open(struct draft *draft, size_t room, struct fault *fault) {
    *draft = (struct draft){0};
    for (int i = 0; i < DRAFT_LISTS; i++) draft->list[i].value = calloc(room + 1, sizeof(int64_t));
    return (draft->list[0].value && draft->list[1].value) || FAULT_NO_MEMORY(fault);
}

void draft_close(struct draft *draft) {
    for (int i = 0; i < DRAFT_LISTS; i++) free(draft->list[i].value);
    *draft = (struct draft){0};
}

void draft_copy(struct draft *to, const struct draft *from) {
    to->extent = from->extent;
    for (int i = 0; i < DRAFT_LISTS; i++) {
        to->list[i].count = from->list[i].count;
        memcpy(to->list[i].value, from->list[i].value, from->list[i].count * sizeof(int64_t));
    }
}

size_t draft_numbers(const struct draft *draft) {
    return 2 + draft->list[0].count + draft->list[1].count;
}

void list_push(struct list *list, int64_t value) {
    list->value[list->count++] = value;
}

void list_drop(struct list *list, size_t start, size_t count) {
    list->count -= count;
    memmove(list->value + start, list->value + start + count,
            (list->count - start) * sizeof *list->value);
}

const struct family *kit_family(const struct kit *kit, const char *name) {
    for (const struct family *family = kit->families; family->name; family++)
        if (strcmp(family->name, name) == 0) return family;
    return NULL;
}

size_t kit_family_count(const struct kit *kit) {
    size_t count = 0;
    while (kit->families[count].name) count++;
    return count;
}

bool kit_generate(const struct family *family, int64_t size, uint64_t seed, struct draft *draft,
                  struct fault *fault) {
    struct random random = random_seeded(seed, family->name);
    return draft_open(draft, (size_t)size, fault) &&
           (family->make(draft, size, &random) || FAULT_NO_MEMORY(fault));
}

static bool has_two_lists(const struct kit *kit) {
    return kit->separator[1] != '\0';
}

bool kit_parse(const struct kit *kit, struct source input, struct draft *draft,
               struct fault *fault) {
    static const struct field any = {"number", 0, INT64_MAX, NULL};
    *draft = (struct draft){0};
    struct reader in;
    reader_open(&in, input, &reading_tolerant, fault);
    int64_t header[2];
    if (!reader_number(&in, &any, ' ', &header[0]) || !reader_number(&in, &any, '\n', &header[1]))
        return false;
    size_t first = (size_t)header[has_two_lists(kit) ? 0 : 1];
    size_t second = has_two_lists(kit) ? (size_t)header[1] : 0;
    if (!draft_open(draft, FFWD_MAX(first, second), fault)) return false;
    draft->extent = has_two_lists(kit) ? 0 : header[0];
    draft->list[0].count = first;
    draft->list[1].count = second;
    return reader_list(&in, &any, ' ', (struct numbers){.wide = draft->list[0].value}, first) &&
           reader_list(&in, &any, ' ', (struct numbers){.wide = draft->list[1].value}, second);
}

int64_t kit_size(const struct kit *kit, const struct draft *draft) {
    if (kit->extent_is_size) return draft->extent;
    return (int64_t)FFWD_MAX(draft->list[0].count, draft->list[1].count);
}

void kit_write(const struct kit *kit, const struct draft *draft, struct writer *out) {
    int64_t numbers[] = {draft->extent, (int64_t)draft->list[0].count,
                         (int64_t)draft->list[1].count};
    writer_list64(out, numbers + has_two_lists(kit), 2, ' ');
    for (int i = 0; i < DRAFT_LISTS; i++)
        writer_list64(out, draft->list[i].value, draft->list[i].count, kit->separator[i]);
}

bool kit_text(const struct kit *kit, const struct draft *draft, struct text *text,
              struct fault *fault) {
    struct writer out;
    writer_open_text(&out, text);
    kit_write(kit, draft, &out);
    return writer_close(&out, fault);
}
