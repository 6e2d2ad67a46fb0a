#include <algorithm>
#include <cstdio>

int p[200001];

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d", &p[i]);
    int swaps = 0;
    for (int i = 1; i <= n; i++) {
        if (p[i] != i) {
            std::swap(p[i], p[p[i]]);
            swaps++;
        }
    }
    printf("%d\n", swaps);
}
