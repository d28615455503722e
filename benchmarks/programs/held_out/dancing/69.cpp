#include <iostream>
using namespace std;

int main() {
    int n = 0;
    char c = ' ';
    while (cin >> n >> c) {
        if (c == 'R') cout << n << endl;
        if (c == 'B' && n == 1) cout << 1 << endl;
        if (c == 'B' && n > 1) cout << 2 * (n - 1) << endl;
        if (c == 'K' && n <= 2) cout << n * n << endl;
        if (c == 'K' && n > 2) cout << 4 << endl;
        if (c == 'N') cout << 2 << endl;
    }
    return 0;
}
