"""A right program. It vouches for the cases, and traps.yaml edits it to predict mistakes."""

temperatures = [int(word) for word in input().split()]
warmest = temperatures[0]
for temperature in temperatures:
    if temperature > warmest:
        warmest = temperature
print(warmest)
