#include <stdio.h>

char board[20][20];

int main(void)
{
    int t, h, w, i, j;
    scanf("%d", &t);
    for (int n = 0; n < t; n++) {
        int x = 0, o = 0;
        scanf("%d %d", &h, &w);
        for (i = 0; i < h; i++)
            scanf("%s", board[i]);
        for (i = 0; i < h; i++) {
            for (j = 0; j < w; j++) {
                char c = board[i][j];
                int win = 0;
                if (board[i][j+1] == c && board[i][j+2] == c && board[i][j+3] == c)
                    win = 1;
                if (board[i+1][j] == c && board[i+2][j] == c && board[i+3][j] == c)
                    win = 1;
                if (board[i+1][j+1] == c && board[i+2][j+2] == c && board[i+3][j+3] == c)
                    win = 1;
                if (j >= 3 && board[i+1][j-1] == c && board[i+2][j-2] == c && board[i+3][j-3] == c)
                    win = 1;
                if (win && c == 'X') x = 1;
                if (win && c == 'O') o = 1;
            }
        }
        if (x && o) printf("both\n");
        else if (x) printf("X\n");
        else if (o) printf("O\n");
        else printf("nobody\n");
    }
    return 0;
}
