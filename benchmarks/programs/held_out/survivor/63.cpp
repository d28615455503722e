#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int n;
    while (cin >> n && n > 0) {
        vector<string> f(n);
        for (auto &s : f) cin >> s;
        char who;
        cin >> who;
        int ans = 0;
        for (int box = 1; box < n; box++)
            for (int k = 0; k < box; k++)
                for (int i = 0; i + box < n; i++)
                    for (int j = 0; j + box < n; j++) {
                        char c[4] = {f[i][j + k], f[i + k][j + box], f[i + box][j + box - k], f[i + box - k][j]};
                        int own = 0, stars = 0;
                        for (char ch : c) {
                            own += ch == who;
                            stars += ch == '*';
                        }
                        if (own >= 3 && own + stars == 4)
                            ans = max(ans, k * k + (box - k) * (box - k));
                    }
        cout << ans << endl;
    }
}
