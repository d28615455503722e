cases:
  - name: sample
    group: everything
    input: |
      2
      3 4
      R..N
      .B..
      K..Q
      1 5
      R.N.R
    output: |
      1
      2
  - name: an empty board, and each piece alone
    group: lines
    input: |
      6
      2 2
      ..
      ..
      1 1
      R
      1 1
      B
      1 1
      Q
      1 1
      N
      1 1
      K
    output: |
      0
      1
      1
      1
      1
      1
  - name: a rook in all four directions
    group: lines
    input: |
      4
      1 3
      R.N
      1 3
      N.R
      3 1
      R
      .
      N
      3 1
      N
      .
      R
    output: |
      1
      1
      1
      1
  - name: a rook beside its target
    group: lines
    input: |
      3
      1 2
      RN
      2 1
      N
      R
      2 2
      R.
      .N
    output: |
      1
      1
      2
  - name: a queen along rows and columns
    group: lines
    input: |
      4
      1 3
      Q.N
      2 1
      N
      Q
      1 2
      NQ
      4 1
      Q
      .
      .
      B
    output: |
      1
      1
      1
      1
  - name: from edge to edge
    group: lines
    input: |
      2
      1 12
      R..........N
      12 1
      N
      .
      .
      .
      .
      .
      .
      .
      .
      .
      .
      Q
    output: |
      1
      1
  - name: a bishop in all four directions
    group: diagonals
    input: |
      4
      3 3
      B..
      ...
      ..N
      3 3
      ..B
      ...
      N..
      3 3
      N..
      ...
      ..B
      3 3
      ..N
      ...
      B..
    output: |
      1
      1
      1
      1
  - name: a queen along diagonals
    group: diagonals
    input: |
      4
      2 2
      Q.
      .N
      2 2
      .Q
      N.
      2 2
      N.
      .Q
      2 2
      .N
      Q.
    output: |
      1
      1
      1
      1
  - name: a bishop does not go straight
    group: diagonals
    input: |
      3
      1 3
      B.B
      2 1
      B
      B
      2 3
      B..
      ..B
    output: |
      2
      2
      2
  - name: from corner to corner
    group: diagonals
    input: |
      2
      12 12
      B...........
      ............
      ............
      ............
      ............
      ............
      ............
      ............
      ............
      ............
      ............
      ...........N
      12 12
      ...........K
      ............
      ............
      ............
      ............
      ............
      ............
      ............
      ............
      ............
      ............
      Q...........
    output: |
      1
      1
  - name: a knight's eight jumps
    group: jumps
    input: |
      8
      2 3
      N..
      ..K
      2 3
      ..N
      K..
      2 3
      K..
      ..N
      2 3
      ..K
      N..
      3 2
      N.
      ..
      .K
      3 2
      .N
      ..
      K.
      3 2
      K.
      ..
      .N
      3 2
      .K
      ..
      N.
    output: |
      1
      1
      1
      1
      1
      1
      1
      1
  - name: a knight does not go straight
    group: jumps
    input: |
      3
      1 4
      N..N
      4 1
      N
      .
      .
      N
      2 2
      NN
      NN
    output: |
      2
      2
      4
  - name: a knight jumps over pieces
    group: jumps
    input: |
      1
      2 3
      NN.
      .NN
    output: |
      2
  - name: a king's eight neighbours
    group: jumps
    input: |
      9
      1 2
      KN
      1 2
      NK
      2 1
      K
      N
      2 1
      N
      K
      2 2
      K.
      .N
      2 2
      .K
      N.
      2 2
      N.
      .K
      2 2
      .N
      K.
      1 3
      K.K
    output: |
      1
      1
      1
      1
      1
      1
      1
      1
      2
  - name: a rook behind a knight
    group: blocking
    input: |
      3
      1 3
      RNN
      1 5
      R.N.R
      4 1
      N
      N
      .
      R
    output: |
      2
      2
      2
  - name: a bishop behind a knight
    group: blocking
    input: |
      2
      3 3
      B..
      .N.
      ..N
      4 4
      ...N
      ..N.
      ....
      B...
    output: |
      2
      2
  - name: a queen behind a knight
    group: blocking
    input: |
      2
      1 5
      Q.N.N
      3 3
      Q..
      .N.
      ..N
    output: |
      2
      2
  - name: pieces beside the path do not block
    group: blocking
    input: |
      2
      3 3
      BN.
      N..
      ..K
      2 5
      R...K
      ..B..
    output: |
      3
      2
  - name: no attack wraps round the edge
    group: everything
    input: |
      3
      1 4
      K..K
      3 5
      N....
      .....
      ....N
      2 4
      B...
      ...B
    output: |
      2
      2
      2
