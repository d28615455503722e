import sys

data = sys.stdin.read().splitlines()
results = []
for entry in data:
    n = int(entry[0])
    letter = entry[-1]
    table = {
        "K": min(n * n, 4),
        "N": 1 if n <= 2 else 2,
        "B": n,
        "R": n,
    }
    results.append(table[letter])

for r in results:
    print(r)
