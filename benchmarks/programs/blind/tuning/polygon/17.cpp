#include <cmath>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int fields;
    cin >> fields;
    for (int f = 0; f < fields; f++) {
        int n;
        cin >> n;
        vector<pair<int, int>> v(n);
        for (auto& post : v) cin >> post.first >> post.second;
        double area = 0, fence = 0;
        pair<int, int> prev = v.back();
        for (auto cur : v) {
            area += prev.first * cur.second - cur.first * prev.second;
            fence += hypot(cur.first - prev.first, cur.second - prev.second);
            prev = cur;
        }
        if (area < 0) area = -area;
        cout << area / 2 << " " << fence << endl;
    }
    return 0;
}
