"""Work out how many pizzas to order."""

SLICES = 8

guests = int(input())
while guests < 1 or guests > 50:
    print("That will not work.")
    guests = int(input())
each = int(input())

needed = guests * each
pizzas = needed // SLICES
if needed % SLICES > 0:
    pizzas += 1
left_over = pizzas * SLICES - needed

print("Pizzas:", pizzas)
print("Left over:", left_over)
