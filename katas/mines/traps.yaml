base: base.py
traps:
  - id: wraps-around
    title: The field wraps round
    hint: |
      A mine on one edge is counted by cells on the opposite edge. In Python and some other
      languages, index -1 is no error: it means the last item. What does your program do with a
      neighbour above the first row, or left of the first column?
    forms:
      - edit: {"r < 0 or c < 0": "$each"}
        each: ["False", r < 0, c < 0]
      # Each mine adds 1 to its neighbours, so the wrap goes the other way.
      - edit: {"row + dr, column + dc": "$each"}
        each: ["(row + dr) % height if dr > 0 else row + dr, (column + dc) % width if dc > 0 else column + dc"]

  - id: past-the-edge
    title: Looking past the last row or column
    hint: |
      Your program crashes when it works on a cell in the last row or the last column. Some of
      the places around such a cell are not in the field. Counting from 0, what is the last row
      of a field of height `h`? Check a place before you look at it.
    partial: false # A crash has many causes.
    forms:
      - edit: {"r >= height or c >= width": "$each"}
        each: ["False", r >= height, c >= width]
      # Each mine adds 1 to its neighbours.
      - edit: {'line += "*"': 'line += "*"; field[row + 1][column + 1]'}

  - id: edge-ignored
    title: The edge of the field is left out
    hint: |
      Your counts are too low along an edge of the field, or next to it. This usually comes from
      a check or a loop that is off by one. Row 0 and column 0 are in the field, and so are row
      `h - 1` and column `w - 1`. Do you let all four in?
    partial: false # Nearly any missed mine on a small field is a part of this.
    forms:
      - edit: {'field[r][c] == "*"': 'field[r][c] == "*" and $each'}
        each:
          - r > 0 and c > 0
          - r < height - 1 and c < width - 1
          - (r > 0 or dr == 0) and (c > 0 or dc == 0)
          - r > 0
          - c > 0
          - row > 0 and column > 0
          - 0 < row < height - 1 and 0 < column < width - 1

  - id: no-diagonals
    title: Diagonal neighbours are not counted
    hint: |
      You count the mines above, below, left and right of a cell, but not those that touch it by
      a corner. A cell in the middle of the field has eight neighbours. How many do you look at?
    partial: false # One corner alone is `missing-neighbour`.
    forms:
      - edit: {"abs(dc) <= 2": "abs(dc) <= 1"}

  - id: short-range
    title: The loop over the neighbours stops early
    hint: |
      You miss the mines below a cell, or to its right, or both. A loop over the neighbours
      usually stops one step too soon: `range` leaves out its end, and so does `<`. Print the
      rows and columns that you visit for one cell.
    partial: false
    forms:
      - edit: {"max(dr, dc) <= 1": "$each < 1"}
        each: ["max(dr, dc)", dr, dc]

  - id: missing-neighbour
    title: One of the eight neighbours is missed
    hint: |
      You count mines in seven directions, but never in the eighth. If you wrote out the eight
      neighbours one by one, one is missing or has a wrong sign. Draw a 3 x 3 square, and tick
      off each neighbour as you find it in your code.
    partial: false
    forms:
      - edit: {"(2, 2)": "($each)"}
        each: ["-1, -1", "-1, 0", "-1, 1", "0, -1", "0, 1", "1, -1", "1, 0", "1, 1"]

  - id: stops-at-one
    title: Counting stops at the first mine
    hint: |
      Your map never shows more than 1, even beside several mines. Does an `elif` or `else if`, a
      `break` or a `return` skip the other neighbours once one mine is found? Or do you set the
      count to 1 where you meant to add 1?
    partial: false
    forms:
      - edit: {"found += 1": "found = 1"}

  - id: count-not-reset
    title: The count carries on from cell to cell
    hint: |
      Your numbers keep growing along a row: each includes the mines counted for the cells
      before it. Every cell needs a fresh count. Where do you set yours to 0, and how often does
      that line run?
    forms:
      - edit: {"count = 0  # For each cell.": "count = 0 if $each else count"}
        each: ["False", column == 0]

  - id: mines-overwritten
    title: Mines are replaced by numbers
    hint: |
      Your map shows something else where the field has a mine. Only empty cells get a count, and a mine
      stays `*`. Look at what the cell itself holds before you choose what to print.
    partial: false
    forms:
      - edit: {'if field[row][column] != ".":': "if False:"}
      # Each mine adds 1 to the character in every cell round it.
      - edit: {'line += "*"': 'line += chr(ord("*") + mines_near(field, row, column) - 1)'}
      - edit: {'if field[row][column] != ".":': "count -= field[row][column] == '*'\n            if False:"}
