// plain_generator array|tree N: what a contestant would write, to compare `ffwd gen` with.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <random>
#include <vector>

int main(int, char **argv) {
    std::mt19937_64 random(1);
    int n = atoi(argv[2]);
    printf("%d\n", n);
    if (argv[1][0] == 'a') {
        for (int i = 1; i <= n; i++)
            printf("%d%c", int(random() % 1000000000) + 1, i < n ? ' ' : '\n');
        return 0;
    }
    std::vector<int> label(n);
    std::iota(label.begin(), label.end(), 1);
    std::shuffle(label.begin(), label.end(), random);
    for (int i = 1; i < n; i++) printf("%d %d\n", label[random() % i], label[i]);
}
