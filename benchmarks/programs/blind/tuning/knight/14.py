from collections import deque


def bfs(maze, sr, sc, depth={}):
    line = deque()
    line.append((sr, sc))
    depth[(sr, sc)] = 0
    while line:
        row, col = line.popleft()
        if maze[row][col] == 'T':
            return depth[(row, col)]
        for up, side in zip([1, 1, -1, -1, 2, 2, -2, -2], [2, -2, 2, -2, 1, -1, 1, -1]):
            r2 = row + up
            c2 = col + side
            if r2 < 0 or r2 > len(maze) or c2 < 0 or c2 >= len(maze[0]):
                continue
            if maze[r2][c2] == '#' or (r2, c2) in depth:
                continue
            depth[(r2, c2)] = depth[(row, col)] + 1
            line.append((r2, c2))
    return -1


def main():
    for _ in range(int(input())):
        h, w = map(int, input().split())
        maze = [input() for _ in range(h)]
        sr, sc = divmod(''.join(maze).index('S'), w)
        print(bfs(maze, sr, sc))


main()
