def check(b, h, w, who):
    for y in range(h):
        for x in range(w):
            for dy, dx in ((0, 1), (1, 0), (1, 1), (-1, 1)):
                count = 0
                yy = y
                xx = x
                while yy >= 0 and yy < h and xx < w:
                    if b[yy][xx] == who:
                        count = count + 1
                    elif b[yy][xx] != '.':
                        count = 0
                    if count == 4:
                        return True
                    yy = yy + dy
                    xx = xx + dx
    return False

t = int(input())
for i in range(t):
    h, w = map(int, input().split())
    b = []
    for j in range(h):
        b.append(input())
    if check(b, h, w, 'X') and check(b, h, w, 'O'):
        print('both')
    elif check(b, h, w, 'X'):
        print('X')
    elif check(b, h, w, 'O'):
        print('O')
    else:
        print('nobody')
