// Verdict: wrong_answer (earns nothing)
// Takes the value 99999 to mean that there is none before.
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
    const long long none = 99999;
    long long before = none;
    long long least = -1;
    size_t best = 1;
    for (size_t i = 0; i < sorted.size(); i++) {
        long long gap = sorted[i].first - before;
        if (before != none && (least < 0 || gap < least)) {
            least = gap;
            best = i;
        }
        before = sorted[i].first;
    }
    std::cout << sorted[best - 1].second << ' ' << sorted[best].second << '\n';
}
