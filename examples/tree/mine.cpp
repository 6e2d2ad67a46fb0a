#include <algorithm>
#include <cstdio>
#include <vector>

std::vector<std::pair<int, int>> edges[200001];
long long longest = 0;

long long depth_below(int vertex, int parent) {
    long long deepest = 0;
    for (auto [next, weight] : edges[vertex]) {
        if (next == parent) continue;
        long long depth = depth_below(next, vertex) + weight;
        longest = std::max(longest, deepest + depth);
        deepest = depth;
    }
    return deepest;
}

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i < n; i++) {
        int u, v, w;
        scanf("%d %d %d", &u, &v, &w);
        edges[u].push_back({v, w});
        edges[v].push_back({u, w});
    }
    depth_below(1, 0);
    printf("%lld\n", longest);
}
