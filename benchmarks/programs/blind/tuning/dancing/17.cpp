#include <iostream>

int solve(int side, char figure)
{
    if (figure == 'K')
        return 4;
    if (figure == 'N')
    {
        if (side <= 3)
            return 1;
        return 2;
    }
    return side;
}

int main()
{
    int side;
    char figure;
    while (std::cin >> side >> figure)
        std::cout << solve(side, figure) << "\n";
    return 0;
}
