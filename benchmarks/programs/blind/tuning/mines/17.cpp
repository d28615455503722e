#include <iostream>
#include <cstring>
using namespace std;

int main()
{
    int t;
    cin >> t;
    for (int no = 1; no <= t; no++)
    {
        int h, w;
        cin >> h >> w;
        char a[22][22];
        memset(a, '.', sizeof(a));
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++)
                cin >> a[i][j];
        cout << "Field #" << no << ":" << endl;
        for (int i = 0; i < h; i++)
        {
            for (int j = 0; j < w; j++)
            {
                char digit = '0';
                for (int k = 0; k < 9; k++)
                {
                    int r = i + k / 3 - 1;
                    int c = j + k % 3 - 1;
                    if (r >= 0 && r < h && c >= 0 && c < h && a[r][c] == '*')
                        digit++;
                }
                cout << (a[i][j] == '*' ? '*' : digit);
            }
            cout << endl;
        }
    }
    return 0;
}
