import sys

RULES = {
    "K": lambda n: min(n, 2) ** 2,
    "N": lambda n: 2,
    "B": lambda n: max(1, 2 * n - 2),
    "R": lambda n: n,
}

tokens = sys.stdin.read().split()
for n, piece in zip(tokens[::2], tokens[1::2]):
    print(RULES[piece](int(n)))
