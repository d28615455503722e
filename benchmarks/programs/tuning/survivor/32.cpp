#include <algorithm>
#include <cmath>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

bool good(char a, char b, char c, char d, char t) {
    if (a == '*' && b == t && c == t && d == t) return true;
    if (a == t && b == '*' && c == t && d == t) return true;
    if (a == t && b == t && c == '*' && d == t) return true;
    if (a == t && b == t && c == t && d != t) return true;
    return false;
}

int main() {
    int n;
    while (cin >> n && n != -1) {
        vector<string> m(n);
        for (auto &row : m) cin >> row;
        char t;
        cin >> t;
        int best = 0;
        for (int s = 1; s < n; s++)
            for (int i = 0; i + s < n; i++)
                for (int j = 0; j + s < n; j++)
                    for (int k = 0; k < s; k++) {
                        if (good(m[i][j + k], m[i + k][j + s], m[i + s][j + s - k], m[i + s - k][j], t)) {
                            int area = k * k + (s - k) * (s - k);
                            best = max(best, area);
                        }
                    }
        cout << best << endl;
    }
    return 0;
}
