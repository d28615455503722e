// Three small functions on strings.

import java.util.*;

class Main {
    static int countVowels(String text) {
        int count = 0;
        for (char letter : text.toCharArray()) {
            if ("aeiouAEIOU".indexOf(letter) >= 0) {
                count++;
            }
        }
        return count;
    }

    static String initials(String name) {
        int length = name.length();
        String letters = "";
        for (int i = 0; i < length; i++) {
            if (i == 0 || name.charAt(i - 1) == ' ') {
                letters += Character.toUpperCase(name.charAt(i));
            }
        }
        return letters;
    }

    static boolean isPalindrome(String word) {
        int length = word.length();
        for (int i = 0; i < length / 2; i++) {
            char front = Character.toLowerCase(word.charAt(i));
            char back = Character.toLowerCase(word.charAt(length - 1 - i));
            if (front != back) {
                return false;
            }
        }
        return true;
    }
}
