base: base.py
traps:
  - id: not-shortest
    title: The first route found is not the shortest
    hint: |
      Your answer is right when there is only one route, but can be too large when there are
      several. A stack or a recursive search goes far before it has tried what is near. Which cell
      do you take next, and can a cell's distance be overwritten?
    forms:
      # Which route comes first depends on the order of the program's moves.
      - edit: {"is_lost = False": "is_lost = has_rival(best)"}

  - id: counts-cells
    title: Cells are counted instead of moves
    hint: |
      Your answer is too large whenever the knight has a choice of moves, even a dead end. Usually
      one counter goes up for every cell that the search looks at. Many cells are equally far from
      the start: where is each cell's own distance kept?
    forms:
      - edit: {"is_miscounted = False": "is_miscounted = has_fork(best)"}

  - id: off-by-one
    title: One move too many or too few
    hint: |
      Whenever there is a route, your answer is out by exactly one. How many moves has the knight
      made while it is still on `S`, and is the last jump, on to `T`, counted once?
    partial: false
    forms:
      - edit: {"object = len(best) - 1": "object = len(best)$each"}
        each: ["", " - 2"]

  - id: missing-move
    title: The knight lacks some of its moves
    hint: |
      Your knight never jumps in some direction, so it goes the long way or finds no route. A move
      is usually missing from your list, or is there twice with the same signs. Draw them: are
      there eight different ones?
    partial: false # Any search that gives up early misses routes.
    forms:
      - edit: {"in JUMPS:": "in JUMPS[:$each] + JUMPS[$each + 1 :]:"}
        each: ["0", "1", "2", "3", "4", "5", "6", "7"]
      - edit: {"in JUMPS:": "in [(a, b) for a, b in JUMPS if $each]:"}
        each: [abs(a) == 2, abs(b) == 2, a > 0, a > 0 < b, a * b > 0]

  - id: wrap-around
    title: The knight wraps round the edge
    hint: |
      Your knight jumps off the top or the left of the board and comes back on the other side. In
      Python a negative index is no error: it counts from the end. Check all four edges before you
      look at a cell.
    forms:
      - edit: {"if r < 0 or c < 0:": "if $each:"}
        each: ["False", r < -height or c < -width, r < 0 or c < -width, r < -height or c < 0]
      # Whether an index runs out of range depends on the order of the moves.
      - edit: {"if r < 0 or c < 0:": "if False:", "JUMPS = [": "JUMPS = [$each] or ["}
        each:
          - (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)
          - (2, 1), (2, -1), (-2, 1), (-2, -1), (1, 2), (1, -2), (-1, 2), (-1, -2)

  - id: edge-left-out
    title: The knight never lands in an outer row or column
    hint: |
      You miss routes that land on an edge of the board. Usually the test for being on the board
      is too strict by one. What are the first and the last index of a row, and does your test let
      both through?
    partial: false
    forms:
      - edit: {"if r < 0 or c < 0:": "if $each:"}
        each: [r <= 0 or c <= 0, r <= 0 or c < 0, r < 0 or c <= 0]
      - edit: {"if r >= height or c >= width:": "if r >= height - 1 or c >= width - 1:"}

  - id: lands-on-blocked
    title: The knight lands on blocked cells
    hint: |
      Your answers are those for a board with nothing blocked. Is the test for `#` missing, or
      does it compare two things that can never be equal? It must look at the cell where the
      knight lands.
    partial: false
    forms:
      - edit: {'if board[r][c] != "#":': "if True:"}

  - id: no-route
    title: A target that cannot be reached
    hint: |
      When the knight cannot reach the target, you crash or print something other than `-1`. What
      does your program do when the queue runs empty and `T` has not been found?
    partial: false
    forms:
      - edit: {"print(-1)": "print($each)"}
        each: ["0", "None", "'???'", "best[0]"]

  - id: too-slow
    title: The same cells are searched again and again
    hint: |
      You run out of time only on large boards. Each cell needs to join the queue just once. If it
      is marked only when it leaves, how many copies can join before then? Searching a long list
      for seen cells is slow too.
    verdict: time-limit
