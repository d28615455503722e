cases:
  - name: sample
    group: tilted
    input: |
      4
      *k**
      **k*
      *k*d
      **d*
      k
      -1
    output: |
      2
  - name: the smallest square
    group: upright
    input: |
      2
      kk
      k*
      k
      -1
    output: |
      1
  - name: the new student in each corner
    group: upright
    input: |
      2
      *k
      kk
      k
      2
      k*
      kk
      k
      2
      kk
      *k
      k
      -1
    output: |
      1
      1
      1
  - name: the larger of two squares
    group: upright
    input: |
      4
      kk*k
      k***
      ****
      k***
      k
      -1
    output: |
      9
  - name: others stand inside the square
    group: upright
    input: |
      3
      kdk
      ddd
      *dk
      k
      -1
    output: |
      4
  - name: a side of 1 down and 2 across
    group: tilted
    input: |
      4
      *k**
      ***k
      k***
      ****
      k
      -1
    output: |
      5
  - name: a rhombus and a rectangle are not squares
    group: tilted
    input: |
      5
      **k**
      *****
      *k*k*
      *****
      *****
      k
      3
      k*k
      k**
      ***
      k
      -1
    output: |
      0
      0
  - name: a single free cell
    group: rules
    input: |
      1
      *
      k
      -1
    output: |
      0
  - name: a finished square does not count
    group: rules
    input: |
      3
      k*k
      ***
      k*k
      k
      -1
    output: |
      0
  - name: the fourth corner is taken
    group: rules
    input: |
      3
      k*k
      ***
      k*d
      k
      -1
    output: |
      0
  - name: the fourth corner is off the grid
    group: rules
    input: |
      3
      k**
      *k*
      k**
      k
      3
      **k
      *k*
      **k
      k
      -1
    output: |
      0
      0
  - name: tribe d moves
    group: rules
    input: |
      3
      k*k
      dd*
      d*k
      d
      -1
    output: |
      1
  - name: only the other tribe has a square
    group: rules
    input: |
      2
      dd
      d*
      k
      2
      kk
      k*
      d
      2
      kd
      k*
      k
      -1
    output: |
      0
      0
      0
  - name: a large square, then a small one, then none
    group: many grids
    input: |
      4
      d**d
      ****
      ****
      d***
      d
      2
      kk
      k*
      k
      2
      k*
      **
      k
      -1
    output: |
      9
      1
      0
