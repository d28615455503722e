"""Answers the bishop with the most bishops that can stand in peace, 2S - 2."""

import sys

words = sys.stdin.read().split()
for i in range(0, len(words), 2):
    n = int(words[i])
    piece = words[i + 1]
    if n == 1 or (n == 2 and piece == "N"):
        print(1)
    else:
        answers = {"K": 4, "N": 2, "B": 2 * n - 2, "R": n}
        print(answers[piece])
