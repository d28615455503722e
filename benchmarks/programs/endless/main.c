#include <stdio.h>

int main(void) {
    int number, total = 0;
    scanf("%d", &number);
    while (number >= 0) {
        total += number % 10;
        number /= 10;
    }
    printf("%d\n", total);
}
