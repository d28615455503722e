#include <iostream>

constexpr int fewest_teams(int size, char piece) {
    return piece == 'K' ? (size == 1 ? 1 : 4) : piece == 'N' ? (size <= 2 ? 1 : 2) : size;
}

int main() {
    int size{};
    char piece{};
    while (std::cin >> size >> piece) {
        std::cout << fewest_teams(size, piece) << '\n';
    }
}
