#include <iostream>
using namespace std;

int g[20][20];

void printSpiral(int up, int down, int lo, int hi) {
    if (up > down || lo > hi) return;
    for (int j = lo; j <= hi; j++) cout << g[up][j] << ' ';
    up++;
    for (int i = up; i <= down; i++) cout << g[i][hi] << ' ';
    hi--;
    if (up > down || lo > hi) return;
    for (int j = hi; j >= lo; j--) cout << g[down][j] << ' ';
    down--;
    for (int i = down; i > up; i--) cout << g[i][lo] << ' ';
    printSpiral(up, down, lo + 1, hi);
}

int main() {
    int t, h, w;
    cin >> t;
    while (t--) {
        cin >> h >> w;
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++) cin >> g[i][j];
        printSpiral(0, h - 1, 0, w - 1);
        cout << '\n';
    }
}
