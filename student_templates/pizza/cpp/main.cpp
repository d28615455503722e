// Work out how many pizzas to order.

#include <cstdlib>
#include <iostream>
#include <string>

// Asks the question, and returns the whole number that the user types.
int ask(std::string question) {
    int answer = 0;
    std::cout << question;
    if (!(std::cin >> answer)) {
        std::exit(1); // No number was typed.
    }
    return answer;
}

int main() {
    int guests = ask("How many guests? ");
    // TODO: while that number will not do, say so and ask again.

    int each = ask("Slices each? ");

    // TODO: work out these two from `guests` and `each`.
    int pizzas = 0;
    int left_over = 0;

    std::cout << "Pizzas: " << pizzas << '\n';
    std::cout << "Left over: " << left_over << '\n';
}
