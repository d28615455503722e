traps:
  - id: capital-vowels
    title: Capital vowels are missed
    hint: |
      `count_vowels` counts `a` but not `A`. To a computer those are different characters. Could you
      make the two look alike before you compare them?
    forms:
      - edit: {"in text.lower():": "in text:"}

  - id: each-vowel-once
    title: A repeated vowel counts only once
    hint: |
      For `banana`, `count_vowels` gives 1. That is how many different vowels it has. Does your loop
      go through the vowels, or through the text?
    forms:
      - edit: {"in text.lower():": "in set(text.lower()):"}

  - id: first-initial
    title: The first initial is missed
    hint: |
      `initials` leaves out the first word. If you look for the letter after each space, which word
      has no space before it?
    forms:
      - edit: {"in name.split():": "in name.split()[1:]:"}

  - id: small-initials
    title: Initials are left small
    hint: |
      `initials` gives each letter just as it was typed. They should all be capitals. If you do ask
      for capitals, do you keep the answer, or is it thrown away?
    forms:
      - edit: {"letters.upper()": "letters"}

  - id: palindrome-capitals
    title: A capital spoils a palindrome
    hint: |
      `is_palindrome` says no to `Noon` but yes to `noon`. Here a capital and a small letter count
      as the same. What are you comparing?
    forms:
      - edit: {"small = word.lower()": "small = word"}

  - id: first-pair-only
    title: Only the first and last letters are compared
    hint: |
      `is_palindrome` says yes to any word whose two ends match. One pair that differs is enough
      for a no. How many pairs must match before you can say yes?
    forms:
      - edit: {"small == backwards": "small[:1] == backwards[:1]"}
