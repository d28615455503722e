people = int(input("How many guests? "))
while not 1 <= people <= 50:
    print("That will not work.")
    people = int(input("How many guests? "))
slices = people * int(input("Slices each? "))
boxes = (slices + 7) // 8
print("Pizzas:", boxes)
print("Left over:", 8 - slices % 8)
