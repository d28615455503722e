cases:
  - name: sample
    group: everything
    input: |
      2
      3
      0 0
      3 0
      0 3
      5
      1 1
      1 4
      3 2
      5 4
      5 1
    output: |
      4.500000 10.242641
      8.000000 15.656854
  - name: the smallest square
    group: rectangles
    input: |
      1
      4
      0 0
      1 0
      1 1
      0 1
    output: |
      1.000000 4.000000
  - name: a rectangle away from (0, 0)
    group: rectangles
    input: |
      1
      4
      2 1
      6 1
      6 3
      2 3
    output: |
      8.000000 12.000000
  - name: posts in the middle of a side
    group: rectangles
    input: |
      1
      6
      1 0
      2 0
      2 1
      2 2
      0 2
      0 0
    output: |
      4.000000 8.000000
  - name: the largest square
    group: rectangles
    input: |
      1
      4
      -1000 -1000
      1000 -1000
      1000 1000
      -1000 1000
    output: |
      4000000.000000 8000.000000
  - name: a triangle with whole sides
    group: slopes
    input: |
      1
      3
      0 0
      4 0
      0 3
    output: |
      6.000000 12.000000
  - name: the smallest triangle
    group: slopes
    input: |
      1
      3
      0 0
      1 0
      0 1
    output: |
      0.500000 3.414214
  - name: a long, thin sliver
    group: slopes
    input: |
      1
      3
      -1000 -999
      1000 1000
      999 999
    output: |
      0.500000 5655.440213
  - name: a clockwise square
    group: either way
    input: |
      1
      4
      0 0
      0 2
      2 2
      2 0
    output: |
      4.000000 8.000000
  - name: one triangle, both ways round
    group: either way
    input: |
      2
      3
      1 1
      4 1
      1 2
      3
      1 2
      4 1
      1 1
    output: |
      1.500000 7.162278
      1.500000 7.162278
  - name: negative coordinates
    group: either way
    input: |
      1
      3
      -1 -1
      -1 -4
      -5 -1
    output: |
      6.000000 12.000000
  - name: an arrowhead
    group: dents
    input: |
      1
      4
      0 0
      2 1
      4 0
      2 3
    output: |
      4.000000 11.683239
  - name: a field shaped like a U
    group: dents
    input: |
      1
      8
      0 0
      3 0
      3 3
      2 3
      2 1
      1 1
      1 3
      0 3
    output: |
      7.000000 16.000000
