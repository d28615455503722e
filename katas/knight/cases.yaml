cases:
  - name: sample
    group: shortest
    input: |
      3
      4 4
      S..T
      ..#.
      ....
      ....
      2 3
      S##
      ##T
      3 3
      S..
      .T.
      ...
    output: |
      5
      1
      -1
  - name: each of the eight moves
    group: moves
    input: |
      8
      5 5
      .T...
      .....
      ..S..
      .....
      .....
      5 5
      ...T.
      .....
      ..S..
      .....
      .....
      5 5
      .....
      T....
      ..S..
      .....
      .....
      5 5
      .....
      ....T
      ..S..
      .....
      .....
      5 5
      .....
      .....
      ..S..
      T....
      .....
      5 5
      .....
      .....
      ..S..
      ....T
      .....
      5 5
      .....
      .....
      ..S..
      .....
      .T...
      5 5
      .....
      .....
      ..S..
      .....
      ...T.
    output: |
      1
      1
      1
      1
      1
      1
      1
      1
  - name: landing on each edge
    group: moves
    input: |
      4
      2 3
      ..T
      S..
      2 3
      S..
      ..T
      3 2
      T.
      ..
      .S
      3 2
      .S
      ..
      T.
    output: |
      1
      1
      1
      1
  - name: narrow boards
    group: moves
    input: |
      2
      2 9
      S.......T
      .........
      7 2
      T.
      ..
      ..
      ..
      ..
      ..
      .S
    output: |
      4
      3
  - name: jumping over a wall
    group: blocked cells
    input: |
      2
      2 3
      S#.
      .#T
      3 2
      S.
      ##
      .T
    output: |
      1
      1
  - name: a blocked cell forces a detour
    group: blocked cells
    input: |
      3
      3 3
      S.T
      ...
      .#.
      3 3
      S.T
      #..
      ...
      3 5
      S...T
      ..#..
      .....
    output: |
      6
      2
      4
  - name: no room to move
    group: no route
    input: |
      3
      1 2
      ST
      3 1
      S
      .
      T
      2 2
      S.
      .T
    output: |
      -1
      -1
      -1
  - name: the start or the target is cut off
    group: no route
    input: |
      2
      4 4
      S...
      ..#.
      .#..
      ...T
      5 5
      T....
      ..#..
      .#...
      .....
      ....S
    output: |
      -1
      -1
  - name: no short cut over the edge
    group: no route
    input: |
      3
      2 4
      S...
      .T..
      2 4
      S..T
      ####
      4 2
      S.
      .T
      ..
      #.
    output: |
      -1
      -1
      -1
  - name: a neighbour is several moves away
    group: shortest
    input: |
      2
      4 4
      ST..
      ....
      ....
      ....
      4 4
      S...
      .T..
      ....
      ....
    output: |
      3
      4
  - name: across a chessboard
    group: shortest
    input: |
      1
      8 8
      S.......
      ........
      ........
      ........
      ........
      ........
      ........
      .......T
    output: |
      6
  - name: the same board twice
    group: shortest
    input: |
      2
      3 4
      S...
      ....
      ...T
      3 4
      S...
      ....
      ...T
    output: |
      3
      3
