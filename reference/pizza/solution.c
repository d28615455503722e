/* Work out how many pizzas to order. */
#include <stdio.h>

#define SLICES 8

int ask(const char *question) {
    int answer = 0;
    printf("%s ", question);
    scanf("%d", &answer);
    return answer;
}

int main(void) {
    int guests = ask("How many guests?");
    while (guests < 1 || guests > 50) {
        printf("That will not work.\n");
        guests = ask("How many guests?");
    }
    int needed = guests * ask("Slices each?");

    int pizzas = needed / SLICES;
    if (needed % SLICES > 0) {
        pizzas++;
    }
    printf("Pizzas: %d\n", pizzas);
    printf("Left over: %d\n", pizzas * SLICES - needed);
    return 0;
}
