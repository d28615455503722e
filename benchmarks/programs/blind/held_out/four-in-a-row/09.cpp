#include <iostream>
#include <vector>
#include <string>
using namespace std;

int main() {
    int tests;
    cin >> tests;
    int dy[] = {0, 1, 1, 1};
    int dx[] = {1, 0, 1, -1};
    while (tests--) {
        int rows, cols;
        cin >> rows >> cols;
        vector<string> v(rows);
        for (auto &s : v) cin >> s;
        bool first = false, second = false;
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < cols; x++) {
                for (int d = 0; d < 4; d++) {
                    int endY = y + 3 * dy[d], endX = x + 3 * dx[d];
                    if (endY >= rows || endX >= cols || endX < 0) continue;
                    int same = 0;
                    for (int k = 0; k < 4; k++)
                        if (v[y + k * dy[d]][x + k * dx[d]] == v[y][x]) same++;
                    if (same == 4) {
                        if (v[y][x] == 'X') first = true;
                        else second = true;
                    }
                }
            }
        }
        if (first && second) cout << "Both" << endl;
        else if (first) cout << "X" << endl;
        else if (second) cout << "O" << endl;
        else cout << "Nobody" << endl;
    }
}
