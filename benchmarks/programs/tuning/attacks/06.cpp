#include <cstdlib>
#include <iostream>
#include <string>
using namespace std;

string s[15];

bool straight(int a, int b, int c, int d)
{
    if (a == c && b < d) {
        for (int k = b + 1; k < d; k++)
            if (s[a][k] != '.') return false;
        return true;
    }
    if (a == c && b > d) {
        for (int k = b - 1; k > d; k--)
            if (s[a][k] != '.') return false;
        return true;
    }
    if (b == d && a < c) {
        for (int k = a + 1; k < c; k++)
            if (s[k][b] != '.') return false;
        return true;
    }
    if (b == d && a > c) {
        for (int k = a - 1; k > c; k--)
            if (s[k][b] != '.') return false;
        return true;
    }
    return false;
}

bool slanted(int a, int b, int c, int d)
{
    if (abs(c - a) != abs(d - b)) return false;
    int p = c > a ? 1 : -1, q = d > b ? 1 : -1;
    for (int k = 1; k < abs(c - a); k++) {
        if (s[a + k * p][b + k * q] != '.') return false;
        else return true;
    }
    return true;
}

int main()
{
    int tests, h, w;
    cin >> tests;
    for (int z = 0; z < tests; z++) {
        cin >> h >> w;
        for (int i = 0; i < h; i++) cin >> s[i];
        int cnt = 0;
        for (int c = 0; c < h; c++) for (int d = 0; d < w; d++) {
            if (s[c][d] == '.') continue;
            int threats = 0;
            for (int a = 0; a < h; a++) for (int b = 0; b < w; b++) {
                if (a == c && b == d) continue;
                char f = s[a][b];
                if ((f == 'R' || f == 'Q') && straight(a, b, c, d)) threats++;
                if ((f == 'B' || f == 'Q') && slanted(a, b, c, d)) threats++;
                if (f == 'N' && abs(a - c) * abs(b - d) == 2) threats++;
                if (f == 'K' && abs(a - c) <= 1 && abs(b - d) <= 1) threats++;
            }
            if (threats == 0) cnt++;
        }
        cout << cnt << "\n";
    }
    return 0;
}
