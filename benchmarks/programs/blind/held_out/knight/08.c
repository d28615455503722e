#include <stdio.h>

int main(void) {
    int mr[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
    int mc[8] = {-1, 1, -2, 2, -2, 2, -1, 1};
    static char b[41][42];
    static int d[41][41];
    static int qr[1700], qc[1700];
    int t;
    scanf("%d", &t);
    while (t > 0) {
        int h, w, tr = 0, tc = 0;
        int front = 0, back = 0;
        scanf("%d %d", &h, &w);
        for (int i = 0; i < h; i++) {
            scanf("%s", b[i]);
            for (int j = 0; j < w; j++) {
                d[i][j] = -1;
                if (b[i][j] == 'S') {
                    d[i][j] = 0;
                    qr[back] = i;
                    qc[back++] = j;
                }
                if (b[i][j] == 'T') {
                    tr = i;
                    tc = j;
                }
            }
        }
        while (front < back) {
            int r = qr[front];
            int c = qc[front++];
            for (int k = 0; k < 8; k++) {
                int nr = r + mr[k], nc = c + mc[k];
                if (nr >= 0 && nr < h && nc >= 0 && nc < h && b[nr][nc] != '#' && d[nr][nc] == -1) {
                    d[nr][nc] = d[r][c] + 1;
                    qr[back] = nr;
                    qc[back++] = nc;
                }
            }
        }
        printf("%d\n", d[tr][tc]);
        t--;
    }
    return 0;
}
