traps:
  - id: starts-at-zero
    title: The warmest is never below zero
    hint: |
      When every reading is below zero, `warmest` gives 0, which is not one of them. What is your
      best so far before you have looked at any reading?
    forms:
      - edit: {"best = readings[0]": "best = 0"}

  - id: misses-last
    title: The last reading is missed
    hint: |
      `warmest` goes wrong when the last day is the warmest. Count how many times your loop runs
      for a list of three.
    forms:
      - edit: {"readings:\n        if reading > best": "readings[:-1]:\n        if reading > best"}

  - id: whole-division
    title: The average loses its fraction
    hint: |
      `average` always gives a whole number, such as 3 for 3.5. In many languages, dividing one
      whole number by another drops what is after the point, and so does Python's `//`.
    forms:
      - edit: {"total / len(readings)": "$each"}
        each: ["total // len(readings)", "int(total / len(readings))"]

  - id: counts-the-limit
    title: A reading at the limit is counted
    hint: |
      `count_above` also counts the readings that equal the limit. Is 5 higher than 5?
    forms:
      - edit: {"reading > limit": "reading >= limit"}

  - id: returns-early
    title: The counting stops too soon
    hint: |
      `count_above` never gives more than 1. A `return` ends the whole function at once, even inside
      a loop. Where does yours stand?
    forms:
      - edit: {"count += 1": "return 1"}
      - edit: {"count += 1": "count += 1\n        return count"}

  - id: changes-backwards
    title: Rises and falls are swapped
    hint: |
      Your changes have the right sizes but the wrong signs. From 3 degrees to 8 is a rise of 5.
      Which day do you take away from which?
    forms:
      - edit: {"readings[day] - readings[day - 1]": "readings[day - 1] - readings[day]"}
