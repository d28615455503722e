#include <bits/stdc++.h>
using namespace std;

string s[20];

bool rookMove(int a, int b, int c, int d)
{
    if (a == c)
    {
        if (b < d)
        {
            for (int j = b + 1; j < d; j++)
                if (s[a][j] != '.') return false;
        }
        else
        {
            for (int j = b; j > d; j--)
                if (s[a][j] != '.') return false;
        }
        return true;
    }
    if (b == d)
    {
        for (int i = min(a, c) + 1; i < max(a, c); i++)
            if (s[i][b] != '.') return false;
        return true;
    }
    return false;
}

bool bishopMove(int a, int b, int c, int d)
{
    if (a + b != c + d && a - b != c - d) return false;
    if (a > c) { swap(a, c); swap(b, d); }
    int step = d > b ? 1 : -1;
    for (int i = a + 1, j = b + step; i < c; i++, j += step)
        if (s[i][j] != '.') return false;
    return true;
}

int main()
{
    int T;
    cin >> T;
    for (int tc = 0; tc < T; tc++)
    {
        int n, m;
        cin >> n >> m;
        vector<pair<int, int>> p;
        for (int i = 0; i < n; i++)
        {
            cin >> s[i];
            for (int j = 0; j < m; j++)
                if (s[i][j] != '.') p.push_back({i, j});
        }
        set<pair<int, int>> lost;
        for (auto u : p)
            for (auto v : p)
            {
                if (u == v) continue;
                int a = u.first, b = u.second, c = v.first, d = v.second;
                char k = s[a][b];
                bool ok = false;
                if (k == 'R' || k == 'Q') ok |= rookMove(a, b, c, d);
                if (k == 'B' || k == 'Q') ok |= bishopMove(a, b, c, d);
                if (k == 'N') ok = a != c && b != d && abs(a - c) + abs(b - d) == 3;
                if (k == 'K') ok = abs(a - c) < 2 && abs(b - d) < 2;
                if (ok) lost.insert(v);
            }
        cout << (int)p.size() - (int)lost.size() << "\n";
    }
    return 0;
}
