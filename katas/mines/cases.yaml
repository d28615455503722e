cases:
  - name: sample
    group: whole fields
    input: |
      2
      3 4
      *...
      ..*.
      .*..
      1 5
      *.*..
    output: |
      *211
      23*1
      1*21
      *2*10
  - name: a mine in the middle
    group: neighbours
    input: |
      1
      3 3
      ...
      .*.
      ...
    output: |
      111
      1*1
      111
  - name: a mine far from the edges
    group: neighbours
    input: |
      1
      5 5
      .....
      .....
      ..*..
      .....
      .....
    output: |
      00000
      01110
      01*10
      01110
      00000
  - name: two mines far apart
    group: neighbours
    input: |
      1
      4 7
      .......
      .*.....
      .....*.
      .......
    output: |
      1110000
      1*10111
      11101*1
      0000111
  - name: no mines
    group: neighbours
    input: |
      1
      2 3
      ...
      ...
    output: |
      000
      000
  - name: two mines share neighbours
    group: counting
    input: |
      1
      3 5
      .....
      .*.*.
      .....
    output: |
      11211
      1*2*1
      11211
  - name: eight mines round one cell
    group: counting
    input: |
      1
      3 3
      ***
      *.*
      ***
    output: |
      ***
      *8*
      ***
  - name: a fence of mines
    group: counting
    input: |
      1
      4 5
      *****
      *...*
      *...*
      *****
    output: |
      *****
      *535*
      *535*
      *****
  - name: every count from 1 to 7
    group: counting
    input: |
      7
      3 3
      *..
      ...
      ...
      3 3
      *..
      ..*
      ...
      3 3
      *..
      ..*
      .*.
      3 3
      *.*
      ..*
      .*.
      3 3
      *.*
      *.*
      .*.
      3 3
      *.*
      *.*
      **.
      3 3
      ***
      *.*
      **.
    output: |
      *10
      110
      000
      *21
      12*
      011
      *21
      23*
      1*2
      *3*
      24*
      1*2
      *4*
      *5*
      2*2
      *4*
      *6*
      **2
      ***
      *7*
      **2
  - name: nothing but mines
    group: counting
    input: |
      1
      2 3
      ***
      ***
    output: |
      ***
      ***
  - name: one cell
    group: edges
    input: |
      2
      1 1
      .
      1 1
      *
    output: |
      0
      *
  - name: one row
    group: edges
    input: |
      1
      1 9
      *..*.*...
    output: |
      *11*2*100
  - name: one column
    group: edges
    input: |
      1
      6 1
      .
      .
      .
      *
      .
      *
    output: |
      0
      0
      1
      *
      2
      *
  - name: a mine in each corner in turn
    group: edges
    input: |
      4
      3 3
      *..
      ...
      ...
      3 3
      ..*
      ...
      ...
      3 3
      ...
      ...
      *..
      3 3
      ...
      ...
      ..*
    output: |
      *10
      110
      000
      01*
      011
      000
      000
      110
      *10
      000
      011
      01*
  - name: mines along the bottom and the right
    group: edges
    input: |
      1
      3 4
      ...*
      ...*
      ****
    output: |
      002*
      235*
      ****
  - name: a small field after a large one
    group: whole fields
    input: |
      2
      3 4
      ****
      ****
      ****
      2 2
      ..
      ..
    output: |
      ****
      ****
      ****
      00
      00
