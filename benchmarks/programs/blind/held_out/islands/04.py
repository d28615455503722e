from collections import deque


def flood(world, start):
    q = deque([start])
    world[start[0]][start[1]] = "o"
    cells = 0
    while q:
        row, col = q.popleft()
        cells += 1
        for a in range(-1, 2):
            for b in range(-1, 2):
                r = row + a
                c = col + b
                if r in range(len(world)) and c in range(len(world[0])) and world[r][c] == "#":
                    world[r][c] = "o"
                    q.append((r, c))
    return cells


def main():
    largest = 0
    for _ in range(int(input())):
        h, w = map(int, input().split())
        world = [list(input().strip()) for _ in range(h)]
        count = 0
        for row in range(h):
            for col in range(w):
                if world[row][col] == "#":
                    count += 1
                    largest = max(largest, flood(world, (row, col)))
        print(f"{count} {largest}")


main()
