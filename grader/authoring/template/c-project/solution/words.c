#include "words.h"

int count_words(const char *line) {
    int count = 0;
    for (int i = 0; line[i] != '\0'; i++) {
        if (line[i] != ' ' && (i == 0 || line[i - 1] == ' ')) {
            count++;
        }
    }
    return count;
}
