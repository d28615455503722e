#include <iostream>
#include <string>
#include <vector>
#include <cstdlib>
using namespace std;

struct Piece { int r, c; char k; };
vector<string> board;

bool sameLine(Piece a, Piece b) { return a.r == b.r || a.c == b.c; }
bool sameDiag(Piece a, Piece b) { return abs(a.r - b.r == a.c - b.c); }

bool isClear(Piece a, Piece b) {
    int sr = (b.r > a.r) - (b.r < a.r), sc = (b.c > a.c) - (b.c < a.c);
    for (int r = a.r + sr, c = a.c + sc; r != b.r || c != b.c; r += sr, c += sc) {
        if (board[r][c] != '.') return false;
    }
    return true;
}

bool attacks(Piece a, Piece b) {
    int dr = abs(a.r - b.r), dc = abs(a.c - b.c);
    if (a.k == 'K') return dr <= 1 && dc <= 1;
    if (a.k == 'N') return (dr == 1 && dc == 2) || (dr == 2 && dc == 1);
    if (a.k == 'R') return sameLine(a, b) && isClear(a, b);
    if (a.k == 'B') return sameDiag(a, b) && isClear(a, b);
    return (sameLine(a, b) || sameDiag(a, b)) && isClear(a, b);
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
        int cnt = 0;
        for (size_t i = 0; i < v.size(); i++) {
            bool safe = true;
            for (size_t j = 0; j < v.size(); j++)
                if (i != j && attacks(v[j], v[i])) safe = false;
            if (safe) cnt++;
        }
        cout << cnt << endl;
    }
}
