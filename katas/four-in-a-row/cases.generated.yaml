# Written by `kata generate` for four-in-a-row, with seed 0. Change model.py, not this file.
# Checksum 0202a6c37460
cases:
  - name: 'straight: short and long lines'
    group: straight
    input: |
      10
      3 9
      .........
      .XXXXXXX.
      .........
      8 3
      ...
      .O.
      .X.
      .X.
      .X.
      .X.
      .O.
      ...
      3 5
      .....
      .OOO.
      .....
      3 6
      ......
      .XXXX.
      ......
      3 7
      .......
      .XXXXX.
      .......
      6 3
      ...
      .O.
      .O.
      .O.
      .O.
      ...
      7 3
      ...
      .X.
      .X.
      .X.
      .X.
      .X.
      ...
      5 3
      ...
      .O.
      .O.
      .O.
      ...
      3 8
      ........
      .OXXXXO.
      ........
      9 3
      ...
      .X.
      .X.
      .X.
      .X.
      .X.
      .X.
      .X.
      ...
    output: |
      X
      X
      nobody
      X
      X
      O
      X
      nobody
      X
      X
  - name: 'diagonals: short and long lines'
    group: diagonals
    input: |
      10
      7 7
      .......
      .....O.
      ....O..
      ...O...
      ..O....
      .O.....
      .......
      9 9
      .........
      .......X.
      ......X..
      .....X...
      ....X....
      ...X.....
      ..X......
      .X.......
      .........
      5 5
      .....
      ...X.
      ..X..
      .X...
      .....
      6 6
      ......
      .X....
      ..X...
      ...X..
      ....X.
      ......
      6 6
      ......
      ....O.
      ...O..
      ..O...
      .O....
      ......
      9 9
      .........
      .X.......
      ..X......
      ...X.....
      ....X....
      .....X...
      ......X..
      .......X.
      .........
      8 8
      ........
      .X......
      ..O.....
      ...O....
      ....O...
      .....O..
      ......X.
      ........
      7 7
      .......
      .O.....
      ..O....
      ...O...
      ....O..
      .....O.
      .......
      8 8
      ........
      ......O.
      .....X..
      ....X...
      ...X....
      ..X.....
      .O......
      ........
      5 5
      .....
      .O...
      ..O..
      ...O.
      .....
    output: |
      O
      X
      nobody
      X
      O
      X
      O
      O
      X
      nobody
  - name: lines that touch one edge
    group: edges
    input: |
      16
      3 5
      .....
      XXXX.
      .....
      3 5
      .....
      .OOOO
      .....
      5 6
      ......
      .X....
      ..X...
      ...X..
      ....X.
      6 5
      .....
      ...O.
      ..O..
      .O...
      O....
      .....
      5 6
      ....O.
      ...O..
      ..O...
      .O....
      ......
      6 5
      .....
      ....X
      ...X.
      ..X..
      .X...
      .....
      5 6
      .O....
      ..O...
      ...O..
      ....O.
      ......
      6 2
      ..
      .O
      .O
      .O
      .O
      ..
      2 6
      ......
      .XXXX.
      2 6
      .OOOO.
      ......
      6 5
      .....
      X....
      .X...
      ..X..
      ...X.
      .....
      5 3
      .X.
      .X.
      .X.
      .X.
      ...
      6 5
      .....
      .X...
      ..X..
      ...X.
      ....X
      .....
      6 2
      ..
      X.
      X.
      X.
      X.
      ..
      5 6
      ......
      ....O.
      ...O..
      ..O...
      .O....
      5 3
      ...
      .O.
      .O.
      .O.
      .O.
    output: |
      X
      O
      X
      O
      O
      X
      O
      O
      X
      O
      X
      X
      X
      X
      O
      O
  - name: lines do not wrap round
    group: edges
    input: |
      22
      5 5
      .....
      .....
      .....
      .....
      OOO.O
      4 2
      .X
      X.
      X.
      X.
      5 5
      .O...
      .O...
      .....
      .O...
      .O...
      4 2
      .O
      .O
      .O
      O.
      5 5
      .....
      XX.XX
      .....
      .....
      .....
      2 4
      .XXX
      X...
      5 5
      ....X
      ...X.
      .....
      .X...
      X....
      5 5
      .....
      ...O.
      ..O..
      .O...
      O....
      5 5
      X....
      .X...
      ..X..
      ...X.
      .....
      5 5
      ...X.
      ....X
      .....
      .X...
      ..X..
      2 4
      ...O
      OOO.
      5 5
      X....
      ....X
      ...X.
      ..X..
      .....
      5 5
      OOOO.
      .....
      .....
      .....
      .....
      5 5
      .....
      ...O.
      ....O
      O....
      .O...
      5 5
      ....X
      ....X
      ....X
      .....
      ....X
      5 5
      ...X.
      ..X..
      .X...
      .....
      ....X
      2 4
      ..XX
      XX..
      5 5
      X....
      .X...
      ..X..
      .....
      ....X
      5 5
      X....
      X....
      X....
      X....
      .....
      5 5
      .....
      ...X.
      ...X.
      ...X.
      ...X.
      4 2
      .X
      .X
      X.
      X.
      5 5
      .....
      .....
      .....
      .XXXX
      .....
    output: |
      nobody
      nobody
      nobody
      nobody
      nobody
      nobody
      nobody
      O
      X
      nobody
      nobody
      nobody
      O
      nobody
      nobody
      nobody
      nobody
      nobody
      X
      X
      nobody
      X
  - name: broken lines
    group: near misses
    input: |
      12
      9 9
      .........
      .X.......
      ..X......
      .........
      ....X....
      .....X...
      ......X..
      .......X.
      .........
      7 7
      .......
      .....X.
      ....X..
      .......
      ..X....
      .X.....
      .......
      9 3
      ...
      .O.
      .O.
      ...
      .O.
      .O.
      .O.
      .O.
      ...
      7 3
      ...
      .X.
      .X.
      ...
      .X.
      .X.
      ...
      7 7
      .......
      .X.....
      ..X....
      ...X...
      ....O..
      .....X.
      .......
      3 7
      .......
      .XX.XX.
      .......
      7 7
      .......
      .O.....
      ..O....
      .......
      ....O..
      .....O.
      .......
      7 7
      .......
      .....X.
      ....X..
      ...X...
      ..O....
      .X.....
      .......
      3 7
      .......
      .OOOXO.
      .......
      7 3
      ...
      .X.
      .X.
      .X.
      .O.
      .X.
      ...
      9 9
      .........
      .......X.
      ......X..
      .........
      ....X....
      ...X.....
      ..X......
      .X.......
      .........
      3 9
      .........
      .XX.XXXX.
      .........
    output: |
      X
      nobody
      O
      nobody
      nobody
      nobody
      nobody
      nobody
      nobody
      nobody
      X
      X
  - name: two lines on a board
    group: everything
    input: |
      18
      6 7
      .X.....
      ..X....
      ...X...
      ....X..
      .......
      ...OOOO
      6 7
      .....X.
      ....X..
      ...X...
      ..X....
      .......
      ..XXXX.
      6 6
      ..X...
      ...X..
      ..X.X.
      ...X.X
      ....X.
      .....X
      7 6
      ......
      ......
      ......
      ..XXXX
      ......
      XXXX..
      ......
      6 6
      ...X..
      ..X...
      .X....
      X.....
      ..OOOO
      ......
      7 6
      ......
      ......
      OOOO..
      .....O
      ....O.
      ...O..
      ..O...
      6 7
      .......
      ..OOOO.
      O......
      .O.....
      ..O....
      ...O...
      7 7
      .......
      .......
      .......
      .....X.
      .....X.
      .....X.
      .OOOOX.
      7 7
      .......
      .......
      ...X...
      ....X..
      .....X.
      ......X
      .XXXX..
      6 7
      .X.....
      ..X....
      ...X...
      ....X..
      ...OOOO
      .......
      7 7
      .......
      ..OOOO.
      ......X
      ......X
      ......X
      ......X
      .......
      7 6
      X.....
      X.....
      X..O..
      X..O..
      ...O..
      ...O..
      ......
      7 7
      .......
      .O.....
      .O.....
      .O...X.
      .O...X.
      .....X.
      .....X.
      7 7
      .......
      .......
      ..O....
      ..O....
      ..O....
      ..O....
      ..XXXX.
      6 7
      .......
      .....O.
      ...XO..
      ...OX..
      ..O..X.
      ......X
      7 6
      ......
      ......
      OOOO.X
      .....X
      .....X
      .....X
      ......
      6 7
      XXXX...
      .OOOO..
      .......
      .......
      .......
      .......
      7 7
      .......
      .......
      .......
      .......
      .......
      .OOOO..
      ..XXXX.
    output: |
      both
      X
      X
      X
      both
      O
      O
      both
      X
      both
      both
      both
      both
      both
      both
      both
      both
      both
  - name: random small boards
    group: everything
    input: |
      30
      4 6
      XXOXOO
      XOXXXX
      O..XXO
      OXXOXO
      5 5
      XXXOO
      XXOOX
      XOXXX
      OXXOX
      X.OO.
      6 5
      X.XX.
      OO.XX
      XOXOO
      XOX.O
      OO.OO
      OOOOX
      4 4
      XOXO
      X..X
      OXXX
      XO.X
      5 5
      XXOOO
      O.XOX
      OOOOO
      XOXO.
      OOO.X
      4 5
      OX.XX
      OOXXO
      XOX..
      OXOOO
      5 5
      OXOXX
      XXXOX
      XOX.X
      OXOXO
      XXX.O
      5 6
      XOOO.X
      .XOOXX
      XOX.X.
      XOXXXO
      XOOXOX
      6 6
      XOOXXO
      XXXOXO
      O.XXX.
      XXO.X.
      X.XOXO
      OOOOOX
      5 5
      X...O
      XOX.X
      OO.XX
      .OOXX
      XXXXX
      4 6
      OOXX..
      XOXOXO
      XXOXXO
      OXOXXX
      6 4
      OXOX
      OXOO
      OOXO
      X.OX
      .X.O
      X.O.
      5 5
      X.OOO
      XOXXX
      XX..X
      X..XX
      OXXXO
      6 6
      XOO.OX
      XXO.XX
      .OX.XX
      X..O.O
      .XX.XO
      OXX..O
      4 5
      XOXXO
      OXXOO
      .OOXO
      OXX.O
      4 4
      XOOO
      .OOX
      XXO.
      OXXO
      4 6
      XXXXOX
      .XXOXO
      XXO.XX
      XX.XXX
      4 5
      OXXXO
      XOOOX
      XOOOX
      XOO.X
      5 5
      OOOXX
      XX..O
      XO.XO
      XOXOO
      OOXO.
      6 4
      OXOO
      XOX.
      XXXO
      O..X
      .XOX
      XXOO
      4 5
      .OOXO
      OOOXX
      XOXXO
      X.XOO
      6 4
      XOOO
      ..OO
      OOOX
      XOXO
      OX.X
      .OX.
      5 5
      XOOO.
      OXXXX
      OXXXX
      OOXXO
      XOOXX
      5 6
      OXOOX.
      .OXO.X
      XXXXOX
      XXOXXX
      .XOOO.
      6 5
      XOOXX
      XXXXO
      X.XXO
      OOXXO
      OOXOX
      OX.OO
      4 5
      .XX.O
      XOOOX
      XXX.O
      OX.XO
      5 4
      XXOO
      XOXX
      OXOX
      .X.O
      OXO.
      4 6
      XXOXOO
      XOOOOO
      OO.X.O
      OXOX..
      4 6
      OOO.XX
      OOX.X.
      OX..OO
      XXXOXO
      5 6
      OXO.X.
      .OX..X
      OXOOOO
      OXXOOO
      OXXO.X
    output: |
      X
      O
      O
      nobody
      O
      X
      nobody
      X
      both
      X
      nobody
      O
      X
      nobody
      O
      nobody
      X
      O
      nobody
      nobody
      nobody
      O
      X
      X
      X
      nobody
      nobody
      O
      nobody
      O
  - name: thirty of the largest boards
    group: everything
    input: |
      30
      12 12
      X........O..
      OOX...X...X.
      X...X......X
      ...O.OO.X.X.
      ....O....O..
      ....X..O...X
      OX.......O.O
      ......X..X..
      O...X...O..O
      X.X..O..X.XO
      .OX..O.O..X.
      ...OX.......
      12 12
      OO.X..O.....
      ............
      .O..........
      .O.OOX..O..X
      ............
      X...XX....OX
      .XO..O.X...X
      .XOX.X...X.X
      ......X.XXX.
      ....O..O.X.O
      ..O.......O.
      X.....O...XX
      12 12
      OOO.O.OOX.X.
      XOOOO.OX.OXO
      XXX.XOX.OO.X
      XXX.X..OXXO.
      X..X.X.OOX.X
      OOX.XO.OXOOX
      XOXXX.XXXXOO
      .OO.OO..O.O.
      .OXOOOOO.XXX
      XXXOXX..OXOO
      XO..XXO...O.
      OX..XO.X....
      12 12
      .OXOXXOX.OX.
      XO.OO.OO.O.O
      .XXXOXXXOXXO
      O...OXX.X.OX
      XXOO.OXOOXOO
      XX.XO.OX.XX.
      XOOO.OXOOOXO
      X.OOOXOXX.O.
      X.XOO.OO.XXO
      X..OXXXOXO.X
      OOO.O.XX.OOX
      O..XXXOX.XOX
      12 12
      OOOXOOOOOO.X
      O.OXX..OXXXX
      OOXXXOXOOXX.
      X.XOXOXX..XX
      OX.XOXX.XOOO
      X.XOXXXXOOOO
      OOOXOX.XOXXX
      XOOOXXOXXOXX
      X..XX..XO..X
      X.X.OXXX.X.O
      O..O.OXO.OXX
      OXOOO.OOXOOX
      12 12
      .XO.......XO
      ...XO.XX....
      XO.OXOXXOO..
      ....XX.XOOXX
      .XXOXOXX..XO
      .OO.OX..OOXX
      .OX.XO.O.OXX
      .XO....OOXXX
      XOOXX..OOXX.
      OO.X..O..OOX
      OOXXX..XOXXO
      ..OX.XX.O.X.
      12 12
      .O..O..X....
      ...O.X......
      X.....XXO...
      O...X.XO.O.O
      .X.O.X.XO.X.
      X...O..X...X
      OX.XOO......
      O.X..X....X.
      .XX.........
      ....O..O.X..
      ...OX....X.O
      ...O......XX
      12 12
      XO.X.X......
      .OOO...OOOXO
      .O.OOO..X.OO
      X.XX...O.OOX
      OXXX.O..OX..
      ..X..X.O.X..
      ..O.OO......
      OOO..X...O..
      .X..O.....XO
      O.XXXX.X....
      ..X...XX.O..
      O.OO.....OX.
      12 12
      XXOXX.OXXOO.
      XOXXOXXXXX.O
      XOXXX.OO.OOO
      X.XXO.XXXXXX
      .O.OX.OOXXXO
      XXOX.OO.OXOO
      XXXXXXXOXOXX
      OXXOXOOXOOOX
      .XOO..XOX.OX
      OXOOOO.XOXXX
      OXOXOXOXXOXO
      X.X.XXOOXOXO
      12 12
      ....X..O....
      ...X..X.XO..
      .....O.....X
      ...X.X.O..X.
      .....X......
      O.O.OX....O.
      ..O.....XX..
      ..X.O.....X.
      ..XX.....X.O
      X.O.......X.
      .O..OX..OXX.
      OO.....O....
      12 12
      ......O.X.X.
      .O.X......XX
      .X..........
      ..X.......X.
      X...OO.X..XO
      X..O.O.O.OOX
      ...X.......X
      .XX.O...XX..
      .O.OXO.O..OX
      ..X....O....
      OXX....OX..O
      ...X.O......
      12 12
      OOO.O..OO.XO
      OXXOXOOO.OOX
      OOXOOXX..O.X
      OX.XO..OOOXX
      OOX.O.XXXOX.
      XXXX.OOO....
      OOO.OO..OXO.
      XX.XO.XOOXOX
      XX.OOXOXOXOX
      OO.XXOXOOOXX
      XXO..X..XX.O
      OXOOXXXXXOO.
      12 12
      .....X......
      ........O...
      ..O.......X.
      .X..XO..O...
      O...O...O.X.
      .O.OXO...X..
      ..XOOX.X...X
      OX..X.OO.OOX
      OO.X.O.O.X.O
      .O.....X....
      .........XO.
      .XO......O..
      12 12
      OX....X..OX.
      OXO.OX......
      O.O.X.O..OO.
      O..O.XOX...O
      .......XO...
      ..X.XOOO..X.
      ...OO.O.X..O
      .OXX...XO..O
      .XXXX.O.X.X.
      .X.X..X....X
      XOXX....O.OX
      X..OO.OO...X
      12 12
      OOXXO.O.OOXO
      .XXXO.XOO.OO
      OX.O...XXOO.
      XX.OOOXOOXXO
      OX..OXXOXX..
      OOOOXOOXOO..
      O.OXOXXXOOX.
      .XX.OOOXX.XX
      O.OOXXXXXXOX
      OXXX..OOOXXX
      XO.OXOXOXXX.
      XO..XOOXXOXX
      12 12
      X.XXX.XX.O.O
      .X.O...X.XOX
      O.X.XO..X...
      ...X...X....
      X...........
      ...OO..O.XX.
      XO.....O.XXO
      .XO......XX.
      ..O...XO..OX
      .X.X...OX.O.
      XXX....X....
      ...X.OO.....
      12 12
      XXX.OXO.O.O.
      O...XX...XO.
      XOXXXOXO.O..
      ...XOO.X.X..
      X..OOX.X...X
      .XXX...XO.XO
      XO....XX.OXX
      .X...OO..OX.
      XOX..OOXOXXX
      .X.XXOXXXOXX
      .O.X..OO.XOX
      .....X..XXO.
      12 12
      ...X.X.O.O..
      OXX.XXOOOO..
      .O.OOXOXOXOO
      ...O.O.O.X..
      O.O.X.XXOX.X
      XX.X.OOXX..X
      XOX.X.OX.X..
      .X.....XXX.O
      O..X.OX.O..O
      .XXOXXX..OO.
      .O..X.X.....
      O..X.OXXXXXX
      12 12
      OOXXXOOOOO.O
      OXXO.XOOX..X
      .X.O.XOX.OXO
      XOOXOOO..X.X
      .OOOO.OO....
      X..XOOOOXOOO
      .O.O.OXXOOXO
      OXOXXOOO.OOO
      X.XX.XX..OOX
      .XO.O..XXOXX
      .OOOXO.XOXXO
      .OOOX..OXXX.
      12 12
      .O.XO.X.XO.X
      ....XO..OXO.
      .O..XX..O..X
      .....O..OX..
      .O.O....O.X.
      ..X.X.......
      ........X...
      .XO.X..X..O.
      O.O.X.O..X..
      .OO.OX.O...O
      .OX..X..X..O
      ...XOX......
      12 12
      .XX...X.X.XX
      .XO..XX.....
      X..O..OO..X.
      .X.XXO.X.XX.
      .....OXXX...
      .O..OO.X.O..
      X..X.OOOO.X.
      ..OO..XO..XX
      ...OX...OO.X
      .XXX.X.X.OOO
      X.O......O.X
      X..OO..OO...
      12 12
      ..OX.OXO....
      XX....OX.O..
      ..O.........
      OO.X.O..O..X
      O.O...X.....
      .O.......OOX
      X.OO.....OX.
      ....O.......
      .O..O.....OX
      OO..OO...XO.
      ...X.....XX.
      ....O...X...
      12 12
      ...X.O..XOO.
      ..O...XXX...
      .....OO.OOXO
      X...OXX..O.X
      O....OOX.X.O
      ..OXX......O
      X.XX..X.X.XX
      .O..O...O...
      .X.X.XX.X..X
      XX.....OOX..
      OX..XOX..O..
      O.X..X.XOOXO
      12 12
      ..O.X..X..OO
      OO.OXOXX.XX.
      O.OO.OXO....
      ...XO..X....
      XO...XXX...X
      XO..O.OX..O.
      X.XO....XX..
      XOX...O.XX..
      ..OO.XOOO.X.
      .X.XXX..OO.X
      .X..OO.X...O
      X......XOO.X
      12 12
      ..O.X.XOO...
      .X.O.O..O.OO
      O....X..O..O
      .O..O....O.O
      XXO..X...XO.
      .O..X...OXX.
      .X.XOOXX..X.
      .X.OXXOXX.OO
      XO.O.O..XOO.
      O.O.X.X...O.
      O..O.O...OX.
      .O....X.X.O.
      12 12
      O.....O.....
      X...OOOOOO.X
      O..X....OXXX
      ..X.OO.XOO..
      .OOO........
      OOOOXOO.XX..
      ....X.OOXOO.
      X.OX.O.XOOXO
      .OXX.XOOXO..
      OXO.O..X....
      O.OXXOOXOX..
      ....XXXOXX..
      12 12
      .OXOXOO....O
      OX.XXX.X...X
      ..X.XOO.....
      .........XXX
      ...O..O..O.O
      .XX......O.X
      ..X........O
      O.O.XOX....O
      .O..X.X...O.
      O....X...X.O
      .XXX......X.
      XXX.OXOO.XX.
      12 12
      XOXXOXO.XXXX
      OOXXOOOOXXOX
      X.XOOOXOOXXO
      X.O.XXOXXXXX
      XO.XX.XO.XOO
      OX.XOXX..XOO
      XX.XOXXXOO.X
      X.OO.OXXXXXO
      XXOOOOOOXXXO
      .OOOXOOOOOXX
      X..OXOO.OX.O
      OOOX.XOOOOOO
      12 12
      XX.X.XXO....
      OX.O...X....
      O.XO......OX
      .O.XX.OXX...
      O....X.XX...
      ....O......X
      O....X.....O
      .XO...X.O..X
      .X....O...X.
      ......O.XO.X
      ...O.....X..
      .OXX......X.
      12 12
      ...O..XOX.O.
      X.X.X.OX.OOX
      OO...O..O...
      .O..OO...X..
      .XXX...X..XO
      ..XX.OO...X.
      .O.X...X...X
      .XXOX..XXX..
      OOXOO..OX.O.
      .X...XXO.O..
      .O...X.O.XO.
      XO..OOXOXXO.
    output: |
      nobody
      nobody
      both
      both
      both
      both
      nobody
      both
      both
      nobody
      nobody
      both
      nobody
      both
      both
      X
      X
      both
      both
      O
      both
      nobody
      nobody
      X
      nobody
      both
      nobody
      both
      X
      both
