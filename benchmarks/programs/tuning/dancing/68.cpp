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
        teams['K'] = S > 1 ? 2 : 1;
        teams['N'] = S > 2 ? 2 : 1;
        cout << teams[P] << '\n';
    }
    return 0;
}
