import sys

def king(s):
    return 4

def knight(s):
    return 2 if s > 2 else 1

def bishop(s):
    return 2 if s > 1 else 1

def rook(s):
    return s

table = {"K": king, "N": knight, "B": bishop, "R": rook}
tokens = sys.stdin.read().split()
for i in range(0, len(tokens), 2):
    print(table[tokens[i + 1]](int(tokens[i])))
