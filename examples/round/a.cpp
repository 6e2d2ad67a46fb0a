// The total overflows.
#include <iostream>

int main() {
    int n = 0;
    int total = 0;
    std::cin >> n;
    for (int price = 0; n-- > 0 && std::cin >> price;) total += price;
    std::cout << total << '\n';
}
