#include <iostream>
#include <string>
using namespace std;

int colours(int n, const string &piece) {
    if (piece == "R") return n;
    if (piece == "B") return n;
    if (piece == "N") return n <= 2 ? 1 : 2;
    return 4;
}

int main() {
    int n;
    string piece;
    while (cin >> n >> piece)
        cout << colours(n, piece) << '\n';
    return 0;
}
