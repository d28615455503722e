#include "words.h"

int count_words(const char *line) {
    // Write your code here.
    return -1;
}
