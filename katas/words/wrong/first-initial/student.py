def count_vowels(s):
    return len([c for c in s if c in "aeiouAEIOU"])


def initials(s):
    out = ""
    for i in range(len(s)):
        if s[i - 1] == " ":
            out = out + s[i].upper()
    return out


def is_palindrome(s):
    s = s.upper()
    for i in range(len(s)):
        if s[i] != s[-1 - i]:
            return False
    return True
