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
    // TODO: while that number will not do, say so and ask again.

    int each = ask("Slices each? ");

    // TODO: work out these two from `guests` and `each`.
    int pizzas = 0;
    int left_over = 0;

    printf("Pizzas: %d\n", pizzas);
    printf("Left over: %d\n", left_over);
    return 0;
}
