/* Over random layouts, each of which has inputs: whatever is generated or shrunk validates. */
#include "layout/generate.h"
#include "layout/read.h"
#include "layout/shrink.h"
#include "layout/write.h"
#include "tests/unit.h"

/* Each @ becomes a number that no other part has. They may use the count n before them. */
static const char *const parts[] = {
    "a@[n] in -1e9..1e9",
    "a@[n] in 1..n distinct",
    "a@[n] in -2^63..2^63-1 sorted",
    "0, a@[n-1] in 1..2*n increasing",
    "a@[n] in 0..9\nb@[i = 1..n] in a@[i]..1e6",
    "p@[i = 2..n] in 1..i-1",
    "l@ in 1..n, r@ in l@..n",
    "s@[n] of \"a-c_\"",
    "s@[1..30] of \"01\"\nrequire count(s@, \"1\") <= 5",
    "w@[n][1..4] of \"a-z\"",
    "a@[n] in 1..1e9\nrequire sum(a@) <= 1e9",
    "x@ in 1..1e5, y@ in 1..1e5\nrequire x@ * y@ <= 1e5 and x@ != y@",
    "repeat n-1 tree(n)\nu@ in 1..n, v@ in 1..n, w@ in -5..5\nend",
    "m@ in 0..n*(n-1)/2\nrepeat m@ graph(n) simple\nu@ in 0..n-1, v@ in 0..n-1\nend",
    "m@ in n-1..2*n\nrepeat m@ graph(n) connected\nu@ in 1..n, v@ in 1..n\nend",
    "m@ in 0..n-1\nrepeat m@ graph(n) simple directed acyclic\nu@ in 1..n, v@ in 1..n\nend",
    "repeat n\neither\n5\nor\n6, i@ in 1..times(5)\nend\nrequire times(6) <= times(5)\nend",
    "repeat n distinct\nx@ in 1..n, y@ in 0..1\nend",
    "repeat n\nx@ in 1..1e3 increasing, g@[3] of \".#\"\nend",
    "repeat n\neither\n1, x@ in 1..n\nor\n\"ask\"\nor\n3, k@ in 0..2, z@[k@] in 0..1\nend\nend",
    "s@[0..3] of \"ab\", x@ in 1..3",
    "repeat n\nl@ in 1..1e9, r@ in l@..1e9\nend",
};

static void write_layout(struct random *random, struct buffer *text) {
    static struct writer out;
    struct fault fault;
    bool has_cases = pick(random, 0, 1);
    writer_open_buffer(&out, text);
    writer_format(&out, "%sn in %u..%u\n", has_cases ? "t in 1..20\nrepeat t\n" : "",
                  1U + has_cases, pick(random, 2, 60));
    for (uint32_t part = pick(random, 1, 3); part > 0; part--) {
        for (const char *at = parts[pick(random, 0, FFWD_COUNT(parts) - 1)]; *at; at++)
            writer_repeat(&out, *at == '@' ? (char)('0' + part) : *at, 1);
        writer_string(&out, "\n");
    }
    writer_format(&out, "%ssubtask few 10: n <= 4\n",
                  has_cases ? "end\nrequire sum(n) <= 70\n" : "");
    assert_true(writer_close(&out, &fault));
}

struct subject {
    struct buffer source;
    struct layout layout;
    struct bounds bounds;
    struct buffer text;
};

static void assert_valid(struct subject *subject, const struct input *input) {
    struct fault fault;
    assert_true(input_text(input, &subject->text, &fault));
    if (!layout_validate(&subject->layout, source_buffer(&subject->text), subject->bounds, &fault))
        fail_msg("%s\n%s\n%s", subject->source.bytes, subject->text.bytes, fault.message);
}

/* The program "fails" on one candidate in three, whatever it holds. */
static void shrink_at_random(struct subject *subject, const struct input *input,
                             struct random *random) {
    struct fault fault;
    struct shrinker *shrinker = shrinker_new(input, subject->bounds, NULL, &fault);
    const struct input *candidate;
    enum shrink_step step = SHRINK_TRY;
    assert_non_null(shrinker);
    for (int runs = 0; runs < 150 && (step = shrinker_next(shrinker, &candidate)) == SHRINK_TRY;
         runs++) {
        assert_valid(subject, candidate);
        assert_true(candidate->tokens <= shrinker_best(shrinker)->tokens);
        shrinker_report(shrinker, pick(random, 0, 2) == 0);
    }
    assert_int_not_equal(step, SHRINK_FAULT);
    assert_valid(subject, shrinker_best(shrinker));
    shrinker_free(shrinker);
}

UNIT(whatever_is_generated_or_shrunk_validates) {
    struct random random = random_seeded(1, "layouts");
    struct subject subject = {0};
    for (uint64_t run = 0; run < 300; run++) {
        struct fault fault;
        const struct family *family[MOST_FAMILIES];
        write_layout(&random, &subject.source);
        if (!layout_parse(&subject.layout, subject.source.bytes, subject.source.length, &fault))
            fail_msg("%s\n%s", subject.source.bytes, fault.message);
        subject.bounds.subtask = run % 4 ? NULL : subject.layout.subtasks;
        for (size_t i = 0, families = layout_families(&subject.layout, family); i < families; i++) {
            struct input input;
            int64_t size = random_magnitude(&random, 1, 60);
            assert_true(input_open(&input, &subject.layout));
            if (!layout_generate(&input, family[i], subject.bounds.subtask, size, run, &fault))
                fail_msg("%s\n%s, size %d, seed %d: %s", subject.source.bytes, family[i]->name,
                         (int)size, (int)run, fault.message);
            assert_valid(&subject, &input);
            if ((run + i) % 6 == 0) shrink_at_random(&subject, &input, &random);
            input_close(&input);
        }
        layout_close(&subject.layout);
    }
    buffer_free(&subject.source);
    buffer_free(&subject.text);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(whatever_is_generated_or_shrunk_validates)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
