#include <cmath>
#include <iostream>
#include <vector>
using namespace std;

struct Point {
    double x;
    double y;
};

void doField() {
    int n;
    cin >> n;
    vector<Point> v(n);
    for (Point &p : v) cin >> p.x >> p.y;
    v.push_back(v[0]);
    double twice = 0, around = 0;
    for (int i = 1; i <= n; i++) {
        Point a = v[i - 1], b = v[i];
        twice += a.x * b.y - b.x * a.y;
        around += sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
    }
    cout << fabs(twice) / 2 << " " << around << endl;
}

int main() {
    int t;
    cin >> t;
    for (int i = 0; i < t; i++) doField();
}
