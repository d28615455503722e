#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int t;
    cin >> t;
    for (int tc = 0; tc < t; tc++) {
        int h, w;
        cin >> h >> w;
        vector<string> before(h);
        for (int i = 0; i < h; i++) cin >> before[i];
        vector<string> after = before;
        for (int i = 1; i < h - 1; i++) {
            for (int j = 1; j < w - 1; j++) {
                int live = 0;
                for (int a = -1; a <= 1; a++)
                    for (int b = -1; b <= 1; b++)
                        if ((a != 0 || b != 0) && before[i + a][j + b] == '#') live++;
                if (before[i][j] == '#') {
                    if (live < 2 || live > 3) after[i][j] = '.';
                } else if (live >= 3) {
                    after[i][j] = '#';
                }
            }
        }
        for (string s : after) cout << s << endl;
    }
    return 0;
}
