#include <iostream>
using namespace std;

int solve(int n, char c) {
    if (n == 1) return 1;
    if (c == 'K') return 4;
    if (c == 'R') return n;
    if (c == 'B') return 2 * n - 2;
    if (n == 2) return 1;
    return 2;
}

int main() {
    int n;
    char c;
    while (!cin.eof()) {
        cin >> n >> c;
        cout << solve(n, c) << "\n";
    }
    return 0;
}
