// Three small functions on strings.

#include <ctype.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

int count_vowels(char *text) {
    int count = 0;
    for (int i = 0; text[i] != '\0'; i++) {
        if (strchr("aeiouAEIOU", text[i]) != NULL) {
            count++;
        }
    }
    return count;
}

// Return a string from malloc: one in a local array ends with the function.
char *initials(char *name) {
    int length = strlen(name);
    char *letters = malloc(length + 1);
    int count = 0;
    for (int i = 0; i < length; i++) {
        if (i == 0 || name[i - 1] == ' ') {
            letters[count++] = toupper(name[i]);
        }
    }
    letters[count] = '\0';
    return letters;
}

bool is_palindrome(char *word) {
    int length = strlen(word);
    for (int i = 0; i < length / 2; i++) {
        if (tolower(word[i]) != tolower(word[length - 1 - i])) {
            return false;
        }
    }
    return true;
}
