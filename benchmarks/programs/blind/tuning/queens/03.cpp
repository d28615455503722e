#include <iostream>
using namespace std;

int n;
char grid[10][10];
bool col[10], up[20], down[20];
int pos[10];

bool go(int r) {
    if (r == n) return true;
    for (int c = 0; c < n; c++) {
        if (grid[r][c] == '#' || col[c] || up[r + c] || down[r - c + 9]) continue;
        col[c] = up[r + c] = down[r - c + 9] = true;
        pos[r] = c + 1;
        if (go(r + 1)) return true;
        col[c] = up[r + c] = down[r - c + 9] = false;
    }
    return false;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> n;
        for (int i = 0; i < n; i++) cin >> grid[i];
        if (go(0)) {
            for (int i = 0; i < n; i++) cout << pos[i] << (i == n - 1 ? "\n" : " ");
        } else {
            cout << "impossible\n";
        }
    }
}
