def distance(p, q):
    dx = q["x"] - p["x"]
    dy = q["y"] - p["y"]
    return (dx * dx + dy * dy) ** 1 / 2


def cross_term(p, q):
    return p["x"] * q["y"] - q["x"] * p["y"]


def do_field():
    ring = []
    for _ in range(int(input())):
        a, b = input().split()
        ring.append({"x": float(a), "y": float(b)})
    crosses = [cross_term(ring[i - 1], ring[i]) for i in range(len(ring))]
    sides = [distance(ring[i - 1], ring[i]) for i in range(len(ring))]
    print("{:.6f} {:.6f}".format(0.5 * abs(sum(crosses)), sum(sides)))


for _ in range(int(input())):
    do_field()
