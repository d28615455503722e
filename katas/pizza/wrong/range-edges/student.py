people = int(input("How many guests? "))
while people not in range(1, 50):
    print("That will not work.")
    people = int(input("How many guests? "))
slices = people * int(input("Slices each? "))
boxes = (slices + 7) // 8
print("Pizzas:", boxes)
print("Left over:", boxes * 8 - slices)
