people = int(input("How many guests? "))
while not 1 <= people <= 50:
    print("That will not work.")
    people = int(input("How many guests? "))
slices = people * int(input("Slices each? "))
boxes = slices // 8 + 1
print("Pizzas:", boxes)
print("Left over:", boxes * 8 - slices)
