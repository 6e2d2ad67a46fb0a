/* text_floor PROBLEM ANSWERS: parses an input as ffwd does, and prints the numbers of a binary file
 * as ffwd does. They have 32 bits for Daggers, and else 64. It solves nothing. */
#include "os/files.h"
#include "os/threads.h"
#include "task/problem.h"

#include <sys/mman.h>

int main(int argc, char **argv) {
    static struct writer out;
    const struct problem *problem = argc == 3 ? problem_named(argv[1]) : NULL;
    int file = problem ? os_open(argv[2]) : -1;
    if (file < 0) return 2;
    size_t bytes = (size_t)os_source(file).size;
    const void *answers = mmap(NULL, bytes, PROT_READ, MAP_PRIVATE, file, 0);
    if (answers == MAP_FAILED) return 2;

    struct ffwd_team team;
    struct fault fault;
    ffwd_team_open(&team);
    writer_open(&out, os_sink(OS_OUTPUT));
    out.threads = ffwd_processors();
    struct instance *instance = instance_read(problem->functions.solver, os_source(OS_INPUT),
                                              TO_SOLVE, out.threads, &fault);
    if (string_is(problem->name, "daggers"))
        writer_list32(&out, answers, bytes / sizeof(int32_t), '\n');
    else
        writer_list64(&out, answers, bytes / sizeof(int64_t), '\n');
    ffwd_team_close(&team);
    return !instance || !writer_close(&out, &fault);
}
