#include <algorithm>
#include <cstdio>
#include <vector>

struct meeting {
    int begins, ends;
};

int main() {
    int n;
    scanf("%d", &n);
    std::vector<meeting> all(n);
    for (meeting &one : all) scanf("%d %d", &one.begins, &one.ends);
    std::sort(all.begin(), all.end(), [](meeting a, meeting b) { return a.begins < b.begins; });
    int attended = 0;
    int free_at = 0;
    for (meeting one : all) {
        if (one.begins < free_at) continue;
        attended++;
        free_at = one.ends;
    }
    printf("%d\n", attended);
}
