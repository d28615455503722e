"""A right answer. It supplies outputs, so it must not prompt."""

bill = float(input())
while bill <= 0:
    print("The bill must be positive.")
    bill = float(input())
percent = float(input())
print(f"Total: {bill * (1 + percent / 100):.2f}")
