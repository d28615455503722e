cases:
  - name: sample
    group: plain
    points: 2
    large: false
    input: |
      1 2
    output: Mean 1.5
  - name: from files
    group: plain
    points: 1
    large: false
    input_file: data/2.in
    output_file: data/2.ans
  - name: large
    group: plain
    points: 1
    large: true
    input: |
      7 7 7
    output: |
      Mean 7.0
  - name: own flags
    group: signs
    points: 1
    large: false
    validator_args:
      - float_tolerance
      - '0.1'
    input: |
      1 1 2
    output: Mean 1.3
  - name: negative
    group: signs
    points: 1
    large: false
    input: |
      -4 -6
    output: |
      Mean -5.0
