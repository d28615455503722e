#include <algorithm>
#include <iostream>
#include <map>
using namespace std;

int main() {
    int S;
    char P;
    while (cin >> S >> P) {
        map<char, int> teams;
        teams['R'] = S;
        teams['B'] = S;
        teams['K'] = 4;
        teams['N'] = 2;
        cout << teams[P] << '\n';
    }
    return 0;
}
