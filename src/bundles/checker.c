/* The entry point of a package's checker, for judges that cannot compare as the problem asks. It is
 * called as testlib's are: checker INPUT OUTPUT ANSWER. */
#include "run/compare.h"

#include <stdio.h>

/* A package adds this to the end of the file. */
extern const struct comparison comparison_of_problem;

enum { RIGHT, WRONG, JURY_FAULT = 3 };

static bool read_whole_file(const char *path, struct buffer *text) {
    char block[STREAM_BLOCK];
    FILE *file = fopen(path, "rb");
    if (!file) return false;
    bool read = true;
    for (size_t count; read && (count = fread(block, 1, sizeof block, file)) > 0;)
        read = buffer_append(text, block, count);
    read = read && !ferror(file);
    return fclose(file) == 0 && read;
}

int main(int argc, char **argv) {
    static struct buffer output;
    static struct buffer answer;
    if (argc < 4 || !read_whole_file(argv[2], &output) || !read_whole_file(argv[3], &answer))
        return JURY_FAULT;
    struct tokens right = tokens_of(&answer);
    struct tokens given = tokens_of(&output);
    if (texts_agree(&right, &given, comparison_of_problem)) return RIGHT;
    (void)fprintf(stderr, "token %lu differs\n", (unsigned long)right.number);
    return WRONG;
}
