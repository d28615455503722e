// Work out how many pizzas to order.

#include <stdio.h>
#include <stdlib.h>

// Asks the question, and returns the whole number that the user types.
int ask(const char *question) {
    printf("%s", question);
    fflush(stdout);
    int answer = 0;
    if (scanf("%d", &answer) != 1) {
        exit(1); // No number was typed.
    }
    return answer;
}

int main(void) {
    int guests = ask("How many guests? ");
    while (guests < 1 || guests > 50) {
        printf("That will not work.\n");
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

    printf("Pizzas: %d\n", pizzas);
    printf("Left over: %d\n", left_over);
    return 0;
}
