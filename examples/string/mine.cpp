#include <algorithm>
#include <iostream>
#include <string>

int main() {
    std::string s;
    std::cin >> s;
    int n = s.size();
    int longest = 1;
    for (int centre = 0; centre < 2 * n - 1; centre += 2) {
        int left = centre / 2;
        int right = (centre + 1) / 2;
        for (; left >= 0 && right < n && s[left] == s[right]; left--, right++)
            longest = std::max(longest, right - left + 1);
    }
    std::cout << longest << '\n';
}
