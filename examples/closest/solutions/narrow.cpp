// Verdict: wrong_answer (earns narrow)
// Keeps a gap in 32 bits.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int n = 0;
    std::cin >> n;
    std::vector<std::pair<long long, int>> sorted;
    for (int place = 1; place <= n; place++) {
        long long value = 0;
        std::cin >> value;
        sorted.emplace_back(value, place);
    }
    std::sort(sorted.begin(), sorted.end());
    auto gap = [&](size_t i) { return static_cast<int>(sorted[i].first - sorted[i - 1].first); };
    size_t best = 1;
    for (size_t i = 2; i < sorted.size(); i++)
        if (gap(i) < gap(best)) best = i;
    std::cout << sorted[best - 1].second << ' ' << sorted[best].second << '\n';
}
