#include <cmath>
#include <iostream>
#include <vector>
using namespace std;

int main()
{
    int t;
    cin >> t;
    for (int k = 0; k < t; k++)
    {
        int height, width;
        cin >> height >> width;
        vector<long long> dp(width, 0);
        dp[0] = 1;
        for (int i = 0; i < height; i++)
        {
            for (int j = 0; j < width; j++)
            {
                char c;
                cin >> c;
                if (c == '#')
                    dp[j] = 0;
                else if (j > 0)
                    dp[j] += dp[j - 1];
            }
        }
        cout << pow(dp.back(), 2) << endl;
    }
    return 0;
}
