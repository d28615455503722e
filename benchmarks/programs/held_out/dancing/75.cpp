#include <iostream>
using namespace std;

int main() {
    int n = 0;
    char c = ' ';
    while (!cin.eof()) {
        cin >> n >> c;
        if (c == 'R') cout << n << endl;
        if (c == 'B' && n == 1) cout << 1 << endl;
        if (c == 'B' && n > 1) cout << n << endl;
        if (c == 'K' && n <= 2) cout << n * n << endl;
        if (c == 'K' && n > 2) cout << 4 << endl;
        if (c == 'N' && n <= 2) cout << 1 << endl;
        if (c == 'N' && n > 2) cout << 2 << endl;
    }
    return 0;
}
