#include <algorithm>
#include <cstdio>
#include <vector>

std::vector<std::pair<int, int>> edges[200001];
int longest = 0;

int depth_below(int vertex, int parent) {
    int deepest = 0;
    for (auto [next, weight] : edges[vertex]) {
        if (next == parent) continue;
        int depth = depth_below(next, vertex) + weight;
        longest = std::max(longest, deepest + depth);
        deepest = std::max(deepest, depth);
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
    printf("%d\n", longest);
}
