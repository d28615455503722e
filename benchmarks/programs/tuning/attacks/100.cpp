#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Piece {
    int r, c;
    char type;
};
vector<string> board;

bool openPath(Piece a, Piece b) {
    int n = max(abs(a.r - b.r), abs(a.c - b.c));
    for (int i = 1; i < n; i++)
        if (board[a.r + (b.r - a.r) / n * i][a.c + (b.c - a.c) / n * i] != '.') return false;
    return true;
}

bool hits(Piece a, Piece b) {
    int dr = abs(a.r - b.r), dc = abs(a.c - b.c);
    if (dr == 0 && dc == 0) return false;
    bool straight = dr == 0 || dc == 0;
    bool diagonal = dr == dc;
    if (a.type == 'K') return max(dr, dc) == 1;
    if (a.type == 'N') return min(dr, dc) == 1 && max(dr, dc) == 2;
    if (a.type == 'R') return straight && openPath(a, b);
    if (a.type == 'B') return diagonal && openPath(a, b);
    return diagonal || straight && openPath(a, b);
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        int h, w;
        cin >> h >> w;
        board.assign(h, "");
        vector<Piece> v;
        for (int i = 0; i < h; i++) {
            cin >> board[i];
            for (int j = 0; j < w; j++)
                if (board[i][j] != '.') v.push_back({i, j, board[i][j]});
        }
        int ans = 0;
        for (Piece p : v)
            ans += none_of(v.begin(), v.end(), [&](Piece q) { return hits(q, p); });
        cout << ans << endl;
    }
}
