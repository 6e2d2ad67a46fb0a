#include <algorithm>
#include <cstdio>

int seen[200001];

int main() {
    int cases;
    scanf("%d", &cases);
    while (cases--) {
        int n;
        scanf("%d", &n);
        std::fill(seen, seen + n, 0);
        int most = 0;
        for (int i = 0; i < n; i++) {
            int value;
            scanf("%d", &value);
            most = std::max(most, ++seen[value]);
        }
        printf("%d\n", most);
    }
}
