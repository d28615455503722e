"""Three small functions on strings."""


def count_vowels(text: str) -> int:
    count = 0
    for letter in text.lower():
        if letter in "aeiou":
            count += 1
    return count


def initials(name: str) -> str:
    letters = ""
    for word in name.split():
        letters += word[0]
    return letters.upper()


def is_palindrome(word: str) -> bool:
    small = word.lower()
    backwards = ""
    for letter in small:
        backwards = letter + backwards
    return small == backwards
