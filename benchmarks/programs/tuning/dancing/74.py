import sys


def king(n):
    return 4 if n > 1 else 1


def knight(n):
    if n < 3:
        return 1
    return 2


def bishop(n):
    return n


def rook(n):
    return n


def main():
    words = sys.stdin.read().split()
    by_letter = dict(zip("NKBR", (king, knight, bishop, rook)))
    for n, letter in zip(words[::2], words[1::2]):
        print(by_letter[letter](int(n)))


if __name__ == "__main__":
    main()
