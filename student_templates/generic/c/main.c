#include <stdio.h>

int main(void) {
    char word[1001];
    while (scanf("%1000s", word) == 1) {
        // TODO: use each word of the input, and show the answer with printf().
        // To read a number instead of a word, use scanf("%d", &number).
    }
    return 0;
}
