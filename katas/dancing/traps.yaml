base: base.py
traps:
  - id: king-small
    title: A king on the smallest floor
    hint: |
      Your answer for `1 K` is the one for a larger floor. A floor of size 1 has only one
      dancer, so your rule for the king needs an exception.
    forms:
      - edit: {"if size == 1:": "if False:"}

  - id: knight-small
    title: A knight on a small floor
    hint: |
      Your answer for `N` is wrong when the size is 1 or 2. Draw those floors and try to make a
      knight's move. How large must a floor be before any two dancers have to differ?
    partial: false
    forms:
      - edit: {"size > 2 else 1": "$each else 1"}
        each: ["True", size > 1, size != 2]
      - edit: {"size > 2 else 1": "size > 2 else '???' if $each else 1"}
        each: ["True", size == 1, size == 2]

  - id: bishop-colours
    title: Bishops get the two colours of a chessboard
    hint: |
      You answer 2 for `B` on large floors. A bishop does stay on one colour, but that puts the
      dancers who must differ in the same team. Draw `3 B`, and look at one long diagonal.
    forms:
      - edit: {"+size": "$each"}
        each: ["2", "min(size, 2)"]

  - id: bishop-diagonals
    title: Bishops get a team for each diagonal
    hint: |
      Your answer for `B` is too large: it is the number of diagonals, or of bishops that fit on
      a board without attacking. A team may be used again on many diagonals. What is the largest
      group of dancers who must all differ from each other?
    forms:
      - edit: {"+size": "$each"}
        each:
          - 2 * size - 1
          - 2 * size - 2
          - max(2 * size - 2, 1)
          - 4 * size - 2
          - 4 * size - 2 if size > 1 else 1

  - id: king-nine
    title: Kings get a team for each neighbour
    hint: |
      Your answer for `K` is the size of a king's neighbourhood. A dancer must differ from all
      eight neighbours, but two of those who do not touch each other can share a team. Colour a
      4 x 4 floor with as few teams as you can.
    forms:
      - edit: {"return 4": "return $each"}
        each: ["9", "8", "min(size, 3) ** 2", "min(size, 3) ** 2 - 1", "8 if size > 2 else 4"]

  - id: king-knight-letters
    title: K and N are mixed up
    hint: |
      You give the knight's answers for `K`, or the king's for `N`. In chess notation `K` is the
      king, and the knight is `N`.
    partial: false # A king who has lost his diagonals also answers 2.
    forms:
      - edit: {"int(size), letter": "int(size), $each.get(letter, letter)"}
        each: ["{'K': 'N', 'N': 'K'}", "{'K': 'N'}", "{'N': 'K'}", "{'K': 'N', 'N': 'R'}"]

  - id: first-case-only
    title: Only the first line is answered
    hint: |
      You print the answer for the first line and then stop. The input has many lines and does
      not say how many, so keep reading until there is nothing left.
    partial: false
    forms:
      - edit: {"in sys.stdin:": "in [input()]:"}
