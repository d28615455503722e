import sys


class Island:
    def __init__(self, rows):
        self.n = len(rows)
        self.width = 2 * self.n
        self.text = "".join(row.ljust(self.width) for row in rows)

    def bits(self, letter):
        return int("".join("1" if ch == letter else "0" for ch in reversed(self.text)), 2)

    def areas(self, tribe):
        own = self.bits(tribe)
        free = self.bits("*")
        found = []
        for a in range(1, self.n):
            for b in range(self.n - a):
                shifts = [b, a * self.width, (a + b) * self.width + a, b * self.width + a + b]
                for new in range(4):
                    both = -1
                    for i in range(4):
                        both &= (free if i == new else own) >> shifts[i]
                    if both:
                        found.append(a * a + b * b)
        return found


for line in sys.stdin:
    n = int(line)
    if n < 0:
        break
    island = Island([sys.stdin.readline().strip() for _ in range(n)])
    sys.stdin.readline().strip()
    print(max(island.areas("k") + island.areas("d"), default=0))
