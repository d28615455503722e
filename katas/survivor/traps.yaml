base: base.py
traps:
  - id: axis-only
    title: Only upright squares are found
    hint: |
      You miss every square that is tilted. A side may go any number of rows down and any number
      of columns across. Given one side, how far down and across does the next one go?
    partial: false
    forms:
      - edit: {"if all(others)": "if down * across == 0 and all(others)"}

  - id: only-45
    title: Only upright squares and diamonds are found
    hint: |
      You find upright squares and those turned by 45 degrees, but miss the other angles. A side
      may go, say, 1 down and 2 across. Let the two distances differ.
    partial: false
    forms:
      - edit: {"if all(others)": "if down * across * (down**2 - across**2) == 0 and all(others)"}

  - id: occupied-corner
    title: The new student lands on the other tribe
    hint: |
      You count squares whose fourth corner is taken by the other tribe. The new student needs a
      free cell, and "not one of ours" is not the same as "free".
    forms:
      - edit: {'"*"': '"*" + "kd".replace(tribe, "")'}

  - id: existing-square
    title: A finished square is counted
    hint: |
      You count squares whose four corners already belong to the tribe. The new student must be
      one of the corners, so exactly one corner has to be free.
    forms:
      - edit: {"free = ": "free = tribe + "}

  - id: wrong-tribe
    title: The tribe to move is ignored
    hint: |
      You make squares from students of the wrong tribe. The line after each grid says who moves,
      and it changes from grid to grid. All three old corners must have that letter.
    forms:
      - edit: {"found = areas(grid, tribe)": "found = $each"}
        each:
          - areas(grid, 'k')
          - areas(grid, 'd')
          - areas(grid, 'k') + areas(grid, 'd')
          - areas([row.replace('d', 'k') for row in grid], 'k')
      # One corner is compared with a fixed letter.
      - edit:
          "[tribe] * 4": "$each"
          "cells(grid, tribe)": "cells(grid, ''.join(wanted))"
        each:
          - "[tribe, 'k', tribe, tribe]"
          - "[tribe, tribe, 'k', tribe]"
          - "[tribe, 'k', 'k', tribe]"
          - "[tribe, 'k', tribe, 'k']"

  - id: negative-index
    title: A negative index wraps round the grid
    hint: |
      You find squares that stick out over the top or the left edge. In some languages an index
      of -1 quietly means the last row or column. Check both ends of the range, for every corner.
    forms:
      # Which corners can stray depends on which ones the program starts from.
      - edit: {"0 <= r < len(grid) and 0 <= c": "$each"}
        each:
          - -len(grid) <= r < len(grid) and -len(grid) <= c
          - -len(grid) <= r < len(grid) and 0 <= c
          - 0 <= r < len(grid) and -len(grid) <= c
      - edit:
          "0 <= r < len(grid) and 0 <= c": &wraps -len(grid) <= r < len(grid) and -len(grid) <= c
          "[(a, b, new) for a in ours for b in ours for new in (2, 3)]": "[side for f in cells(grid, free) for o in ours for side in $each]"
        each: ["[(f, o, 0)]", "[(o, f, 1)]", "[(f, o, 0), (o, f, 1)]"]
      # Sides are tried from one corner, so the other three may stray.
      - edit:
          "0 <= r < len(grid) and 0 <= c": *wraps
          "[(a, b, new) for a in ours for b in ours for new in (2, 3)]": "[(a, (r - i, c - j), new) for r, c in ours for i in (0, len(grid)) for j in (0, len(grid)) for $each]"
        each:
          - a in cells(grid, free) for new in [0]
          - a in ours for new in (2, 3)
          - a in ours for new in [2] if abs(r - i - a[0]) + abs(c - j - a[1]) < len(grid)
      # Only the new student's corner strays.
      - edit:
          "0 <= r < len(grid) and 0 <= c": *wraps
          "for new in (2, 3)]": "for new in (2, 3) if min(square(a, b)[5 - new]) >= 0]"
      # The two known corners are opposite each other.
      - edit:
          "0 <= r < len(grid) and 0 <= c": *wraps
          "for a in ours for b in ours for new in (2, 3)]": "for b in ours for $each if (sum(a) + sum(b)) % 2 == 0]"
          "corners = square(a, b)": "corners = square(a, ((a[0] + b[0] + a[1] - b[1]) // 2, (a[1] + b[1] + b[0] - a[0]) // 2))"
        each: ["a in ours for new in (1, 3)", "a in cells(grid, free) for new in [0]"]

  - id: side-not-area
    title: The side instead of the area
    hint: |
      You find the right square but print the wrong number for it: its side, or an area that has
      been through a square root and come out slightly off. The area needs no square root. Keep
      to whole numbers.
    forms:
      - edit: {"math.floor(max(found))": "(lambda side: $each)(math.sqrt(max(found)))"}
        each:
          - side
          - "f'{side:.17g}'"
          - int(side)
          - round(side)
          - side * side
          - "f'{side * side:.17g}'"
          - int(side * side)
          - math.ceil(side * side)
          - int(side) ** 2
          - round(side) ** 2

  - id: no-square
    title: No square should give 0
    hint: |
      Your program goes wrong only on grids where no square can be made. The new student alone
      is then a square of area 0. What does your best area start as, and what happens if you
      never find a better one?
    partial: false # Any square that is not really there is a part of this.
    forms:
      - edit: {"if found else 0": "if found else $each"}
        each: ["-1", "1", None, "max(found)", "'???'"]
      - edit: {"if found else 0": "if found else '???' if $each else 0"}
        each: [students == 0, students < 2, students < 3, students > 0, students > 2]

  - id: first-grid-only
    title: Only the first grid is answered
    hint: |
      You print the answer for the first grid and then stop. The input holds several grids, so
      keep reading until the size is -1.
    partial: false
    forms:
      - edit: {"    size = int(input())": "    size = -1"}

  - id: too-slow
    title: Right answers, but too slow
    hint: |
      Your answers are right on small grids, but large ones run out of time. Two corners already
      fix the other two, so there is no need to search for them. Then skip squares that cannot
      beat your best. In Python, a row kept as a bit mask lets you test all its columns at once.
    verdict: time-limit
