cases:
  - {name: two, input: 2, output: 6}
