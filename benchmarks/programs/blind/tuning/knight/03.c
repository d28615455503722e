#include <stdio.h>

int mr[8] = {2, 2, 1, 1, -1, -1, -2, -2};
int mc[8] = {1, -1, 2, -2, 2, -2, -1, -1};

int main(void) {
    int t;
    scanf("%d", &t);
    for (int n = 0; n < t; n++) {
        char board[40][41];
        int dist[40][40];
        int queue[1600];
        int front = 0, back = 0, h, w, answer = -1;
        scanf("%d %d", &h, &w);
        for (int r = 0; r < h; r++) {
            scanf("%s", board[r]);
            for (int c = 0; c < w; c++) {
                dist[r][c] = -1;
                if (board[r][c] == 'S') {
                    dist[r][c] = 0;
                    queue[back++] = r * w + c;
                }
            }
        }
        while (front < back) {
            int r = queue[front] / w;
            int c = queue[front] % w;
            front++;
            if (board[r][c] == 'T') answer = dist[r][c];
            for (int k = 0; k < 8; k++) {
                int r2 = r + mr[k], c2 = c + mc[k];
                if (r2 < 0 || r2 >= h || c2 < 0 || c2 >= w) continue;
                if (board[r2][c2] == '#' || dist[r2][c2] >= 0) continue;
                dist[r2][c2] = dist[r][c] + 1;
                queue[back++] = r2 * w + c2;
            }
        }
        printf("%d\n", answer);
    }
    return 0;
}
