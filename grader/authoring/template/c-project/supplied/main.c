#include <stdio.h>
#include <string.h>

#include "words.h"

int main(void) {
    char line[1000];
    while (fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\n")] = '\0';
        printf("%d\n", count_words(line));
    }
    return 0;
}
