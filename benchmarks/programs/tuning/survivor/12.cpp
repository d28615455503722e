#include <iostream>
#include <vector>
using namespace std;

struct P { int x, y; };

int d2(P a, P b) { return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y); }

bool isSquare(P a, P b, P c, P d) {
    int s = d2(a, b);
    return d2(b, c) == s && d2(c, d) == s && d2(d, a) == s && d2(a, c) == 2 * s && d2(b, d) == 2 * s;
}

int main() {
    int n;
    while (cin >> n) {
        if (n == -1) break;
        vector<P> stars, ks, ds;
        char ch;
        for (int i = 0; i < n * n; i++) {
            cin >> ch;
            P p = {i % n, i / n};
            if (ch == '*') stars.push_back(p);
            else if (ch == 'k') ks.push_back(p);
            else ds.push_back(p);
        }
        cin >> ch;
        vector<P> team = ch == 'k' ? ks : ds;
        int result = 0;
        for (P a : stars)
            for (P b : team)
                for (P c : team)
                    for (P d : team)
                        if (isSquare(a, b, c, d) && d2(a, b) > result) result = d2(a, b);
        cout << result << "\n";
    }
}
