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
    while (guests < 1 || guests > 50) {
        std::cout << "That will not work." << '\n';
        guests = ask("How many guests? ");
    }

    int each = ask("Slices each? ");

    const int slices_per_pizza = 8;
    int needed = guests * each;
    int pizzas = needed / slices_per_pizza;
    if (needed % slices_per_pizza > 0) {
        pizzas++;
    }
    int left_over = pizzas * slices_per_pizza - needed;

    std::cout << "Pizzas: " << pizzas << '\n';
    std::cout << "Left over: " << left_over << '\n';
}
