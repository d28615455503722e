def explore(sea, seen, r, c):
    island = [(r, c)]
    seen[r][c] = True
    i = 0
    while i < len(island):
        r, c = island[i]
        for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            nr, nc = r + dr, c + dc
            if nr < 0 or nc < 0 or nr >= len(sea) or nc >= len(sea[0]):
                continue
            if sea[nr][nc] == "#" and not seen[nr][nc]:
                seen[nr][nc] = True
                island.append((nr, nc))
        i += 1
    return island

for _ in range(int(input())):
    h, w = map(int, input().split())
    sea = [input() for _ in range(h)]
    seen = [[False] * w for _ in range(h)]
    islands = []
    for r in range(h):
        for c in range(w):
            if sea[r][c] == "#" and not seen[r][c]:
                islands.append(explore(sea, seen, r, c))
    if islands:
        print(len(islands), len(max(islands)))
    else:
        print(0, 0)
