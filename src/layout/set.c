/* A hash table with open addressing, and the mixing that makes fingerprints. */
#include "layout/set.h"

#include "base/bits.h"

#include <stdlib.h>

struct set_entry {
    struct key key;
    int64_t after; /* its number + 1; 0 if it is free */
};

static uint64_t scramble(uint64_t word) {
    word = (word ^ word >> 32) * UINT64_C(0xd6e8feb86659fd93);
    word = (word ^ word >> 32) * UINT64_C(0xd6e8feb86659fd93);
    return word ^ word >> 32;
}

struct key key_mix(struct key key, int64_t value) {
    uint64_t first = scramble(key.first + (uint64_t)value + UINT64_C(0x9e3779b97f4a7c15));
    return (struct key){first + key.second, scramble(key.second ^ first) + 1};
}

struct key key_mix_bytes(struct key key, const char *bytes, size_t count) {
    for (size_t at = 0; at < count; at += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, bytes + at, FFWD_MIN(count - at, sizeof word));
        key = key_mix(key, (int64_t)ffwd_little_endian(word));
    }
    return key_mix(key, (int64_t)count);
}

static struct set_entry *place_of(const struct set *set, struct key key) {
    for (uint64_t at = scramble(key.first + scramble(key.second));; at++) {
        struct set_entry *entry = &set->entry[at & (set->capacity - 1)];
        if (!entry->after || (entry->key.first == key.first && entry->key.second == key.second))
            return entry;
    }
}

int64_t set_find(const struct set *set, struct key key) {
    return set->count ? place_of(set, key)->after - 1 : SET_ABSENT;
}

int64_t set_add(struct set *set, struct key key, int64_t number) {
    if (3 * set->count >= 2 * set->capacity) {
        struct set grown = {NULL, FFWD_MAX(2 * set->capacity, 16), set->count};
        grown.entry = calloc(grown.capacity, sizeof *grown.entry);
        if (!grown.entry) return SET_NO_MEMORY;
        for (size_t i = 0; i < set->capacity; i++)
            if (set->entry[i].after) *place_of(&grown, set->entry[i].key) = set->entry[i];
        free(set->entry);
        *set = grown;
    }
    struct set_entry *entry = place_of(set, key);
    if (entry->after) return entry->after - 1;
    *entry = (struct set_entry){key, number + 1};
    set->count++;
    return SET_ABSENT;
}

void set_clear(struct set *set) {
    free(set->entry);
    *set = (struct set){0};
}
