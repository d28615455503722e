def next_state(is_alive, n):
    if is_alive:
        if n == 2 or 3:
            return "#"
        return "."
    if n == 3:
        return "#"
    return "."


def main():
    grids = int(input())
    for _ in range(grids):
        height, width = (int(v) for v in input().split())
        living = set()
        for y in range(height):
            for x, symbol in enumerate(input()):
                if symbol == "#":
                    living.add((x, y))
        for y in range(height):
            for x in range(width):
                around = {(x + a, y + b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b}
                print(next_state((x, y) in living, len(around & living)), end="")
            print()


main()
