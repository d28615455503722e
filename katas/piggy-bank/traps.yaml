traps:
  - id: shared-money
    title: All banks share their money
    hint: |
      What goes into one bank turns up in another. A global, static or class variable exists only
      once, however many banks there are. Where is the money kept?
    forms:
      - edit:
          "self.cents = 0": "PiggyBank.cents = 0"
          "self.cents += amount": "PiggyBank.cents += amount"
          "self.cents -= amount": "PiggyBank.cents -= amount"

  - id: add-replaces
    title: Only the last coin is kept
    hint: |
      After two calls of `add`, your bank holds only the second amount. What happens to the money
      that was there before?
    forms:
      - edit: {"self.cents += amount": "self.cents = amount"}

  - id: never-taken-out
    title: Spent money stays in the bank
    hint: |
      `spend` says yes, but the total is the same afterwards. If you work out what is left, where do
      you store it, and does that come before the `return`?
    forms:
      - edit: {"self.cents -= amount": "pass"}

  - id: last-cent
    title: The last cent cannot be spent
    hint: |
      `spend` refuses when the bank holds exactly the amount. That is enough. Try your condition by
      hand with two equal numbers.
    forms:
      - edit: {"amount > self.cents": "amount >= self.cents"}

  - id: spends-anyway
    title: Money is taken out even when there is too little
    hint: |
      After `spend` has said no, the total is below zero. A refusal must change nothing. Do you check
      before you take the money out, or after?
    forms:
      - edit: {"return False": "self.cents -= amount\n            return False"}

  - id: negative-need
    title: Less than nothing is needed
    hint: |
      Once the bank holds more than its goal, `still_needed` gives a negative number. What should it
      give then?
    forms:
      - edit: {"max(self.goal - self.cents, 0)": "self.goal - self.cents"}
