base: base.py
traps:
  - id: overflow
    title: The answer does not fit in 32 bits
    hint: |
      You are right until the answer passes about 2 billion, the most that a 32-bit `int` holds.
      Use a 64-bit type, and use it before you multiply: `int` times `int` is still an `int`,
      wherever you store it. Check how you print it too.
    partial: false
    forms:
      - edit: {"stored = trips": "stored = $each"}
        each:
          - (trips + 2**31) % 2**32 - 2**31
          - trips % 2**32
          - min(trips, 2**31 - 1) # Java's cast from a double.

  - id: plain-recursion
    title: Paths are followed one by one
    hint: |
      You are right on small towns but too slow on large ones. Usually the program follows every
      path, and so works out the same cell's number millions of times. Could it work out each
      cell's number once, and keep it?
    verdict: time-limit

  - id: edge-of-ones
    title: The first row or column is all ones
    hint: |
      You count too many trips when a block stands on the edge of the town. Usually the first row
      and column of the table are filled with 1 beforehand. How many paths reach a cell of the
      top row that lies beyond a block?
    partial: false # A blocked home that is overlooked is a part of this.
    forms:
      - edit: {"pass  #": "ways[r][c] = int(is_open) if $each else ways[r][c]  #"}
        each: [r * c == 0, r == 0, c == 0, "r * c == 0 and (0, 0) not in blocked"]
      - edit: {"pass  #": "ways[r][c] = $each if r * c == 0 else ways[r][c]  #"}
        each: ["1", "int(not blocked & {(0, 0), (h - 1, w - 1)})"]

  - id: blocked-corner
    title: Home or the market is taken to be open
    hint: |
      You find trips when your home or the market is itself blocked. Usually that cell gets its 1
      before anything asks whether it is open. Which of your tests comes first?
    forms:
      - edit: {"= set()": "= {$each}"}
        each: ["(0, 0)", "(h - 1, w - 1)", "(0, 0), (h - 1, w - 1)"]

  - id: blocks-ignored
    title: Blocks make no difference
    hint: |
      Your answer is the one for a town with no blocks. Does your test for `#` look at the town's
      characters, and is it ever true? And does anything overwrite a blocked cell's number
      afterwards?
    partial: false # Overlooking some blocks has other causes.
    forms:
      - edit: {'== "#"}': '== "#" and $each}'}
        each: ["False", "(r, c) in [(0, 0), (h - 1, w - 1)]"]

  - id: shared-rows
    title: All the table's rows are one list
    hint: |
      Your counts are wrong, as if the numbers of one row leaked into the next. In Python,
      `[row] * h` gives the same list `h` times, and so does JavaScript's `fill(row)`. Change one
      cell of a new table, then print the whole table.
    partial: false
    forms:
      - edit: {"[[0] * w for _ in range(h)]": "[[0] * w] * h"}
      # Each cell is cleared before it is added to.
      - edit:
          "[[0] * w for _ in range(h)]": "[[0] * w] * h"
          "if is_open and r == c == 0:": "ways[r][c] = 0\n            if is_open and r == c == 0:"
      # The two neighbours are added to the cell one after the other.
      - edit:
          "[[0] * w for _ in range(h)]": "[[0] * w] * h"
          "ways[r][c] = (ways[r - 1][c] if r else 0) +": "ways[r][c] += (ways[r - 1][c] if r else 0) +"

  - id: way-back
    title: The ways back are miscounted
    hint: |
      You count the paths to the market correctly, but not the round trips. Each way there can be
      followed by any way back, even the same path. List the trips of a town that has three
      paths: how many are there?
    partial: false
    forms:
      - edit: {"paths * paths": "$each"}
        each: [paths, paths + paths, paths * (paths - 1), paths * (paths + 1) // 2, paths ^ 2]

  - id: floating-point
    title: The answer is printed as a floating-point number
    hint: |
      Your answers come out with a decimal point, rounded, or with an exponent, such as 2.3639e+09.
      A power function like `pow` gives a floating-point number even for whole arguments. Keep to
      integers all the way.
    partial: false
    forms:
      - edit: {"print(stored)": "print($each)"}
        each: ['f"{stored:g}"', float(stored), 'f"{stored:f}"']
