cases:
  - name: sample
    group: everything
    input: |
      3
      4 5
      ....O
      .X.OX
      .XOXX
      XOOOX
      1 6
      XXX.XO
      2 5
      XXXXX
      .OOOO
    output: |
      O
      nobody
      both
  - name: four across
    group: straight
    input: |
      1
      3 6
      ......
      .XXXX.
      ......
    output: |
      X
  - name: four down
    group: straight
    input: |
      1
      6 3
      ...
      .O.
      .O.
      .O.
      .O.
      ...
    output: |
      O
  - name: a diagonal that falls to the right
    group: diagonals
    input: |
      1
      6 6
      ......
      .O....
      ..O...
      ...O..
      ....O.
      ......
    output: |
      O
  - name: a diagonal that falls to the left
    group: diagonals
    input: |
      1
      6 6
      ......
      ....X.
      ...X..
      ..X...
      .X....
      ......
    output: |
      X
  - name: lines that only just fit
    group: edges
    input: |
      4
      1 4
      OOOO
      4 1
      X
      X
      X
      X
      4 4
      X...
      .X..
      ..X.
      ...X
      4 4
      ...O
      ..O.
      .O..
      O...
    output: |
      O
      X
      X
      O
  - name: boards too small for a line
    group: edges
    input: |
      3
      1 1
      .
      1 1
      X
      3 3
      XXX
      XXX
      XXX
    output: |
      nobody
      nobody
      nobody
  - name: three that run into the right edge
    group: edges
    input: |
      1
      4 4
      .XXX
      ....
      ....
      ....
    output: |
      nobody
  - name: three that run into the bottom edge
    group: edges
    input: |
      1
      4 4
      ....
      O...
      O...
      O...
    output: |
      nobody
  - name: an empty board
    group: near misses
    input: |
      1
      4 4
      ....
      ....
      ....
      ....
    output: |
      nobody
  - name: a square and a bend
    group: near misses
    input: |
      2
      4 5
      .....
      .XX..
      .XX..
      .....
      4 5
      .....
      OOO..
      ..O..
      .....
    output: |
      nobody
      nobody
  - name: a full board with no line
    group: near misses
    input: |
      1
      4 4
      XXOO
      OOXX
      XXOO
      OOXX
    output: |
      nobody
  - name: both players, in either order
    group: everything
    input: |
      2
      2 4
      XXXX
      OOOO
      2 4
      OOOO
      XXXX
    output: |
      both
      both
