def count_vowels(s):
    return len([v for v in "aeiou" if v in s.lower()])


def initials(s):
    out = ""
    for i in range(len(s)):
        if i == 0 or s[i - 1] == " ":
            out = out + s[i].upper()
    return out


def is_palindrome(s):
    s = s.upper()
    for i in range(len(s)):
        if s[i] != s[-1 - i]:
            return False
    return True
