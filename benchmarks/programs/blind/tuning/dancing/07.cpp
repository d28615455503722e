#include <iostream>
using namespace std;

int main() {
    int s;
    char p;
    while (cin >> s >> p) {
        int res = 0;
        switch (p) {
        case 'R':
        case 'B':
            res = s;
            break;
        case 'K':
            if (s == 1) res = 1;
            else res = 4;
        case 'N':
            if (s <= 3) res = 1;
            else res = 2;
            break;
        }
        cout << res << "\n";
    }
    return 0;
}
