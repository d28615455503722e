#include <iostream>
#include <string>
#include <vector>
using namespace std;

int h, w, best;
vector<string> board;
int jr[] = {1, 2, 2, 1, -1, -2, -2, -1};
int jc[] = {2, 1, -1, -2, -2, -1, 1, 2};

void search(int r, int c, int moves) {
    if (r < 0 || c < 0 || r >= h || c >= w) return;
    if (board[r][c] == '#' || moves >= best) return;
    if (board[r][c] == 'T') {
        best = moves;
        return;
    }
    char old = board[r][c];
    board[r][c] = '#';
    for (int i = 0; i < 8; i++) {
        search(r + jr[i], c + jc[i], moves + 1);
    }
    board[r][c] = old;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> h >> w;
        board = vector<string>(h);
        for (int i = 0; i < h; i++) cin >> board[i];
        best = 10000;
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++)
                if (board[i][j] == 'S') search(i, j, 0);
        if (best == 10000) cout << -1 << endl;
        else cout << best << endl;
    }
}
