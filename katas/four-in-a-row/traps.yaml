base: base.py
traps:
  - id: missing-diagonal
    title: A diagonal direction is missing
    hint: |
      You miss every line along one kind of diagonal, or along both. One kind falls to the right
      and the other falls to the left. Draw an arrow for each of your directions: is one missing,
      or is it just another one backwards?
    partial: false # Lines that are missed only by an edge are a part of this.
    forms:
      - edit: {"looked_at = True": "looked_at = $each"}
        each: [dr * dc != -1, dr * dc != 1, dr * dc == 0]

  - id: edge-missed
    title: Lines by an edge are missed
    hint: |
      You find lines in the middle of the board, but miss some that touch an edge. Usually a loop
      or a bounds test is out by one. On a board of width 4, in which columns may a line start,
      and which are the first and last columns?
    forms:
      - edit: {"in_range = True": "in_range = not ($each)"}
        each:
          # The loops over first cells stop one short.
          - dr and last_r == h - 1 or dc and max(c, last_c) == w - 1
          - dr and last_r == h - 1 or dc == 1 and last_c == w - 1
          - dr and dc >= 0 and last_r == h - 1 or dc and max(c, last_c) == w - 1
          - dc == -1 and last_c == 0
          - dc == -1 and r == 0
          # The test for being on the board leaves out its rim.
          - min(r, c, last_c) == 0
          - min(last_r, last_c) == 0
          - last_r == h - 1 or max(c, last_c) == w - 1

  - id: wraps-round
    title: Lines wrap round the edge
    hint: |
      You find lines that leave the board at one edge and come back at the other, or crash trying.
      In Python an index of -1 means the last item. Do you check for rows and columns below 0,
      and start counting afresh on each row and column?
    partial: false
    forms:
      - edit: {"r < 0 or c < 0": "$each"}
        each: &below_zero ["False", r < -h or c < -w]
      - edit: {"r < 0 or c < 0": "$each", "(1, -1)]": "(-1, 1)]"}
        each: *below_zero
      - edit: {"r < 0 or c < 0": "$each", "(1, -1)]": "(1, -1), (0, -1), (-1, 0), (-1, -1), (-1, 1)]"}
        each: *below_zero
      # A count is carried from the end of one row or column to the start of the next.
      - edit:
          "r, c = r + dr, c + dc": |-
            r, c = r + dr, c + dc
                    if dr == 0 and c == w:
                        r, c = r + 1, 0
                    if dc == 0 and r == h and $each:
                        r, c = 0, c + 1
        each: ["True", "False"]

  - id: off-the-board
    title: Looking beyond the edge
    hint: |
      Your program crashes when a line of counters runs into the bottom or the right edge. It
      probably reads a cell that does not exist. Make sure that each cell is on the board before
      you look at it, not after.
    partial: false # Any crash is a part of this.
    forms:
      - edit: {"r >= h or c >= w": "$each"}
        each: ["False", r >= h, c >= w]

  - id: gaps
    title: Broken lines count
    hint: |
      You accept four counters in one line even when something stands between them. If you keep a
      count as you go along a line, what should happen to it at an empty cell, and at the other
      player's counter?
    forms:
      - edit: {"elif True": "elif $each"}
        each: [not symbol, symbol != ".", 'symbol in ("", ".")']

  - id: wrong-length
    title: Three are enough, or five are needed
    hint: |
      You accept three in a row, or you ask for five. Count the cells that your loop really looks
      at. Is the first cell one of the four, and is it counted once, twice or not at all?
    partial: false # Nearly any false or missed line is a part of this.
    forms:
      - edit: {"needed = 4": "needed = $each"}
        each: ["3", "5"]
      # The bounds are tested for four cells, but only three are compared.
      - edit: {"needed = 4": "needed = 3 if 0 <= r + 3 * dr < h and 0 <= c + 3 * dc < w else 4"}

  - id: exactly-four
    title: Longer lines do not count
    hint: |
      You find a line of exactly four, but miss a line of five or more. Those count too. Look at
      how you compare the length of a line with 4.
    forms:
      - edit:
          "found.append(p)": "found += [p] * (p not in (at(r - dr, c - dc), at(last_r + dr, last_c + dc)))"

  - id: first-winner
    title: Only one player is reported
    hint: |
      When both players have four in a row, you name just one. Usually the search stops at the
      first line, a later line replaces it, or the test for `both` comes after one that has
      already answered.
    partial: false # A missed line also turns `both` into one player.
    forms:
      - edit: {'"both" if': "$each if"}
        each: ['"X"', '"O"', "found[0]", "found[-1]", '"???"']
