// Verdict: time_limit_exceeded (earns few)
// Tries every pair.
#include <cstdlib>
#include <iostream>
#include <vector>

int main() {
    size_t n = 0;
    std::cin >> n;
    std::vector<long long> a(n);
    for (long long &value : a) std::cin >> value;
    size_t first = 0;
    size_t second = 1;
    for (size_t i = 0; i < n; i++) {
        for (size_t j = 0; j < i; j++) {
            if (std::llabs(a[i] - a[j]) >= std::llabs(a[first] - a[second])) continue;
            first = i;
            second = j;
        }
    }
    std::cout << first + 1 << ' ' << second + 1 << '\n';
}
