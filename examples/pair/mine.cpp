#include <cstdio>
#include <map>

int main() {
    int n, target;
    scanf("%d %d", &n, &target);
    std::map<int, int> place;
    for (int i = 1; i <= n; i++) {
        int value;
        scanf("%d", &value);
        place[value] = i;
        if (place.count(target - value)) {
            printf("%d %d\n", place[target - value], i);
            return 0;
        }
    }
    puts("-1");
}
