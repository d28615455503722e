like: ../c/explain.yaml
build_seconds: 1.3
repairs: ../repairs/cpp.yaml

crashes:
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

slips:
  - id: not-stored
    like: ../java/explain.yaml
    repair: 'this->\g<name>'
    explanation: The name alone means the parameter. The object's variable has `this->` in front.
  - id: leftover-line
    match: '(?P<here>\b(std::)?getline *\( *(std::)?cin) *,'
    repair: '\g<here> >> std::ws'
    message: >-
      `cin >>` leaves the end of its line unread, so the `getline` after it gets an empty line and
      not the next one.

swaps: [min max]
