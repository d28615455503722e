like: ../c/explain.yaml
build_seconds: 1.3
repairs: ../repairs/cpp.yaml

crashes:
  - id: crash-index
    match: '__n \(which is (?P<index>\d{1,9})\) >= this->size\(\) \(which is (?P<length>[1-9]\d*)'
    message: Your program crashes because it uses index {index}, but the last is {last}.
    explanation: The first index is 0, so the last is the size, {length}, minus 1.
  - id: crash-index
    match: std::out_of_range
    message: >-
      Your program crashes because it uses an index that a string or a vector does not have, or a
      number too large to convert.
  - id: crash-reading
    match: std::invalid_argument
    message: >-
      Your program crashes because it turns text into a number, and that text is not a number.
  - id: crash-size
    match: std::length_error|bad_array_new_length
    message: Your program crashes because it makes a vector or a string with an impossible size.

linter:
  build:
    - >-
      cc -std=gnu++2a -O1 -S -Wall -Wextra -Wshadow -idirafter .extra -I{includes} {main} {helpers}

slips:
  - id: not-stored
    like: ../java/explain.yaml
    repair: 'this->\g<name>'
    explanation: "`{name}` alone is the parameter. The object's one is `this->{name}`."
  - id: value-as-index
    hides_traps: true
    match: '\bfor *\((?P<here>\w+ +(?P<item>\w+) *: *(?P<items>[\w.]+))\)(?=(?s:.{0,600}?)\b(?P=items)\[(?P=item)\b)'
    repair: 'int \g<item> = 0; \g<item> < \g<items>.size(); \g<item>++'
    message: This loop gives `{item}` each value of `{items}`, and your program uses `{item}` as an index.
    explanation: "`{item}` is already the value, so use it alone."
  - id: too-few-digits
    match: '\A(?!(?s:.*)precision)(?=(?s:.*)(double|M_PI|\d\.\d|\b(sqrt|pow)\b))(?s:.*)(?P<here>\b(std::)?cout) *<<(?!( *("[^"]*"|(std::)?endl) *(<<)?)+;)'
    repair: '\g<here>'
    also_match: '\b((std::)?cout) *<<'
    also_repair: '(\1.precision(15), \1) <<'
    answer: '[\d.]{7}'
    message: Unless it is told otherwise, `cout` rounds a decimal number to 6 digits in all.
    explanation: Look up `fixed` and `setprecision`.
  - id: leftover-line
    match: '(?P<here>\b(std::)?getline *\( *(std::)?cin) *,'
    repair: '\g<here> >> std::ws'
    message: >-
      `cin >>` leaves the end of its line unread, so the `getline` after it gets an empty line and
      not the next one.
edits: edits.yaml
