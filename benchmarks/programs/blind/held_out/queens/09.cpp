#include <iostream>
#include <string>
#include <vector>
using namespace std;

bool isSafe(vector<string> &g, int row, int col) {
    int n = g.size();
    for (int i = 0; i < row; i++)
        if (g[i][col] == 'Q') return false;
    for (int i = row, j = col; i >= 0 && j > 0; i--, j--)
        if (g[i][j] == 'Q') return false;
    for (int i = row, j = col; i >= 0 && j < n; i--, j++)
        if (g[i][j] == 'Q') return false;
    return true;
}

bool putQueens(vector<string> &g, int row) {
    int n = g.size();
    if (row >= n) return true;
    for (int col = 0; col < n; col++) {
        if (g[row][col] == '.' && isSafe(g, row, col)) {
            g[row][col] = 'Q';
            if (putQueens(g, row + 1)) return true;
            g[row][col] = '.';
        }
    }
    return false;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        int n;
        cin >> n;
        vector<string> g(n);
        for (int i = 0; i < n; i++) cin >> g[i];
        if (putQueens(g, 0)) {
            for (int i = 0; i < n; i++) cout << g[i].find('Q') + 1 << " ";
            cout << endl;
        } else {
            cout << "impossible" << endl;
        }
    }
}
