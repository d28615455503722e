#include <stdio.h>

int won(char a[][20], int h, int w, char p) {
    for (int i = 0; i < h; i++) {
        for (int j = 0; j < w; j++) {
            if (a[i][j] != p) continue;
            if (j + 3 < w && a[i][j+1] == p && a[i][j+2] == p && a[i][j+3] == p) return 1;
            if (i + 3 >= h) continue;
            if (a[i+1][j] == p && a[i+2][j] == p && a[i+3][j] == p) return 1;
            if (j + 3 < w && a[i+1][j+1] == p && a[i+2][j+2] == p && a[i+3][j+3] == p) return 1;
            if (j >= 3 && a[i+1][j-1] == p && a[i+2][j-2] == p && a[i+3][j-3] == p) return 1;
        }
    }
    return 0;
}

int main() {
    int t, h, w;
    char a[20][20];
    scanf("%d", &t);
    for (int k = 0; k < t; k++) {
        scanf("%d%d", &h, &w);
        for (int i = 0; i < h; i++) scanf("%s", a[i]);
        int x = won(a, h, w, 'X');
        int o = won(a, h, w, '0');
        if (x && o) puts("both");
        else if (x) puts("X");
        else if (o) puts("O");
        else puts("nobody");
    }
    return 0;
}
