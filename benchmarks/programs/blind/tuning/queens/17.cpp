#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int t;
    cin >> t;
    while (t--) {
        int n;
        cin >> n;
        vector<string> board(n);
        vector<int> order(n);
        for (int i = 0; i < n; i++) {
            cin >> board[i];
            order[i] = i;
        }
        bool works;
        do {
            works = true;
            for (int i = 0; i < n && works; i++) {
                if (board[i][order[i]] == '#') works = false;
                if (i > 0 && abs(order[i] - order[i - 1]) == 1) works = false;
            }
        } while (!works && next_permutation(order.begin(), order.end()));
        if (works) {
            for (int c : order) cout << c + 1 << " ";
            cout << endl;
        } else {
            cout << "Impossible" << endl;
        }
    }
}
