cases:
  - {name: mean, call: "mean([1, 2])", returns: 1.5}
  - {name: top, call: "top_k([4, 9, 9], 2)", returns: [9, 9]}
  - {name: top of none, call: "top_k([], 2)", returns: []}
  - {name: text, call: "join_up(['é', \"a'\\n\"], '-')", returns: "é-a'\n"}
  - {name: truth, call: "is_even(5000000000)", returns: true}
  - {name: in place, call: "xs = [1, 2]; double(xs); xs", returns: [2, 4]}
  - {name: nested, call: "mean(top_k([1, 2, 4], 2))", returns: 3}
