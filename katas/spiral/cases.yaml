cases:
  - name: sample
    group: any grid
    input: |
      2
      3 4
      1 2 3 4
      5 6 7 8
      9 10 11 12
      2 2
      7 0
      7 42
    output: |
      1 2 3 4 8 12 11 10 9 5 6 7
      7 0 42 7
  - name: 2 x 2
    group: one lap
    input: |
      1
      2 2
      1 2
      3 4
    output: |
      1 2 4 3
  - name: two rows
    group: one lap
    input: |
      1
      2 5
      1 2 3 4 5
      6 7 8 9 10
    output: |
      1 2 3 4 5 10 9 8 7 6
  - name: two columns
    group: one lap
    input: |
      1
      5 2
      1 2
      3 4
      5 6
      7 8
      9 10
    output: |
      1 2 4 6 8 10 9 7 5 3
  - name: one row
    group: one lap
    input: |
      1
      1 4
      1 2 3 4
    output: |
      1 2 3 4
  - name: one column
    group: one lap
    input: |
      1
      4 1
      1
      2
      3
      4
    output: |
      1 2 3 4
  - name: one cell
    group: squares
    input: |
      1
      1 1
      5
    output: |
      5
  - name: 3 x 3 ends on one cell
    group: squares
    input: |
      1
      3 3
      1 2 3
      4 5 6
      7 8 9
    output: |
      1 2 3 6 9 8 7 4 5
  - name: 4 x 4 takes two laps
    group: squares
    input: |
      1
      4 4
      1 2 3 4
      5 6 7 8
      9 10 11 12
      13 14 15 16
    output: |
      1 2 3 4 8 12 16 15 14 13 9 5 6 7 11 10
  - name: a row is left in the middle
    group: rectangles
    input: |
      1
      3 5
      1 2 3 4 5
      6 7 8 9 10
      11 12 13 14 15
    output: |
      1 2 3 4 5 10 15 14 13 12 11 6 7 8 9
  - name: a column is left in the middle
    group: rectangles
    input: |
      1
      5 3
      1 2 3
      4 5 6
      7 8 9
      10 11 12
      13 14 15
    output: |
      1 2 3 6 9 12 15 14 13 10 7 4 5 8 11
  - name: the same number in several cells
    group: any grid
    input: |
      2
      2 3
      4 4 4
      4 4 4
      3 3
      1 2 1
      2 3 2
      1 2 1
    output: |
      4 4 4 4 4 4
      1 2 1 2 1 2 1 2 3
  - name: the least and the greatest number
    group: any grid
    input: |
      1
      3 3
      5 0 99
      8 1 3
      2 7 4
    output: |
      5 0 99 3 4 7 2 8 1
