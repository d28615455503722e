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
        teams['B'] = min(S, 2);
        teams['K'] = S > 1 ? 4 : 1;
        teams['N'] = S > 2 ? 2 : 1;
        cout << teams[P] << '\n';
    }
    return 0;
}
