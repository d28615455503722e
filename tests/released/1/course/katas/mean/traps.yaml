format: 1
base: solution.py
traps:
  - id: whole
    title: Whole division
    hint: The fraction is lost.
    forms: [{edit: {" / ": " // "}}]
  - id: sign
    hint: The sign is lost.
    partial: false
    forms: [{base: solution.py, edit: {"int(word)": "$each"}, each: ["abs(int(word))"]}]
  - {id: first, hint: Only the first counts., forms: [{program: wrong/first.py}]}
  - {id: slow, hint: Too slow., verdict: time-limit}
