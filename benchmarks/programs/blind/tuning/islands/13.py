from collections import deque


def solve():
    h, w = map(int, input().split())
    grid = [input() for _ in range(h)]
    visited = [[False] * w] * h
    count = best = 0
    for sr in range(h):
        for sc in range(w):
            if grid[sr][sc] == "." or visited[sr][sc]:
                continue
            count += 1
            visited[sr][sc] = True
            q = deque([(sr, sc)])
            area = 0
            while q:
                r, c = q.popleft()
                area += 1
                for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                    nr, nc = r + dr, c + dc
                    if not (0 <= nr < h and 0 <= nc < w):
                        continue
                    if grid[nr][nc] == "#" and not visited[nr][nc]:
                        visited[nr][nc] = True
                        q.append((nr, nc))
            best = max(best, area)
    print(count, best)


if __name__ == "__main__":
    for _ in range(int(input())):
        solve()
