#include <algorithm>
#include <cstdio>

int main() {
    int n;
    scanf("%d", &n);
    long long best = 0;
    long long ending_here = 0;
    for (int i = 0; i < n; i++) {
        int value;
        scanf("%d", &value);
        if (ending_here < 0) ending_here = 0;
        ending_here += value;
        best = std::max<long long>(best, ending_here);
    }
    printf("%lld\n", best);
}
