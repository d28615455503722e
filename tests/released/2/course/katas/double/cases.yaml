cases:
  - {name: one, input: 1, output: 2}
  - {name: five, input: 5, output: 10}
  - {name: minus three, input: -3, output: -6}
