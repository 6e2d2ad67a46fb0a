#include <cstdio>
#include <queue>
#include <vector>

const long long FAR = 1e18;
std::vector<std::pair<int, int>> edges[100001];

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    while (m--) {
        int u, v, w;
        scanf("%d %d %d", &u, &v, &w);
        edges[u].push_back({v, w});
        edges[v].push_back({u, w});
    }
    std::vector<long long> distance(n + 1, FAR);
    std::priority_queue<std::pair<long long, int>> waiting;
    waiting.push({distance[1] = 0, 1});
    while (!waiting.empty()) {
        auto [minus, vertex] = waiting.top();
        waiting.pop();
        if (-minus > distance[vertex]) continue;
        for (auto [next, weight] : edges[vertex]) {
            if (distance[next] != FAR) continue;
            distance[next] = distance[vertex] + weight;
            waiting.push({-distance[next], next});
        }
    }
    for (int v = 1; v <= n; v++) printf("%lld%c", distance[v], v < n ? ' ' : '\n');
}
