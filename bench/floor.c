/* floor BYTES: reads all its input and writes that many bytes. No solver can do less. */
#include <stdlib.h>
#include <unistd.h>

int main(int argc, char **argv) {
    static char block[64 << 10];
    if (argc != 2) return 2;
    ssize_t moved;
    do {
        moved = read(STDIN_FILENO, block, sizeof block);
    } while (moved > 0);
    for (size_t owed = strtoul(argv[1], NULL, 10); moved >= 0 && owed > 0; owed -= (size_t)moved)
        moved = write(STDOUT_FILENO, block, owed < sizeof block ? owed : sizeof block);
    return moved < 0;
}
