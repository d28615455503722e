base: base.py
traps:
  - id: corners
    title: Land is joined across corners
    hint: |
      You join land cells that touch only at a corner. Two loops from -1 to 1 visit all eight
      cells round a cell. How many of those share a side with it?
    partial: false # One mistyped step also joins some corners.
    forms:
      - edit: {"steps += []": "steps += CORNERS"}

  - id: missing-direction
    title: The fill does not spread every way
    hint: |
      You split one island into several when it bends back on itself. Even from its first cell,
      an island may go on to the left or upwards later. Does your fill take four different steps?
    partial: false # Any fill that stops early splits islands.
    forms:
      - edit: {"list(SIDES)": "[step for step in SIDES if step not in [$each]]"}
        each: ["(-1, 0), (0, -1)", "(-1, 0)", "(0, -1)", "(1, 0)", "(0, 1)"]

  - id: wrap-around
    title: The fill wraps round the edge
    hint: |
      You join land on opposite edges of the map. In Python an index of -1 is no error: it means
      the last item. In C it may land in the row before. Check all four edges before you look at
      a neighbour.
    forms:
      - edit: {"if r < 0 or c < 0:": "if $each:"}
        each: ["False", r < -height or c < -width, r < 0 or c < -width, r < -height or c < 0]
      # All the rows in one long array.
      - edit:
          "r, c = row + dr, column + dc": "r, c = divmod((row + dr) * width + column + dc, width)"

  - id: edge-left-out
    title: The fill never enters an outer row or column
    hint: |
      Your islands fall apart where they touch an edge of the map. Usually the test for being on
      the map is too strict by one. What are the first and the last index of a row, and does your
      test let both through?
    partial: false
    forms:
      - edit: {"if r < 0 or c < 0:": "if $each:"}
        each:
          - r <= 0 or c <= 0
          - r <= 0 or c < 0
          - r < 0 or c <= 0
          # Only the step towards the edge is tested.
          - r < 0 or c < 0 or (r, dr) == (0, -1) or (c, dc) == (0, -1)
      - edit: {"if r >= height or c >= width:": "if $each:"}
        each:
          - r >= height - 1 or c >= width - 1
          - r >= height - 1 or c >= width
          - r >= height or c >= width - 1
      # A fill that calls itself tests its first cell too.
      - edit:
          "if r < 0 or c < 0:": "if r <= 0 or c <= 0:"
          "seen.add(start)": &tested "if not is_land(*start, 0, 0): return 0\n    seen.add(start)"
      - edit:
          "if r >= height or c >= width:": "if r >= height - 1 or c >= width - 1:"
          "seen.add(start)": *tested

  - id: counted-twice
    title: Some cells are counted twice
    hint: |
      Your size is too large when an island has a 2 x 2 block or a ring. There a cell can be
      reached from two sides, and may join your list twice. At what moment do you mark it as seen?
    forms:
      - edit:
          "waiting.pop()": "waiting.pop($each); seen.add((row % height, column % width))"
          "seen.add(cell)": "pass"
        each: ["", "0"]

  - id: first-cell
    title: An island's first cell is miscounted
    hint: |
      Your largest size is out by exactly one. The cell where a fill starts is easily missed, or
      counted a second time when a neighbour steps back on to it. Is it marked, and counted once?
    partial: false
    forms:
      - edit: {"return size": "return $each"}
        each: [size - 1, size + 1, size + (size > 1)]

  - id: size-not-reset
    title: Sizes add up from island to island
    hint: |
      Your largest size is the total of all the land on the map. Usually one counter runs on from
      each island into the next. Where should it go back to zero?
    partial: false
    forms:
      - edit: {"max(sizes)": "sum(sizes)"}

  - id: not-the-largest
    title: The size is not that of the largest island
    hint: |
      You print the size of the first or the last island that you find, even when another is
      larger. After each fill, is the new size compared with the best so far, and is that kept?
    partial: false
    forms:
      - edit: {"max(sizes)": "sizes[$each]"}
        each: ["-1", "0"]

  - id: no-land
    title: A map with no land
    hint: |
      You crash, or do not print `0 0`, when a map is all water. An empty list has no largest
      item. What does your largest size hold before any island has been found?
    partial: false
    forms:
      - edit: {"if sizes else 0": "if sizes else $each"}
        each: ["max(sizes)", "-1", "1", "'???'"]

  - id: deep-recursion
    title: The fill runs out of room on large maps
    hint: |
      You crash only on large maps. A fill that calls itself can go 2,500 calls deep, and Python
      stops at about 1,000: try keeping the waiting cells in a list. If you already do, are your
      arrays large enough?
    verdict: runtime-error

  - id: too-slow
    title: Too slow on large maps
    hint: |
      You run out of time only on large maps. Each cell needs painting just once. Do you search a
      long list to learn whether a cell was seen, or fill the same island again from each cell?
    verdict: time-limit
