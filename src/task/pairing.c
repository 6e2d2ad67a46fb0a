/* An input and its answer have the same name but for words such as "in" and "out": 1.in and 1.ans,
 * in/1.txt and out/1.txt, input1.txt and output1.txt, 01 and 01.a. */
#include "task/pairing.h"

#include <stdlib.h>

enum side { UNMARKED, INPUT_SIDE, ANSWER_SIDE };

/* Of several answers to one input, the one whose word comes first here is taken. */
static const struct {
    const char *word;
    enum side side;
} marks[] = {
    {"in", INPUT_SIDE},       {"inp", INPUT_SIDE},       {"input", INPUT_SIDE},
    {"inputs", INPUT_SIDE},   {"ans", ANSWER_SIDE},      {"answer", ANSWER_SIDE},
    {"answers", ANSWER_SIDE}, {"expected", ANSWER_SIDE}, {"out", ANSWER_SIDE},
    {"output", ANSWER_SIDE},  {"outputs", ANSWER_SIDE},  {"ok", ANSWER_SIDE},
    {"sol", ANSWER_SIDE},     {"a", ANSWER_SIDE},
};

struct test_file {
    const char *name;
    const char *key; /* the same for an input and its answer */
    enum side side;
    size_t mark;     /* its last one, in the table */
    bool has_ending; /* that mark is its ending */
    const char *answer;
    bool is_taken;
};

static size_t find_mark(const char *word, size_t length) {
    size_t mark = 0;
    while (mark < FFWD_COUNT(marks) &&
           (strlen(marks[mark].word) != length || !string_starts(word, marks[mark].word)))
        mark++;
    return mark;
}

/* The key is the name less the marks that are a whole folder's name, and less its last mark. */
static struct test_file classify(const char *name, struct ffwd_arena *arena) {
    struct test_file file = {.name = name};
    const char *lower = string_lower(arena, name);
    char *key = FFWD_TAKE(arena, char, strlen(lower) + 1);
    size_t used = 0;
    size_t last_start = 0;
    size_t last_end = 0;
    for (const char *at = lower; key && *at;) {
        size_t length = FFWD_MAX(strspn(at, "abcdefghijklmnopqrstuvwxyz"), 1);
        size_t mark = find_mark(at, length);
        bool is_ending = at > lower && at[-1] == '.' && !at[length];
        bool is_folder = (at == lower || at[-1] == '/') && at[length] == '/';
        bool is_mark = mark < FFWD_COUNT(marks) && (length > 1 || is_ending);
        if (is_mark) file = (struct test_file){name, NULL, marks[mark].side, mark, is_ending, 0, 0};
        if (is_mark && !is_folder) {
            last_start = used - is_ending;
            last_end = used + length;
        }
        if (!is_mark || !is_folder) {
            memcpy(key + used, at, length);
            used += length;
        }
        at += length;
    }
    if (key) memmove(key + last_start, key + last_end, used - last_end + 1);
    file.key = key ? key : "";
    return file;
}

static int compare_files(const void *left, const void *right) {
    const struct test_file *one = *(struct test_file *const *)left;
    const struct test_file *other = *(struct test_file *const *)right;
    int order = strcmp(one->key, other->key);
    if (order != 0) return order;
    if (one->mark != other->mark) return one->mark < other->mark ? -1 : 1;
    return strcmp(one->name, other->name);
}

/* Pairs files with one key in order, so that A.in and a.in each get their own answer. */
static void pair_group(struct test_file **group, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (group[i]->side == ANSWER_SIDE) continue;
        for (size_t j = 0; j < count && !group[i]->answer; j++) {
            if (group[j]->side != ANSWER_SIDE || group[j]->is_taken) continue;
            group[i]->answer = group[j]->name;
            group[j]->is_taken = true;
        }
    }
    bool has_input = group[0]->side != ANSWER_SIDE;
    for (size_t i = 0; i < count; i++) group[i]->is_taken |= has_input;
}

/* NAME.in is always a test. Other files are where they have an answer, or no file is NAME.in. */
static bool is_input(const struct test_file *file, bool has_usual_names) {
    if (file->side == ANSWER_SIDE) return false;
    if (file->side == INPUT_SIDE && file->has_ending) return true;
    if (has_usual_names && strstr(file->key, "validators/")) return false;
    if (file->answer) return file->side == INPUT_SIDE || !has_usual_names;
    return file->side == INPUT_SIDE && !has_usual_names && !string_ends(file->name, ".layout");
}

struct pairing pair_tests(const struct strings *names, struct ffwd_arena *arena) {
    struct pairing pairing = {0};
    struct test_file *files = FFWD_TAKE(arena, struct test_file, names->count);
    struct test_file **sorted = FFWD_TAKE(arena, struct test_file *, names->count);
    if (!files || !sorted) return pairing;
    bool has_usual_names = false;
    for (size_t i = 0; i < names->count; i++) {
        files[i] = classify(names->item[i], arena);
        sorted[i] = &files[i];
        has_usual_names |= files[i].side == INPUT_SIDE && files[i].has_ending;
    }
    qsort((void *)sorted, names->count, sizeof(struct test_file *), compare_files);
    for (size_t start = 0, end = 0; start < names->count; start = end) {
        while (end < names->count && string_is(sorted[start]->key, sorted[end]->key)) end++;
        pair_group(sorted + start, end - start);
    }
    for (const struct test_file *file = files; file < files + names->count; file++) {
        if (file->side == ANSWER_SIDE && file->has_ending && !file->is_taken)
            strings_add(arena, &pairing.strays, file->name);
        if (!is_input(file, has_usual_names)) continue;
        strings_add(arena, &pairing.inputs, file->name);
        strings_add(arena, &pairing.answers, file->answer ? file->answer : "");
    }
    return pairing;
}
