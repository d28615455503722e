#include <iostream>
#include <vector>
#include <cmath>
using namespace std;

int main()
{
    int t;
    cin >> t;
    while (t--)
    {
        int n, m;
        cin >> n >> m;
        vector<vector<long long>> d(n + 1, vector<long long>(m + 1, 0));
        d[0][1] = 1;
        for (int i = 1; i <= n; i++)
        {
            for (int j = 1; j <= m; j++)
            {
                char ch;
                cin >> ch;
                if (ch != '#')
                    d[i][j] = d[i - 1][j] + d[i][j - 1];
            }
        }
        cout << pow(d[n][m], 2) << endl;
    }
    return 0;
}
