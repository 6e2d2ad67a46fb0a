#include <cstdio>

int n, q, a[200001];
long long tree[200001];

long long sum_to(int end) {
    long long sum = 0;
    for (; end > 0; end -= end & -end) sum += tree[end];
    return sum;
}

int main() {
    scanf("%d %d", &n, &q);
    while (q--) {
        char kind[4];
        int first, second;
        scanf("%3s %d %d", kind, &first, &second);
        if (kind[0] == 'a') {
            printf("%lld\n", sum_to(second) - sum_to(first - 1));
            continue;
        }
        for (int i = first; i <= n; i += i & -i) tree[i] += second - a[first];
        a[first] += second;
    }
}
