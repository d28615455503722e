#include <cmath>
#include <iostream>
using namespace std;

int main() {
    int t, h, w;
    cin >> t;
    while (t--) {
        long long ways[16][16] = {};
        ways[0][1] = 1;
        cin >> h >> w;
        for (int i = 1; i <= h; i++) {
            for (int j = 1; j <= w; j++) {
                char c;
                cin >> c;
                if (c == '.') ways[i][j] = ways[i - 1][j] + ways[i][j - 1];
            }
        }
        cout << pow(ways[h][w], 2) << endl;
    }
}
