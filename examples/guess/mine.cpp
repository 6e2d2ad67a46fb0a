// Halves the range with each guess, but has a bug.
#include <iostream>
#include <string>

int main() {
    int low = 1;
    int high = 0;
    std::cin >> high;
    for (std::string reply; reply != "right" && std::cin;) {
        int guess = low + (high - low) / 2;
        std::cout << guess << std::endl;
        std::cin >> reply;
        if (reply == "higher") low = guess;
        if (reply == "lower") high = guess - 1;
    }
}
