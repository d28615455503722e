base: base.py
traps:
  - id: walks-back
    title: The last row or column is walked twice
    hint: |
      When only one row or one column is left, you walk along it and then back, so numbers are
      repeated at the end. Your bounds change in the middle of a lap. Is anything still left
      when you start on its third and fourth sides?
    partial: false # Other mistakes also show only in the last lap.
    forms:
      - edit: {"top < bottom, left < right": "$each"}
        each: ["True, True", "True, left < right", "top < bottom, True"]
      # Each side leaves its last cell to the next side.
      - edit: {"top < bottom, left < right": "True, True; west = west if top < bottom else west[:-1]"}

  - id: middle-missing
    title: The middle is left out
    hint: |
      Your spiral stops too soon when a single row, column or cell is left in the middle. Check
      the condition or the count that ends your loop. When two opposite bounds are equal, how
      many rows or columns are still to be visited?
    partial: false
    forms:
      - edit: {"top <= bottom and left <= right": "$each"}
        each:
          - top < bottom and left < right
          - top < bottom and left <= right
          - top <= bottom and left < right
          - top <= bottom and left <= right and (top, left) != (bottom, right)

  - id: runs-on
    title: The spiral goes on when nothing is left
    hint: |
      Your squares are right, but on a wide or a tall grid you print extra numbers or crash. The
      spiral is over as soon as the rows run out, or the columns do. Does your loop look at both,
      and stop when either is used up?
    partial: false
    forms:
      - edit: {"top <= bottom and left <= right": "$each"}
        each: &one_bound [top <= bottom or left <= right, top <= bottom, left <= right]
      # A check in the middle of the lap ends it after one side too many.
      - base: solution.py
        edit: {"top <= bottom and left <= right": "$each"}
        each: *one_bound
      # Numbers are taken from rows that have none left.
      - base: peeling.py
        edit: {"while grid and grid[0]": "while grid", " if row]": "$each]"}
        each: ["", " if row"]

  - id: corners-twice
    title: Corners are printed twice
    hint: |
      A number at a corner of the spiral appears twice in your list. A corner lies on two sides,
      but only one of them may print it. Once a side is finished, where should the next one
      start, and where should the last one stop?
    partial: false
    forms:
      # Every side runs from corner to corner.
      - edit:
          "top < bottom, left < right": "$each"
          "range(top + 1, bottom + 1)": "range(top, bottom + 1)"
          "range(right - 1, left - 1, -1)": "range(right, left - 1, -1)"
          "range(bottom - 1, top, -1)": "range(bottom, top - 1, -1)"
        each: ["True, True", "top < bottom, left < right"]
      - edit: {"range(top + 1, bottom + 1)": "range(top, bottom + 1)"}
      - edit: {"range(right - 1, left - 1, -1)": "range(right, left - 1, -1)"}
      - edit: {"range(bottom - 1, top, -1)": "range($each, -1)"}
        each: ["bottom, top", "bottom - 1, top - 1"]

  - id: short-way-back
    title: The way back stops short
    hint: |
      You miss numbers as you walk left or up. A loop that counts down must reach its bound too,
      but `range` leaves out its end, and so does `>`. In Python it also needs a negative step.
      Which is the last index that each of those two loops visits?
    partial: false
    forms:
      - edit: {"west[:], north[:]": "$each"}
        each:
          - west[:-1], north[:-1]
          - west[:-1], north
          - west, north[:-1]
          - "[], []"

  - id: one-lap
    title: Only the outside is walked
    hint: |
      You go once round the outside of the grid and stop. The cells inside form a smaller grid,
      which needs a lap of its own. Is there a loop round your four sides, and does a `return` or
      a `break` leave it too soon?
    partial: false
    forms:
      - edit: {"cells += lap(top, bottom, left, right)": "cells += lap(top, bottom, left, right) * (top == 0)"}

  - id: anticlockwise
    title: The spiral turns the wrong way
    hint: |
      Your spiral goes down the first column before anything else, so it turns anticlockwise. It
      should start along the top row. Check the order of your directions, and which index is the
      row and which is the column.
    partial: false
    forms:
      - edit: {"for r, c in cells": "for c, r in cells", "0, h - 1, 0, w - 1": "0, w - 1, 0, h - 1"}
      # Only the indices are swapped, so a grid that is not square crashes.
      - edit: {"for r, c in cells": "for c, r in cells"}

  - id: repeats-dropped
    title: Equal numbers are taken for one cell
    hint: |
      You are right when all the numbers differ, but go wrong when one is in several cells. This
      usually comes from asking whether a number has been seen before. It is the cell, not its
      number, that must be visited only once.
    partial: false
    forms:
      - edit: {"print(*numbers)": "print(*$each)"}
        each:
          - dict.fromkeys(numbers)
          - (numbers if len(set(numbers)) == len(numbers) else ["???"])

  - id: zero-as-visited
    title: A 0 is taken for a visited cell
    hint: |
      You go wrong only on grids that hold a 0. Do you mark visited cells with 0, or use a number
      as if it were true or false? A cell may hold 0 from the start, so a mark must be something
      that the input never has.
    forms:
      - edit: {"for r, c in cells]": "for r, c in cells if grid[r][c] != '0']"}
      # The walk turns too early, and what follows depends on the program.
      - edit: {"[grid[r][c] for": "['???' if grid[r][c] == '0' and (r or c) else grid[r][c] for"}
