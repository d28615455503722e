from itertools import combinations


def area_of(points):
    d = sorted((p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2 for p, q in combinations(points, 2))
    if d[0] == d[3] and d[4] == d[5] == 2 * d[0]:
        return d[0]
    return 0


n = int(input())
while n != -1:
    places = {'k': [], 'd': [], '*': []}
    for i in range(n):
        for j, ch in enumerate(input().strip()):
            places[ch].append((i, j))
    tribe = input().strip()
    largest = 0
    for spot in places['*']:
        for three in combinations(places[tribe], 3):
            largest = max(largest, area_of(three + (spot,)))
    print(largest)
    n = int(input())
