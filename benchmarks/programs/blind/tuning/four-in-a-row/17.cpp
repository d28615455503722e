#include <bits/stdc++.h>
using namespace std;

int h, w;
string s[12];
vector<pair<int, int>> dirs = {{0, 1}, {1, 0}, {1, 1}, {-1, -1}};

bool is(int r, int c, char p) {
    return r >= 0 && r < h && c >= 0 && c < w && s[r][c] == p;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> h >> w;
        for (int i = 0; i < h; i++) cin >> s[i];
        map<char, bool> win;
        for (char p : {'X', 'O'})
            for (int i = 0; i < h; i++)
                for (int j = 0; j < w; j++)
                    for (auto d : dirs) {
                        int same = 0;
                        for (int k = 0; k < 4; k++)
                            if (is(i + k * d.first, j + k * d.second, p)) same++;
                        if (same == 4) win[p] = true;
                    }
        if (win['X'] && win['O']) cout << "both\n";
        else if (win['X']) cout << "X\n";
        else if (win['O']) cout << "O\n";
        else cout << "nobody\n";
    }
}
