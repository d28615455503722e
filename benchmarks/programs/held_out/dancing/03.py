import sys

RULES = {
    "K": lambda n: min(n, 3) ** 2,
    "N": lambda n: 2 if n > 2 else 1,
    "B": lambda n: n,
    "R": lambda n: n,
}

tokens = sys.stdin.read().split()
for n, piece in zip(tokens[::2], tokens[1::2]):
    print(RULES[piece](int(n)))
