#include <iostream>
#include <string>
using namespace std;

string field[40];
bool onPath[40][40];
int H, W, best;

void go(int y, int x, int used) {
    if (y < 0 || x < 0 || y >= H || x >= W) return;
    if (field[y][x] == '#' || onPath[y][x] || used >= best) return;
    if (field[y][x] == 'T') {
        best = used;
        return;
    }
    onPath[y][x] = true;
    for (int a = -2; a <= 2; a++)
        for (int b = -2; b <= 2; b++)
            if (a * a + b * b == 5) go(y + a, x + b, used + 1);
    onPath[y][x] = false;
}

int main() {
    int t;
    cin >> t;
    for (int i = 0; i < t; i++) {
        cin >> H >> W;
        for (int y = 0; y < H; y++) cin >> field[y];
        best = 10000;
        for (int y = 0; y < H; y++)
            for (int x = 0; x < W; x++)
                if (field[y][x] == 'S') go(y, x, 0);
        cout << (best == 10000 ? -1 : best) << endl;
    }
}
