people = int(input("How many guests? "))
if people <= 0 or people > 50:
    print("That will not work.")
    people = int(input("How many guests? "))
slices = people * int(input("Slices each? "))
boxes = (slices + 7) // 8
print("Pizzas:", boxes)
print("Left over:", boxes * 8 - slices)
