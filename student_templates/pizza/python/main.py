"""Work out how many pizzas to order."""

guests = int(input("How many guests? "))
# TODO: while that number will not do, say so and ask again.

each = int(input("Slices each? "))

# TODO: work out these two from `guests` and `each`.
pizzas = 0
left_over = 0

print("Pizzas:", pizzas)
print("Left over:", left_over)
