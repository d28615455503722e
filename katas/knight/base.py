"""A right program for traps.yaml to edit. Each trap has a line of its own, so any two combine."""

Cell = tuple[int, int]

JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def landings(cell: Cell) -> list[Cell]:
    found = []
    for dr, dc in JUMPS:
        r, c = cell[0] + dr, cell[1] + dc
        if r >= height or c >= width:
            continue
        if r < 0 or c < 0:
            continue
        if board[r][c] != "#":
            found.append((r, c))
    return found


def search(start: Cell, without: tuple[Cell, Cell] | None = None) -> list[Cell]:
    """A shortest route to the target that leaves out one move. It is empty if there is none."""
    routes = [[start]]
    seen = {start}
    for route in routes:
        if board[route[-1][0]][route[-1][1]] == "T":
            return route
        for r, c in landings(route[-1]):
            if (r % height, c % width) not in seen and (route[-1], (r, c)) != without:
                seen.add((r % height, c % width))
                routes.append([*route, (r, c)])
    return []


def has_rival(route: list[Cell]) -> bool:
    """Whether another route exists, so that the order of a search matters."""
    return any(search(route[0], (route[n], route[n + 1])) for n in range(len(route) - 1))


def has_fork(route: list[Cell]) -> bool:
    """Whether the knight ever has a choice, so that a search sees cells off the route."""
    return any(set(landings(cell)) - set(route) for cell in route[:-1])


for _ in range(int(input())):
    height, width = map(int, input().split())
    board = [input() for _ in range(height)]
    best = search(divmod("".join(board).index("S"), width))
    answer: object = len(best) - 1
    is_lost = False
    is_miscounted = False
    if not best:
        print(-1)
    else:
        print("???" if is_lost or is_miscounted else answer)
