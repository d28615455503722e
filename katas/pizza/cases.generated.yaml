# Written by `kata generate` for pizza, with seed 0. Change model.py, not this file.
# Checksum 48d026d5f0f1
cases:
  - name: party 1
    group: sharing
    input: |
      25
      7
    output: |
      Pizzas: 22
      Left over: 1
  - name: party 2
    group: sharing
    input: |
      3
      5
    output: |
      Pizzas: 2
      Left over: 1
  - name: party 3
    group: sharing
    input: |
      33
      8
    output: |
      Pizzas: 33
      Left over: 0
  - name: party 4
    group: asking again
    input: |
      70
      23
      10
    output: |
      That will not work.
      Pizzas: 29
      Left over: 2
  - name: party 5
    group: asking again
    input: |
      -73
      -64
      -21
      -61
      44
      6
    output: |
      That will not work.
      That will not work.
      That will not work.
      That will not work.
      Pizzas: 33
      Left over: 0
  - name: party 6
    group: asking again
    input: |
      -40
      78
      -22
      81
      -34
      -30
      -8
      82
      97
      46
      2
    output: |
      That will not work.
      That will not work.
      That will not work.
      That will not work.
      That will not work.
      That will not work.
      That will not work.
      That will not work.
      That will not work.
      Pizzas: 12
      Left over: 4
