import sys


def king(s):
    if s < 2:
        return 1
    return 4


def knight(s):
    return 1 if s <= 2 else 2


def bishop(s):
    return s


def rook(s):
    return 2 * s - 1


def main():
    table = dict(zip("KNBR", [king, knight, bishop, rook]))
    out = []
    for text in sys.stdin.readlines():
        words = text.split()
        if len(words) == 2:
            out.append(str(table[words[1]](int(words[0]))))
    print("\n".join(out))


main()
