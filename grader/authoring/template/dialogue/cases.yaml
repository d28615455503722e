# `input` has a line for each answer that is typed. `output` leaves the prompts out.
cases:
  - {name: a plain bill, input: "20\n15", output: "Total: 23.00"}
  - {name: asks again, input: "-5\n0\n10\n10"} # With no `output`, solution.py gives it.
  - name: in any words
    input: "0\n20\n15"
    contains: [positive, "23.00"] # In this order, with anything around them.
