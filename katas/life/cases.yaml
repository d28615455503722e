cases:
  - name: sample
    group: whole grids
    input: |
      2
      3 4
      ....
      ###.
      ....
      2 3
      ###
      ##.
    output: |
      .#..
      .#..
      .#..
      #.#
      #.#
  - name: nothing is alive
    group: rules
    input: |
      1
      2 3
      ...
      ...
    output: |
      ...
      ...
  - name: lonely cells die
    group: rules
    input: |
      2
      3 3
      ...
      .#.
      ...
      3 4
      ....
      .##.
      ....
    output: |
      ...
      ...
      ...
      ....
      ....
      ....
  - name: a block stays as it is
    group: rules
    input: |
      1
      4 4
      ....
      .##.
      .##.
      ....
    output: |
      ....
      .##.
      .##.
      ....
  - name: a beehive stays as it is
    group: rules
    input: |
      1
      5 6
      ......
      ..##..
      .#..#.
      ..##..
      ......
    output: |
      ......
      ..##..
      .#..#.
      ..##..
      ......
  - name: one cell
    group: edges
    input: |
      2
      1 1
      #
      1 1
      .
    output: |
      .
      .
  - name: one row and one column
    group: edges
    input: |
      2
      1 6
      ####.#
      5 1
      #
      #
      #
      .
      #
    output: |
      .##...
      .
      #
      .
      .
      .
  - name: opposite edges do not touch
    group: edges
    input: |
      3
      4 4
      ....
      ....
      ....
      .###
      4 4
      ...#
      ...#
      ...#
      ....
      4 4
      #..#
      ....
      ....
      #..#
    output: |
      ....
      ....
      ..#.
      ..#.
      ....
      ..##
      ....
      ....
      ....
      ....
      ....
      ....
  - name: everything is alive
    group: edges
    input: |
      1
      3 4
      ####
      ####
      ####
    output: |
      #..#
      ....
      #..#
  - name: a line of three turns
    group: all at once
    input: |
      2
      5 5
      .....
      .....
      .###.
      .....
      .....
      5 5
      .....
      ..#..
      ..#..
      ..#..
      .....
    output: |
      .....
      ..#..
      ..#..
      ..#..
      .....
      .....
      .....
      .###.
      .....
      .....
  - name: a diagonal loses both ends
    group: all at once
    input: |
      1
      5 5
      .....
      .#...
      ..#..
      ...#.
      .....
    output: |
      .....
      .....
      ..#..
      .....
      .....
  - name: a glider moves
    group: all at once
    input: |
      1
      5 5
      .....
      ..#..
      ...#.
      .###.
      .....
    output: |
      .....
      .....
      .#.#.
      ..##.
      ..#..
  - name: a cross becomes a ring
    group: all at once
    input: |
      1
      5 5
      .....
      ..#..
      .###.
      ..#..
      .....
    output: |
      .....
      .###.
      .#.#.
      .###.
      .....
  - name: a small grid after a large one
    group: whole grids
    input: |
      2
      3 4
      ####
      ####
      ####
      2 2
      ..
      .#
    output: |
      #..#
      ....
      #..#
      ..
      ..
