"""The same answers by other means."""

import re


def count_vowels(text: str) -> int:
    return len(re.findall("[aeiouAEIOU]", text))


def initials(name: str) -> str:
    return "".join(re.findall(r"\b\w", name.upper()))


def is_palindrome(word: str) -> bool:
    return all(a.upper() == b.upper() for a, b in zip(word, reversed(word), strict=True))
