#include <stdio.h>

char map[55][55];
int visited[55][55];
int h, w;

int dfs(int i, int j) {
    if (i < 0 || j < 0 || i >= h || j >= w) return 0;
    if (visited[i][j] || map[i][j] == '.') return 0;
    visited[i][j] = 1;
    int s = 1;
    s += dfs(i - 1, j);
    s += dfs(i + 1, j);
    s += dfs(i, j - 1);
    s += dfs(i, j + 1);
    return s;
}

int main() {
    int t;
    scanf("%d", &t);
    for (int k = 0; k < t; k++) {
        scanf("%d %d", &h, &w);
        for (int i = 0; i < h; i++) {
            scanf("%s", map[i]);
        }
        int count = 0, max = 0;
        for (int i = 0; i < h; i++) {
            for (int j = 0; j < w; j++) {
                int s = dfs(i, j);
                if (s > 0) count++;
                if (s > max) max = s;
            }
        }
        printf("%d %d\n", count, max);
    }
    return 0;
}
