"""Three small functions on strings."""


def count_vowels(text: str) -> int:
    # TODO: return how many of its letters are vowels.
    return 0


def initials(name: str) -> str:
    # TODO: return the first letter of each word, in capitals.
    return ""


def is_palindrome(word: str) -> bool:
    # TODO: return True if it reads the same backwards.
    return False
