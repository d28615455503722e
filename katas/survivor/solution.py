"""Find the largest square that one more student can complete.

A square whose side goes `down` rows and `across` columns fits in an upright box. Counted from the
top left of that box, with span = down + across, its corners are at these (row, column) places:

    (0, down)    (down, span)    (span, across)    (across, 0)

Each row of the grid is kept as a bit mask: a number whose bit c tells about column c. One `&` then
tests a box in every column at once, which is what makes this quick enough in Python.
"""

Grid = list[str]


def row_masks(grid: Grid, wanted: str) -> list[int]:
    return [sum(1 << column for column, cell in enumerate(row) if cell == wanted) for row in grid]


def corner_masks(masks: list[int], top: int, down: int, across: int) -> list[int]:
    """A mask for each corner, in which bit c is about the box whose left edge is column c."""
    span = down + across
    return [
        masks[top] >> down,
        masks[top + down] >> span,
        masks[top + span] >> across,
        masks[top + across],
    ]


def one_corner_to_fill(ours: list[int], free: list[int]) -> bool:
    a, b, c, d = ours
    free_a, free_b, free_c, free_d = free
    return bool(
        free_a & b & c & d or a & free_b & c & d or a & b & free_c & d or a & b & c & free_d
    )


def can_complete(ours: list[int], free: list[int], down: int, across: int) -> bool:
    for top in range(len(ours) - down - across):
        our_corners = corner_masks(ours, top, down, across)
        free_corners = corner_masks(free, top, down, across)
        if one_corner_to_fill(our_corners, free_corners):
            return True
    return False


def largest_area(grid: Grid, tribe: str) -> int:
    size = len(grid)
    ours = row_masks(grid, tribe)
    free = row_masks(grid, "*")
    best = 0
    for down in range(size):
        for across in range(1, size - down):
            area = down * down + across * across
            if area > best and can_complete(ours, free, down, across):
                best = area
    return best


def main() -> None:
    size = int(input())
    while size != -1:
        grid = [input().strip() for _ in range(size)]
        tribe = input().strip()
        print(largest_area(grid, tribe))
        size = int(input())


if __name__ == "__main__":
    main()
