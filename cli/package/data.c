/* A package's samples, tests and invalid inputs. */
#include "cli/package/package.h"
#include "lib/bits.h"
#include "problems/assets.h"

enum { MOST_TESTS = 100, SEEDS_TRIED = 64 };

struct data {
    struct package *package;
    struct text input;
    struct text answer;
    int secret;                /* tests so far */
    int count;                 /* with the samples */
    uint64_t hash[MOST_TESTS]; /* of each input */
};

/* Remembers an input, and returns whether it is new. The hash is FNV-1a. */
static bool is_new_input(struct data *data, const char *bytes, size_t length) {
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (unsigned char)bytes[i]) * UINT64_C(0x100000001b3);
    for (int i = 0; i < data->count; i++)
        if (data->hash[i] == hash) return false;
    if (data->count == MOST_TESTS) return false;
    data->hash[data->count++] = hash;
    return true;
}

static bool write_test(struct data *data, const char *name, const char *bytes, size_t length) {
    struct package *package = data->package;
    if (!problem_answer(package->problem, source_memory(bytes, length), &data->answer,
                        package->fault))
        return false;
    writer_bytes(package_begin(package), bytes, length);
    if (!package_add(package, "data/%s.in", name)) return false;
    writer_bytes(package_begin(package), data->answer.bytes, data->answer.length);
    return package_add(package, "data/%s.ans", name);
}

static bool write_samples(struct data *data) {
    const struct asset *sample = NULL;
    while ((sample = asset_next(data->package->problem->name, "samples", sample))) {
        char name[40];
        (void)snprintf(name, sizeof name, "sample/%02d", data->count + 1);
        if (is_new_input(data, sample->bytes, sample->length) &&
            !write_test(data, name, sample->bytes, sample->length))
            return false;
    }
    return true;
}

static bool write_secret(struct data *data, const struct family *family, int64_t size,
                         uint64_t seed) {
    struct package *package = data->package;
    char name[80];
    (void)snprintf(name, sizeof name, "secret/%02d-%s", ++data->secret, family->name);
    if (!write_test(data, name, data->input.bytes, data->input.length)) return false;
    bool modern = package->format == PACKAGE_2025;
    writer_format(package_begin(package),
                  "%s%s (ffwd gen %s --family %s --size %" PRId64 " --seed %" PRIu64 ")%s\n",
                  modern ? "description: \"" : "", family->purpose, package->problem->name,
                  family->name, size, seed, modern ? "\"" : "");
    return package_add(package, "data/%s.%s", name, modern ? "yaml" : "desc");
}

/* Takes the first seed that gives an input which the package does not have yet. */
static bool write_generated(struct data *data, const struct family *family, int64_t size) {
    struct package *package = data->package;
    for (uint64_t seed = package->seed; seed - package->seed < SEEDS_TRIED; seed++) {
        struct draft draft;
        bool made = kit_generate(family, size, seed, &draft, package->fault) &&
                    kit_text(package->problem->kit, &draft, &data->input, package->fault);
        draft_close(&draft);
        if (!made) return false;
        if (is_new_input(data, data->input.bytes, data->input.length))
            return write_secret(data, family, size, seed);
    }
    return true;
}

/* Every family at every size, small ones first, so that a first failure is readable. */
static bool write_secrets(struct data *data) {
    const struct kit *kit = data->package->problem->kit;
    const int64_t sizes[] = {12, kit->contest_size / 100, kit->contest_size};
    for (size_t i = 0; i < FFWD_COUNT(sizes); i++)
        for (const struct family *family = kit->families; family->name; family++)
            if (!write_generated(data, family, sizes[i])) return false;
    return true;
}

/* The first sample with one flaw of layout each, then the problem's own flaws of meaning. */
static bool write_invalid_inputs(struct package *package) {
    static const struct {
        const char *name;
        const char *before;
        const char *last_line_end;
    } flaws[] = {
        {"leading-space", " ", "\n"},  {"leading-zero", "0", "\n"}, {"plus-sign", "+", "\n"},
        {"trailing-space", "", " \n"}, {"empty-line", "", "\n\n"},  {"extra-number", "", "\n1\n"},
    };
    const char *problem = package->problem->name;
    const struct asset *sample = asset_next(problem, "samples", NULL);
    for (size_t i = 0; i < FFWD_COUNT(flaws); i++) {
        writer_format(package_begin(package), "%s%.*s%s", flaws[i].before, (int)sample->length - 1,
                      sample->bytes, flaws[i].last_line_end);
        if (!package_add(package, "data/invalid_input/%s.in", flaws[i].name)) return false;
    }
    for (const struct asset *input = NULL; (input = asset_next(problem, "invalid", input));) {
        writer_string(package_begin(package), input->bytes);
        if (!package_add(package, "data/invalid_input/%s", input->name)) return false;
    }
    return true;
}

bool package_write_data(struct package *package) {
    struct data data = {.package = package};
    bool written = write_samples(&data) && write_secrets(&data) &&
                   (package->format != PACKAGE_2025 || write_invalid_inputs(package));
    text_free(&data.input);
    text_free(&data.answer);
    return written;
}
