#include <cstdio>

int n, m;
char grid[1000][1001];

void fill(int r, int c) {
    if (r < 0 || c < 0 || r >= n || c >= m || grid[r][c] != '.') return;
    grid[r][c] = '#';
    fill(r + 1, c);
    fill(r, c + 1);
    fill(r, c - 1);
}

int main() {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) scanf("%s", grid[r]);
    int rooms = 0;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            rooms += grid[r][c] == '.';
            fill(r, c);
        }
    }
    printf("%d\n", rooms);
}
