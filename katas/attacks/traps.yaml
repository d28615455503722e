base: base.py
traps:
  - id: no-blocking
    title: Attacks pass through other pieces
    hint: |
      A rook, bishop or queen of yours attacks a piece even when another piece stands in the way.
      They stop at the first piece they meet. Check that each of the three, in every direction,
      looks at the cells in between.
    forms:
      - edit: {"looked_at = between": "looked_at = [] if $each else between"}
        each:
          - "True"
          - dr * dc == 0
          - dr * dc != 0
          - dr == 0
          - dc == 0
          - kind == 'R'
          - kind == 'B'
          - kind == 'Q'
          - kind != 'Q'

  - id: early-return
    title: Only one cell in between is looked at
    hint: |
      Some pieces in the way stop an attack and others do not, and neighbours may not attack at
      all. This usually comes from a `return` inside the loop that answers at the first cell. You
      only know that the way is clear after the loop has seen every cell, or had none to see.
    forms:
      # The loop starts by the attacker, by the target, or at the lower row or column.
      - edit: {'all(cell == "." for cell in looked_at)': '"".join($each) in ("", ".")'}
        each: &first_cell
          - looked_at[:1]
          - looked_at[-1:]
          - looked_at[:1] if (dr, dc) > (0, 0) else looked_at[-1:]
      # With no cell in between, nothing is returned.
      - edit: {'all(cell == "." for cell in looked_at)': '"".join($each) == "."'}
        each: *first_cell
      - edit: {"all(cell": '(looked_at[:1] in ([], ["."])) if $each else all(cell'}
        each: &some_lines [dr * dc == 0, dr * dc != 0, dr == 0, dc == 0]
      - edit: {"all(cell": '(looked_at[:1] == ["."]) if $each else all(cell'}
        each: *some_lines
      - edit: {"all(cell": '(looked_at[-1:] in ([], ["."])) if $each else all(cell'}
        each: [dr * dc == 0, dr * dc != 0]
      - edit: {"all(cell": '(looked_at[-1:] == ["."]) if $each else all(cell'}
        each: [dr * dc == 0, dr * dc != 0]
      # The first empty cell answers "clear".
      - edit: {"all(cell": "$each any(cell"}
        each: ["", not looked_at or]

  - id: endpoints
    title: A piece blocks its own attack
    hint: |
      Your rooks, bishops or queens never attack, either at all or along some lines, even when
      the way is clear. If that code is written, it usually counts the attacker's or the target's
      own cell as being in the way. Look only at the cells strictly between the two.
    partial: false # Nearly any missed attack is a part of this.
    forms:
      - edit: {"bool(is_clear)": "is_clear and not ($each)"}
        each:
          - "True"
          - dr * dc == 0
          - dr * dc != 0
          - dr == 0
          - dc == 0
          - kind == 'R'
          - kind == 'B'
          - kind == 'Q'
          - dr == 0 < dc
          - dr == 0 > dc
          - dc == 0 < dr
          - dc == 0 > dr
      # A ray that starts on the piece's own cell hits the piece itself.
      - edit:
          "bool(is_clear)": "False"
          "= set()": "= {piece for piece in pieces if piece[0] in 'RBQ'}"

  - id: unsigned-diagonal
    title: Diagonals without absolute values
    hint: |
      Your bishops or queens attack along some diagonals but miss others. Going along a diagonal,
      the row and the column change by the same amount, but either change may be negative. Is an
      absolute value missing?
    partial: false
    forms:
      - edit: {"abs(dr) == abs(dc)": "$each"}
        each: &unsigned
          - dr == dc
          - dr == -dc
          - abs(dr) == dc
          - abs(dr) == -dc
          - dr == abs(dc)
          - -dr == abs(dc)
      - edit: {"abs(dr) == abs(dc)": "$each if kind == 'B' else abs(dr) == abs(dc)"}
        each: *unsigned
      - edit: {"abs(dr) == abs(dc)": "$each if kind == 'Q' else abs(dr) == abs(dc)"}
        each: *unsigned

  - id: queen-precedence
    title: The queen's condition lacks parentheses
    hint: |
      Your queens see through pieces in some directions, but are stopped in others. `and` binds
      more tightly than `or`, so `a or b and c` means `a or (b and c)`. Is that what you meant
      for the queen?
    partial: false # A queen that sees through pieces in one direction is `no-blocking`.
    forms:
      - edit: {"(straight or diagonal) and": "$each and"}
        each:
          - straight or diagonal
          - diagonal or straight
          - diagonal or dr == 0 or dc == 0
          - diagonal or dc == 0 or dr == 0

  - id: knight-sum
    title: Knights attack three cells in a straight line
    hint: |
      Your knights also attack a piece that is three cells away in the same row or column. A
      knight's two distances do add up to 3, but so do 0 and 3. Which pairs are really its moves?
    forms:
      - edit: {"abs(dr * dc) == 2": "abs(dr) + abs(dc) == 3$each"}
        each: ["", " and dr != 0", " and dc != 0"]

  - id: king-sum
    title: Kings miss their diagonal neighbours
    hint: |
      Your kings attack only four of their eight neighbours. For a diagonal neighbour the row and
      the column each differ by 1, so the differences add up to 2, not 1.
    partial: false # One neighbour missing from a list is another mistake.
    forms:
      - edit: {"max(abs(dr), abs(dc)) == 1": "abs(dr) + abs(dc) == 1"}

  - id: swapped-attacker
    title: Attacker and target are swapped
    hint: |
      You count a piece as unsafe when it attacks another, instead of when it is attacked. It is
      the other piece's kind that decides. Check the order of your arguments, and whose letter
      you look at.
    forms:
      - edit: {"attacked.add(target)": "attacked.add(attacker if kind in '$each' else target)"}
        each: [RBQNK, RBQ, NK, R, B, Q, N, K]
