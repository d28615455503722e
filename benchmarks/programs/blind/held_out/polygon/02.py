from math import sqrt

def length(p, q):
    return sqrt((q[0] - p[0]) ** 2 + (q[1] - p[1]) ** 2)

def cross(p, q):
    return abs(p[0] * q[1] - q[0] * p[1])

fields = int(input())
for f in range(fields):
    count = int(input())
    posts = [tuple(map(int, input().split())) for k in range(count)]
    a = 0
    fence = 0
    for k in range(count):
        nxt = posts[(k + 1) % count]
        a = a + cross(posts[k], nxt)
        fence = fence + length(posts[k], nxt)
    print(a / 2, fence)
