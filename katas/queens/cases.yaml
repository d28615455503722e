cases:
  - name: sample
    group: everything
    input: |
      3
      4
      .#..
      ....
      ....
      ....
      2
      ..
      ..
      4
      ....
      ....
      ....
      ....
    output: |
      3 1 4 2
      impossible
      2 4 1 3
  - name: one cell, free and blocked
    group: blocked cells
    input: |
      2
      1
      .
      1
      #
    output: |
      1
      impossible
  - name: too small for the queens
    group: attacks
    input: |
      2
      2
      ..
      ..
      3
      ...
      ...
      ...
    output: |
      impossible
      impossible
  - name: a blocked cell does not stop an attack
    group: attacks
    input: |
      2
      5
      #.###
      ###.#
      .####
      ####.
      ##.##
      5
      ###.#
      #.###
      ####.
      .####
      ##.##
    output: |
      impossible
      impossible
  - name: each answer for four queens is blocked in turn
    group: blocked cells
    input: |
      3
      4
      .#..
      ....
      ....
      ....
      4
      ..#.
      ....
      ....
      ....
      4
      .##.
      ....
      ....
      ....
    output: |
      3 1 4 2
      2 4 1 3
      impossible
  - name: a blocked row, a blocked column, and all blocked
    group: blocked cells
    input: |
      3
      4
      ....
      ....
      ....
      ####
      4
      ...#
      ...#
      ...#
      ...#
      3
      ###
      ###
      ###
    output: |
      impossible
      impossible
      impossible
  - name: the first free cell is a dead end
    group: going back
    input: |
      1
      4
      ..##
      ###.
      .###
      ##.#
    output: |
      2 4 1 3
  - name: a dead end shows only in the last row
    group: going back
    input: |
      1
      5
      ..###
      ##..#
      .###.
      #..##
      ####.
    output: |
      2 4 1 3 5
  - name: six queens on an open board
    group: going back
    input: |
      1
      6
      ......
      ......
      ......
      ......
      ......
      ......
    output: |
      2 4 6 1 3 5
  - name: an impossible board between two possible ones
    group: everything
    input: |
      3
      5
      .....
      .....
      .....
      .....
      .....
      3
      ...
      ...
      ...
      1
      .
    output: |
      1 3 5 2 4
      impossible
      1
