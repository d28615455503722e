import collections

def bfs(b, sr, sc):
    waiting = collections.deque([(sr, sc)])
    visited = [(sr, sc)]
    steps = 0
    while len(waiting) > 0:
        r, c = waiting.popleft()
        steps += 1
        for i in [-2, -1, 1, 2]:
            for j in [-2, -1, 1, 2]:
                if abs(i) + abs(j) != 3:
                    continue
                if r + i < 0 or r + i >= len(b) or c + j < 0 or c + j >= len(b[0]):
                    continue
                if b[r + i][c + j] == "T":
                    return steps
                if b[r + i][c + j] == "." and (r + i, c + j) not in visited:
                    visited.append((r + i, c + j))
                    waiting.append((r + i, c + j))

n = int(input())
for x in range(n):
    h, w = input().split()
    b = []
    for y in range(int(h)):
        b.append(input())
    for y in range(int(h)):
        if b[y].find("S") != -1:
            print(bfs(b, y, b[y].find("S")))
