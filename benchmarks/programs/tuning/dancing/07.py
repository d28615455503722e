import sys


def teams(size, piece):
    if size == 1:
        return 1
    if size == 2 and piece == "N":
        return 1
    return {"K": 8, "N": 2, "B": 2, "R": size}[piece]


def main():
    words = sys.stdin.read().split()
    for i in range(0, len(words), 2):
        print(teams(int(words[i]), words[i + 1]))


if __name__ == "__main__":
    main()
