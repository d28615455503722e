#include <iostream>
#include <string>
using namespace std;

int colours(int n, const string &piece) {
    if (piece == "R") return n;
    if (piece == "B") return n == 1 ? 1 : 2 * n - 2;
    if (piece == "K") return n <= 2 ? 1 : 2;
    if (n == 1) return 1;
    return 4;
}

int main() {
    int n;
    string piece;
    while (cin >> n >> piece)
        cout << colours(n, piece) << '\n';
    return 0;
}
