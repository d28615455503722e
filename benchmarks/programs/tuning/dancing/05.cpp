#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

int fewest(int n, string piece) {
    if (piece == "R") return n;
    if (piece == "B") return n;
    if (piece == "K") {
        int block = min(n, 2);
        return block * block;
    }
    if (n == 2) return 1;
    return 2;
}

int main() {
    int n;
    string piece;
    while (cin >> n >> piece) {
        cout << fewest(n, piece) << endl;
    }
    return 0;
}
