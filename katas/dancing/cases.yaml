cases:
  - name: sample
    group: many lines
    input: |
      2 N
      8 R
      2 B
      1 K
    output: |
      1
      8
      2
      1
  - name: a rook on one cell
    group: rooks
    input: |
      1 R
    output: |
      1
  - name: a rook on a floor of 3
    group: rooks
    input: |
      3 R
    output: |
      3
  - name: a rook on the largest floor
    group: rooks
    input: |
      1000 R
    output: |
      1000
  - name: a bishop on one cell
    group: bishops
    input: |
      1 B
    output: |
      1
  - name: a bishop on a floor of 3
    group: bishops
    input: |
      3 B
    output: |
      3
  - name: a bishop on the largest floor
    group: bishops
    input: |
      1000 B
    output: |
      1000
  - name: a king on one cell
    group: kings
    input: |
      1 K
    output: |
      1
  - name: a king on a floor of 2
    group: kings
    input: |
      2 K
    output: |
      4
  - name: a king on a floor of 3
    group: kings
    input: |
      3 K
    output: |
      4
  - name: a knight on one cell
    group: knights
    input: |
      1 N
    output: |
      1
  - name: a knight on a floor of 2
    group: knights
    input: |
      2 N
    output: |
      1
  - name: a knight on a floor of 3
    group: knights
    input: |
      3 N
    output: |
      2
  - name: the same line twice
    group: many lines
    input: |
      5 R
      5 R
    output: |
      5
      5
  - name: every piece on the largest floor
    group: many lines
    input: |
      1000 K
      1000 N
      1000 B
      1000 R
    output: |
      4
      2
      1000
      1000
