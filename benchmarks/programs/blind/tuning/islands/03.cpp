#include <iostream>
#include <string>
using namespace std;

string world[55];
bool visited[55][55];
int H, W, cur;

void dfs(int i, int j) {
    visited[i][j] = true;
    cur++;
    if (i > 0 && world[i-1][j] == '#' && !visited[i-1][j]) dfs(i-1, j);
    if (j > 0 && world[i][j-1] == '#' && !visited[i][j-1]) dfs(i, j-1);
    if (i < H-1 && world[i+1][j] == '#' && !visited[i+1][j]) dfs(i+1, j);
    if (j < W-1 && world[i][j+1] == '#' && !visited[i][j+1]) dfs(i, j+1);
}

int main() {
    int T;
    cin >> T;
    for (int tc = 0; tc < T; tc++) {
        cin >> H >> W;
        for (int i = 0; i < H; i++) cin >> world[i];
        int islands = 0, best = 0;
        for (int i = 0; i < H; i++) {
            for (int j = 0; j < W; j++) {
                if (world[i][j] == '#' && !visited[i][j]) {
                    cur = 0;
                    dfs(i, j);
                    islands++;
                    if (cur > best) best = cur;
                }
            }
        }
        cout << islands << " " << best << endl;
    }
}
