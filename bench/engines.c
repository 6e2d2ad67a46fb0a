/* engines PROBLEM < INPUT: the seconds that the library alone takes, one line for each call. */
#include "bench/clock.h"
#include "problems/conductors/conductors.h"
#include "problems/shuffler/shuffler.h"
#include "text/tolerant.h"

#include <stdlib.h>

enum { SHUFFLER_CALLS = 100000, CONDUCTORS_CALLS = 10 };

static void require(bool condition) {
    if (!condition) exit(1);
}

/* Prints the time for one of `calls`, and starts the clock again. */
static void lap(const char *name, double *start, size_t calls) {
    require(printf("%s %.12f\n", name, (clock_seconds() - *start) / (double)calls) > 0);
    *start = clock_seconds();
}

static void time_conductors(const struct instance *instance) {
    const struct conductors *input = (const struct conductors *)instance;
    struct fault fault;
    ffwd_conductors *train = conductors_open(instance, &fault);
    int64_t conductor;
    int64_t time[CONDUCTORS_CALLS];
    double start = clock_seconds();
    for (int i = 0; i < CONDUCTORS_CALLS; i++)
        require(!ffwd_conductors_who(train, input->compartments / (i + 2) + 1, &conductor, &time[i],
                                     NULL));
    lap("who", &start, CONDUCTORS_CALLS);
    for (int i = 0; i < CONDUCTORS_CALLS; i++)
        require(!ffwd_conductors_by(train, time[i], &time[i], NULL));
    lap("by", &start, CONDUCTORS_CALLS);
    ffwd_conductors_free(train);
}

static void time_shuffler(const struct instance *instance) {
    static int64_t value[SHUFFLER_CALLS];
    const struct shuffler *input = (const struct shuffler *)instance;
    size_t calls = input->query_count < SHUFFLER_CALLS ? input->query_count : SHUFFLER_CALLS;
    struct fault fault;
    ffwd_shuffler *shuffler = shuffler_open(instance, &fault);
    int64_t answer;
    double start = clock_seconds();
    for (size_t j = 0; j < calls; j++)
        require(!ffwd_shuffler_value(shuffler, input->query[j], &value[j], NULL));
    lap("value", &start, calls);
    for (size_t j = 0; j < calls; j++)
        require(!ffwd_shuffler_index(shuffler, value[j], &answer, NULL));
    lap("index", &start, calls);
    for (size_t j = 0; j < calls; j++)
        require(!ffwd_shuffler_left(shuffler, input->query[j] / (int64_t)input->key_count, value[j],
                                    &answer, NULL));
    lap("left", &start, calls);
    ffwd_shuffler_free(shuffler);
}

int main(int argc, char **argv) {
    const struct problem *problem = argc == 2 ? problem_named(argv[1]) : NULL;
    require(problem);
    struct fault fault;
    struct instance *instance = instance_read(problem->solver->layout, source_file(STREAM_INPUT),
                                              &reading_tolerant, SCOPE_PRODUCT, &fault);
    require(instance);
    if (problem == &conductors_problem) time_conductors(instance);
    if (problem == &shuffler_problem) time_shuffler(instance);
    double start = clock_seconds();
    require(problem->solver->solve(instance, &fault));
    lap("batch", &start, 1);
    instance_free(instance);
    return fflush(stdout) != 0;
}
