#include <iostream>
#include <vector>
#include <cmath>
using namespace std;

struct Post {
    double x, y;
};

int main() {
    int t;
    cin >> t;
    for (int c = 0; c < t; c++) {
        int n;
        cin >> n;
        vector<Post> posts(n);
        for (auto &p : posts) cin >> p.x >> p.y;
        double area = 0, fence = 0;
        for (int i = 0; i < n; i++) {
            Post a = posts[i];
            Post b = (i == n - 1) ? posts[0] : posts[i + 1];
            area += a.x * b.y - b.x * a.y;
            fence += sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
        }
        area = area / 2;
        cout << area << " " << fence << "\n";
    }
    return 0;
}
