/* A set of pairs of words, each with the number that it was added under. All zeros is empty. */
#ifndef FFWD_LAYOUT_SET_H
#define FFWD_LAYOUT_SET_H

#include "base/compiler.h"

struct key {
    uint64_t first;
    uint64_t second;
};

struct set {
    struct set_entry *entry;
    size_t capacity;
    size_t count;
};

enum { SET_NO_MEMORY = -2, SET_ABSENT = -1 };

/* The key's number, or SET_ABSENT. */
int64_t set_find(const struct set *set, struct key key);
/* The same, and an absent key is added. */
int64_t set_add(struct set *set, struct key key, int64_t number);
void set_clear(struct set *set);
/* For a set of plain values. */
FFWD_INLINE bool set_has_value(const struct set *set, int64_t value) {
    return set_find(set, (struct key){(uint64_t)value, 0}) >= 0;
}

/* For sets that are joined: the member that stands for this one's. */
FFWD_INLINE uint32_t find_leader(uint32_t *leader, uint32_t member) {
    while (leader[member] != member) member = leader[member] = leader[leader[member]];
    return member;
}

/* Folds a value into a 128-bit fingerprint. */
struct key key_mix(struct key key, int64_t value);
/* Folds bytes, and their count, into one. It is the same on every platform. */
struct key key_mix_bytes(struct key key, const char *bytes, size_t count);

#endif
