#include <iostream>
using namespace std;

int grid[20][20];

void ring(int top, int bottom, int left, int right) {
    if (top > bottom || left > right) {
        return;
    }
    for (int c = left; c <= right; c++) {
        cout << grid[top][c] << " ";
    }
    for (int r = top + 1; r <= bottom; r++) {
        cout << grid[r][right] << " ";
    }
    if (top != bottom) {
        for (int c = right - 1; c >= left; c--) {
            cout << grid[bottom][c] << " ";
        }
    }
    for (int r = bottom - 1; r > top; r--) {
        cout << grid[r][left] << " ";
    }
    ring(top + 1, bottom - 1, left + 1, right - 1);
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        int h, w;
        cin >> h >> w;
        for (int r = 0; r < h; r++)
            for (int c = 0; c < w; c++)
                cin >> grid[r][c];
        ring(0, h - 1, 0, w - 1);
        cout << endl;
    }
}
