import sys

small = {
    'K': [1, 1, 2],
    'N': [1, 1, 2],
    'B': [1, 2, 4],
    'R': [1, 2, 3],
}

cases = [x.split() for x in sys.stdin.readlines() if x.strip()]
for case in cases:
    side = int(case[0])
    figure = case[1]
    if side <= 3:
        result = small[figure][side - 1]
    elif figure == 'R':
        result = side
    elif figure == 'B':
        result = 2 * (side - 1)
    else:
        result = small[figure][-1]
    print(result)
