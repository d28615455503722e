#include <stdio.h>
#include <string.h>

char board[45][45];
int moves[45][45];
int qr[2100], qc[2100];
int dr[] = {-2, -2, -1, -1, 1, 1, 2, 2};
int dc[] = {-1, 1, -2, 2, -2, 2, -1, 1};

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int h, w, front = 0, back = 0, tr = 0, tc = 0;
        scanf("%d %d", &h, &w);
        memset(moves, 0, sizeof moves);
        memset(board, '#', sizeof board);
        for (int i = 0; i < h; i++) {
            for (int j = 0; j < w; j++) {
                scanf(" %c", &board[i][j]);
                if (board[i][j] == 'S') { qr[back] = i; qc[back++] = j; }
                if (board[i][j] == 'T') { tr = i; tc = j; }
            }
        }
        while (front < back) {
            int r = qr[front], c = qc[front++];
            for (int k = 0; k < 8; k++) {
                int a = r + dr[k], b = c + dc[k];
                if (a < 0 || b < 0 || a >= w || b >= h) continue;
                if (board[a][b] == '#' || board[a][b] == 'S' || moves[a][b]) continue;
                moves[a][b] = moves[r][c] + 1;
                qr[back] = a;
                qc[back++] = b;
            }
        }
        printf("%d\n", moves[tr][tc]);
    }
    return 0;
}
