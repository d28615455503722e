#include <iostream>

int main() {
    int number, total = 0;
    std::cin >> number;
    while (number >= 0) {
        total += number % 10;
        number /= 10;
    }
    std::cout << total << "\n";
}
