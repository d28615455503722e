base: base.py
traps:
  - id: in-place
    title: The grid changes while it is being read
    hint: |
      Your later cells count neighbours that have already taken their step. Read from the old
      grid and write to a separate one. If you think you do, check the copy: `new = old` copies
      nothing, and a copy of the outer list or array still shares its rows.
    forms:
      - edit: {"new[row][column] = cell": "new[row][column] = old[row][column] = cell"}
      # Column by column.
      - edit:
          "for row in range(h):": "for column in range(w):"
          "for column in range(w):": "for row in range(h):"
          "new[row][column] = cell": "new[row][column] = old[row][column] = cell"
      # Each row is a string, replaced when it is finished.
      - edit: {"[column] = cell": "[column] = cell\n        old[row] = new[row]"}

  - id: shared-rows
    title: Every new row is the same list
    hint: |
      All the rows that you print for a grid are the same. They are usually one list under many
      names: `[row] * h` in Python and `fill(row)` in JavaScript repeat a row without copying it.
      Each row of the new grid needs a list of its own.
    partial: false
    forms:
      - edit: {'[["."] * w for _ in range(h)]': '[["."] * w] * h'}
      # Only the live cells are written.
      - edit:
          '[["."] * w for _ in range(h)]': '[["."] * w] * h'
          'if lives else "."': "if lives else new[row][column]"

  - id: counts-itself
    title: A cell is its own neighbour
    hint: |
      Your cells behave as if their count were off by one. Two loops over a 3 x 3 block visit
      nine cells, and the middle one is no neighbour. Do you leave it out? If you take 1 off
      afterwards, is that right for a dead cell too?
    partial: false
    forms:
      - edit: {"= live_neighbours(old, row, column)": "= live_neighbours(old, row, column) + $each"}
        each: [alive, alive - 1]

  - id: some-neighbours
    title: Only some of the neighbours are counted
    hint: |
      You count only the corners around a cell, only its sides, or nothing below or to its right.
      Print the places that you visit for one cell: there should be eight. Check where your loops
      end, and the `and` or `or` that skips the cell itself.
    partial: false
    forms:
      - edit: {"dr != 0 or dc != 0": "$each"}
        each:
          - dr != 0 and dc != 0
          - abs(dr) + abs(dc) == 1
          - (dr or dc) and dr < 1 and dc < 1

  - id: wraps-around
    title: The grid wraps round
    hint: |
      Cells on one edge count live cells on the opposite edge, but this grid does not wrap round.
      In Python, index -1 is no error: it means the last item. A `%` wraps too. What do you do
      with a neighbour that is outside the grid?
    forms:
      - edit: {"r < 0 or c < 0": "$each"}
        each: ["False", r < 0, c < 0]
      - edit: {"row + dr, column + dc": "(row + dr) % len(old), (column + dc) % len(old[0])"}

  - id: edge-ignored
    title: The edge of the grid is left out
    hint: |
      Your cells go wrong only along an edge of the grid, or next to it. Cells on an edge count as
      neighbours, and take their step like any other. Do your loops and checks let in row 0,
      column 0, and the last row and column?
    partial: false # Nearly any error on a small grid is at an edge.
    forms:
      - edit: {'old[r][c] == "#"': 'old[r][c] == "#" and $each'}
        each:
          - r > 0 and c > 0
          - (r > 0 or dr == 0) and (c > 0 or dc == 0)
          - r < len(old) - 1 and c < len(old[0]) - 1
          # A slice that starts at -1 is empty.
          - column > 0
          - row > 0
          - row > 0 and column > 0
      - edit: {'cell = "#"': 'cell = $each if row in (0, h - 1) or column in (0, w - 1) else "#"'}
        each: ['"."', "old[row][column]"]

  - id: survivors-die
    title: Cells that should survive die
    hint: |
      A live cell with 2 live neighbours, or with 3, dies in your grid, but it should survive.
      Check the numbers in that rule. If your new grid starts all dead, do you also write the
      cells that do not change?
    partial: false
    forms:
      - edit: {"count < 2": "$each"}
        each: [count <= 2, "True", count < 2 or count == 3]

  - id: never-dies
    title: Lonely or crowded cells live on
    hint: |
      Live cells stay alive in your grid with too few live neighbours, or too many. Try your
      condition by hand on 1 and on 4. In Python `n == 2 or 3` is always true, and no number is
      both below 2 and above 3.
    partial: false
    forms:
      - edit: {"(lonely or crowded)": "($each)"}
        each: ["False", lonely, crowded, lonely or count > 4, count == 1 or crowded]

  - id: wrong-births
    title: Cells are born without exactly three neighbours
    hint: |
      Dead cells come alive in your grid with 2 live neighbours, or with more than 3. A dead cell
      has a different rule from a live one. If one condition covers both, remember that `and`
      binds more tightly than `or`.
    partial: false
    forms:
      - edit: {"count == 3": "$each"}
        each: ["count in (2, 3)", count >= 3]
