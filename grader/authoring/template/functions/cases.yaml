# Each case is a call, in Python's syntax whatever the student's language.
cases:
  - {name: mean of two, call: "mean([1, 2])", returns: 1.5}
  - {name: nothing to average, call: "mean([])", raises: ValueError}
  - {name: some are above, call: "above([4, 9, 5], 4)", returns: [9, 5]}
  - {name: none is above, call: "above([1], 3)"} # With no `returns`, solution.py gives it.
  - {name: thirds, call: "mean([1, 1, 2])", hidden: true}
