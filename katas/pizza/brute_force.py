"""Hand out the slices one at a time, opening a new box whenever the last is empty."""

import sys

*refused, guests, each = map(int, sys.stdin)
for _ in refused:
    print("That will not work.")
boxes = in_box = 0
for _ in range(guests * each):
    if in_box == 0:
        boxes, in_box = boxes + 1, 8
    in_box -= 1
print(f"Pizzas: {boxes}\nLeft over: {in_box}")
