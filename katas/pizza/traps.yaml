traps:
  - id: rounds-down
    title: Some guests go hungry
    hint: |
      You order too few pizzas when the slices do not fill the last one. Nine slices need two
      pizzas. What does your division do with the part that is left?
    forms:
      - edit: {"pizzas += 1": "pass"}
      - edit: {"pizzas += 1": "pass", "pizzas * SLICES - needed": "needed % SLICES"}
      - edit: {"needed % SLICES > 0": "round(needed / SLICES) > pizzas"}

  - id: always-one-more
    title: A pizza too many
    hint: |
      When the slices fill the pizzas exactly, you order one more that nobody eats. When is the
      extra pizza really needed?
    forms:
      - edit: {"needed % SLICES > 0": "True"}

  - id: eaten-not-left
    title: The slices eaten are given as left over
    hint: |
      Your `Left over` is the number of slices eaten from the last pizza. Of 9 slices, one comes
      from the second pizza. How many of its slices stay in the box?
    forms:
      - edit: {"pizzas * SLICES - needed": "needed % SLICES"}

  - id: whole-pizza-left
    title: A whole pizza is left over
    hint: |
      When the slices fill the pizzas exactly, you say that 8 are left over. Try your formula by
      hand with 4 guests who eat 2 slices each.
    forms:
      - edit: {"pizzas * SLICES - needed": "SLICES - needed % SLICES"}

  - id: asks-once
    title: It asks again only once
    hint: |
      After one number that will not do, you accept the next whatever it is. The user may be wrong
      many times. Which statement repeats for as long as its condition holds?
    forms:
      - edit: {"while guests": "if guests"}

  - id: range-edges
    title: An end of the range is wrong
    hint: |
      You go wrong with 0, 1, 50 or 51 guests. Both 1 and 50 will do, and 0 and 51 will not. Try
      each of the four in your condition by hand.
    forms:
      - edit: {"guests < 1": "guests < 0"}
      - edit: {"guests > 50": "$each"}
        each: [guests >= 50, guests > 51]
