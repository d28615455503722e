base: base.py
traps:
  - id: missed-diagonal
    title: A diagonal is not checked
    hint: |
      Your queens may share a diagonal, even in neighbouring rows. Diagonals run two ways, so the
      columns may differ by a positive or a negative amount. Are both kinds checked, on the side
      where your earlier queens stand?
    forms:
      - edit: {"rising or falling": "rising", "COLUMNS = False": "COLUMNS = $each"}
        each: &orders ["False", "True"]
      - edit: {"rising or falling": "falling", "COLUMNS = False": "COLUMNS = $each"}
        each: *orders
      - edit: {"rising or falling": "False", "COLUMNS = False": "COLUMNS = $each"}
        each: *orders
      - edit: {"rising or falling": "False", "step in range(size)": "step in range(size)[::-1]"}

  - id: shared-column
    title: Columns are not checked
    hint: |
      Two of your queens may share a column. Placing one queen in each row keeps the rows apart,
      but nothing more. Does your test for a safe cell look straight up as well as diagonally?
    forms:
      - edit: {"dr == 0 or dc == 0": "False"}

  - id: missed-queens
    title: Some earlier queens are not checked
    hint: |
      A new queen of yours is safe from some earlier ones but attacks others. She must be compared
      with them all, however far away. Where does that loop start and end, and can it `return`
      "safe" before it has seen every queen?
    forms:
      - edit: {"for queen in queens)": "for queen in queens[$each])"}
        each: ["-1:", ":1", "1:", ":-1"]
      - edit: {"straight or diagonal": "straight or (diagonal and b[0] > 0)"}
      - edit: {"straight or diagonal": "straight or (diagonal and abs(dr) == 1)"}
      - edit:
          "straight or diagonal": "straight or (diagonal and abs(dr) == 1)"
          "COLUMNS = False": "COLUMNS = True"

  - id: blocked-ignored
    title: Queens stand on blocked cells
    hint: |
      You place the queens as if no cell were blocked. Is the test for `#` missing, or does it
      compare two things that can never be equal? It belongs where you choose a queen's cell.
    forms:
      - edit: {'if board[r][c] == "#":': "if False:", "COLUMNS = False": "COLUMNS = $each"}
        each: *orders

  - id: blocked-shields
    title: Blocked cells stop attacks
    hint: |
      Your queens attack each other across blocked cells. Here a `#` only keeps a queen from
      standing on it. When you look along a line for another queen, what makes you stop looking?
    partial: false # Most distant attacks cross a blocked cell.
    forms:
      - edit: {"is_seen = True": "is_seen = $each or '#' not in between(a, b)"}
        each: [not diagonal, not (diagonal or straight)]

  - id: blocked-attacks
    title: Blocked cells are taken for queens
    hint: |
      You print `impossible` for nearly every board with a blocked cell. When you look along a line
      for an attacker, a cell that is not free need not hold a queen. What exactly do you compare
      it with?
    partial: false
    forms:
      - edit: {"if not any(": "if not any(clash((r, c), wall) for wall in walls) and not any("}

  - id: no-going-back
    title: The search does not recover from a dead end
    hint: |
      You print `impossible` when an early choice leads nowhere, though another would work. When
      the later rows fail, do you go on to the next cell? And do you first take back the queen,
      with every mark that you made for her?
    forms:
      - edit:
          "[*queens, (r, c)])": "[*queens, (r, c)]); return"
          "COLUMNS = False": "COLUMNS = $each"
        each: *orders
      # Marks left behind, or another order: any board with a free cell to spare may go wrong.
      - edit: {"gives_up = False": "gives_up = ''.join(board).count('.') > size"}

  - id: merged-diagonals
    title: Two diagonals share one number
    hint: |
      You print `impossible` even when the only free cells are a right answer. If you number the
      diagonals by row minus column, that may be negative. With an absolute value, or in too short
      a list, do two diagonals get the same place?
    partial: false # Any test that is too strict refuses some right answers.
    forms:
      - edit: {"falling = dr == dc": "falling = $each"}
        each: ["abs(a[0] - a[1]) == abs(b[0] - b[1])", "(dr - dc) % size == 0"]

  - id: from-zero
    title: Columns are numbered from 0
    hint: |
      Every answer of yours has a queen off the board. Lists count from 0, but the output numbers
      the columns from 1. What do you print for a queen in the leftmost column?
    partial: false
    forms:
      - edit: {"column + 1 for": "column for"}

  - id: flipped-board
    title: The answer is for a flipped board
    hint: |
      Your queens land on blocked cells, though you know when a board is impossible. Usually rows
      and columns have changed places, or the answer is backwards. The first number must be the
      column of the top row's queen.
    partial: false
    forms:
      - edit:
          "sorted(queens)": "sorted((c, r) for r, c in queens)"
          "COLUMNS = False": "COLUMNS = $each"
        each: *orders
      - edit: {"sorted(queens)": "sorted(queens, reverse=True)"}

  - id: every-answer
    title: The search goes on after an answer
    hint: |
      You print too many lines when a board has several answers. A `return` ends only the deepest
      call. How do the calls above it learn that an answer was found, so that they stop too?
    partial: false # Any stray print makes too many lines.
    forms:
      - edit: {"        break": "        pass"}

  - id: too-slow
    title: Whole boards are made before they are checked
    hint: |
      You run out of time only on large boards. Nine queens have 362,880 orders, and most go wrong
      within the first few rows. Do you test each queen as you place her, or only a finished board?
    verdict: time-limit
