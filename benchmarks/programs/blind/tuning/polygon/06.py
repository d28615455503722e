import math

num_fields = int(input())
fence_length = 0.0

for k in range(num_fields):
    num_posts = int(input())
    first_x, first_y = map(int, input().split())
    old_x, old_y = first_x, first_y
    shoelace = 0
    for m in range(num_posts):
        if m == num_posts - 1:
            new_x, new_y = first_x, first_y
        else:
            new_x, new_y = map(int, input().split())
        fence_length += math.dist((old_x, old_y), (new_x, new_y))
        shoelace += old_x * new_y - new_x * old_y
        old_x, old_y = new_x, new_y
    print("%.6f %.6f" % (0.5 * abs(shoelace), fence_length))
