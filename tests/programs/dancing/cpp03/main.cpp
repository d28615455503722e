#include <iostream>

int fewest_teams(int size, char piece) {
    if (piece == 'K') {
        return size == 1 ? 1 : 4;
    }
    if (piece == 'N') {
        return size <= 2 ? 1 : 2;
    }
    return size;
}

int main() {
    int size = 0;
    char piece = ' ';
    while (std::cin >> size >> piece) {
        std::cout << fewest_teams(size, piece) << '\n';
    }
    return 0;
}
