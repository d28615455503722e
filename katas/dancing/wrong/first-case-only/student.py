"""Answers the first line and never reads the rest of the input."""

s, p = input().split()
s = int(s)
if p == "R" or p == "B":
    print(s)
elif p == "K" and s > 1:
    print(4)
elif p == "N" and s > 2:
    print(2)
else:
    print(1)
