// Three small functions on strings.

#include <cctype>
#include <string>

int countVowels(std::string text) {
    int count = 0;
    std::string vowels = "aeiouAEIOU";
    for (char letter : text) {
        if (vowels.find(letter) != std::string::npos) {
            count++;
        }
    }
    return count;
}

std::string initials(std::string name) {
    int length = name.size();
    std::string letters;
    for (int i = 0; i < length; i++) {
        if (i == 0 || name[i - 1] == ' ') {
            letters += std::toupper(name[i]);
        }
    }
    return letters;
}

bool isPalindrome(std::string word) {
    int length = word.size();
    for (int i = 0; i < length / 2; i++) {
        if (std::tolower(word[i]) != std::tolower(word[length - 1 - i])) {
            return false;
        }
    }
    return true;
}
