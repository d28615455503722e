cases:
  - {name: two words, input: one  two, output: 2}
  - {name: spaces at both ends, input: " a b c ", output: 3}
  - {name: only spaces, input: "   ", output: 0, hidden: true}
