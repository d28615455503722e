#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Spot { int r, c; };

int main() {
    int N;
    cin >> N;
    while (N != -1) {
        vector<string> g(N);
        for (int i = 0; i < N; i++) cin >> g[i];
        char mover;
        cin >> mover;
        vector<Spot> people;
        for (int i = 0; i < N; i++)
            for (int j = 0; j < N; j++)
                if (g[i][j] == mover) people.push_back({i, j});
        auto inside = [&](Spot s) { return s.r >= 0 && s.c >= 0 && s.r < N && s.c < N; };
        int largest = -1;
        for (Spot A : people) {
            for (Spot B : people) {
                int dr = B.r - A.r, dc = B.c - A.c;
                for (int side : {1, -1}) {
                    Spot C = {B.r + side * dc, B.c + side * dr};
                    Spot D = {A.r + side * dc, A.c + side * dr};
                    if (inside(C) && inside(D) && g[C.r][C.c] == mover && g[D.r][D.c] == '*')
                        largest = max(largest, dr * dr + dc * dc);
                }
            }
        }
        cout << largest << endl;
        cin >> N;
    }
}
