# The test cases. This file and README.md are all that a kata needs.
cases:
  - name: sample
    group: basics
    input: 12 19 17
    output: 19
  - name: the last day is the warmest
    group: basics
    input: 3 1 8
    output: 8
  - name: below freezing
    group: edges
    input: -7 -2 -9 # With no `output`, it is taken from solution.py.
  - name: a single day
    group: edges
    hidden: true # Students see only the verdict, and handouts leave it out.
    input: 41
    output: 41
