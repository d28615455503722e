from collections import deque

moves = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]

def find(board, letter):
    for i in range(len(board)):
        for j in range(len(board[i])):
            if board[i][j] == letter:
                return i, j

def allowed(board, i, j):
    if i >= len(board) or j >= len(board[0]):
        return False
    return board[i][j] != "#"

def fewest(board):
    start = find(board, "S")
    goal = find(board, "T")
    distance = {start: 0}
    q = deque([start])
    while q:
        here = q.popleft()
        if here == goal:
            return distance[here]
        for m in moves:
            there = (here[0] + m[0], here[1] + m[1])
            if there not in distance and allowed(board, there[0], there[1]):
                distance[there] = distance[here] + 1
                q.append(there)
    return -1

for test in range(int(input())):
    h, w = map(int, input().split())
    print(fewest([input() for _ in range(h)]))
