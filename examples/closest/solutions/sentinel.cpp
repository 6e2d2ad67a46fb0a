// Verdict: wrong_answer (earns nothing)
// Takes 99999 for a gap that is not known yet.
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
    const long long unknown = 99999;
    long long least = unknown;
    size_t best = 1;
    for (size_t i = 1; i < sorted.size(); i++) {
        long long gap = sorted[i].first - sorted[i - 1].first;
        if (least != unknown && gap >= least) continue;
        least = gap;
        best = i;
    }
    std::cout << sorted[best - 1].second << ' ' << sorted[best].second << '\n';
}
