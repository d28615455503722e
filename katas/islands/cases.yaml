cases:
  - name: sample
    group: everything
    input: |
      3
      4 5
      ##..#
      .#.##
      ..#.#
      #....
      3 3
      ###
      #.#
      ###
      1 2
      ..
    output: |
      4 4
      1 8
      0 0
  - name: one land cell
    group: joining
    input: |
      1
      1 1
      #
    output: |
      1 1
  - name: corners do not join
    group: joining
    input: |
      3
      4 4
      ....
      .#..
      ..#.
      ....
      4 4
      ....
      ..#.
      .#..
      ....
      3 3
      #.#
      .#.
      #.#
    output: |
      2 1
      2 1
      5 1
  - name: islands that bend back
    group: joining
    input: |
      3
      4 5
      .....
      .#.#.
      .###.
      .....
      4 4
      ....
      ..#.
      .##.
      ....
      7 7
      .......
      .#####.
      .....#.
      .###.#.
      .#...#.
      .#####.
      .......
    output: |
      1 5
      1 3
      1 17
  - name: an island in a lake
    group: joining
    input: |
      1
      5 5
      #####
      #...#
      #.#.#
      #...#
      #####
    output: |
      2 16
  - name: opposite edges do not join
    group: edges
    input: |
      4
      1 3
      #.#
      3 1
      #
      .
      #
      2 3
      ..#
      #..
      3 3
      .#.
      ...
      .#.
    output: |
      2 1
      2 1
      2 1
      2 1
  - name: land along each edge
    group: edges
    input: |
      6
      3 3
      ###
      ...
      ...
      3 3
      ...
      ...
      ###
      3 3
      #..
      #..
      #..
      3 3
      ..#
      ..#
      ..#
      2 3
      #.#
      ###
      2 3
      ..#
      ###
    output: |
      1 3
      1 3
      1 3
      1 3
      1 5
      1 4
  - name: one long row and one long column
    group: edges
    input: |
      2
      1 13
      ##.####.#.###
      8 1
      #
      #
      .
      #
      #
      #
      .
      #
    output: |
      4 4
      3 3
  - name: no land
    group: sizes
    input: |
      2
      1 1
      .
      2 3
      ...
      ...
    output: |
      0 0
      0 0
  - name: the largest comes first, between and last
    group: sizes
    input: |
      3
      1 8
      ###.#.##
      1 8
      #.###.##
      1 8
      ##.#.###
    output: |
      3 3
      3 3
      3 3
  - name: two islands of equal size
    group: sizes
    input: |
      1
      3 7
      .......
      .##.##.
      .......
    output: |
      2 2
  - name: solid blocks
    group: sizes
    input: |
      2
      2 2
      ##
      ##
      3 4
      ####
      ####
      ####
    output: |
      1 4
      1 12
  - name: a large island, then a small one on the next map
    group: sizes
    input: |
      2
      2 3
      ###
      #..
      2 3
      #..
      ...
    output: |
      1 4
      1 1
