# docs/findings.md describes the keys.
innermost_last: true
reads: '\b(raw_)?input\s*\(|\bstdin\b|\bopen\s*\(|fileinput|os\.read|\bargv\b|\bimport\b'
prints: 'print|write|stdout|\bimport\b'
gives_nothing: '(?:\breturn|=) *[\w.\[\]()]+\.(sort|reverse|append|extend|insert)\(.*\) *$'

crashes:
  - id: crash-reading
    match: "invalid literal for int\\(\\) with base 10: '([^' ]+ [^']*)'"
    message: >-
      Your program crashes because it turns “{1}” into one number, and that line holds several
      values. `input()` reads a whole line.
  - id: crash-reading
    match: "(?:invalid literal for int\\(\\) with base 10|could not convert string to float): '(.*)'"
    message: >-
      Your program crashes because it turns “{1}” into a number, and that text is not such a number.
      See what that line of the input holds, and what the statement says to do with it.
  - id: crash-reading
    match: '(too many|not enough) values to unpack'
    message: >-
      Your program crashes because there are {1} values for the names on the left of the `=`.
      If they come from the input, check what that line really holds.
  - id: crash-index
    match: '^IndexError: (list|string|tuple) .*index out of range'
    message: >-
      Your program crashes because it uses a place that the {1} does not have. Places go from 0 to
      one less than the length, and an empty {1} has none.
  - id: crash-index
    match: '^IndexError: pop index'
    message: >-
      Your program crashes because the list has no such place. `pop` is given the place of an item,
      and not the item itself.
  - id: crash-empty
    match: 'pop from (an )?empty|arg(ument)? is (an )?empty'
    message: Your program crashes because it takes a value from something that is empty.
  - id: crash-key
    match: '^KeyError: (.*)'
    message: Your program crashes because it looks for {1} in a dictionary or set that lacks it.
  - id: crash-missing
    match: '^ValueError: .*not in (list|tuple)|substring not found'
    message: Your program crashes because it looks for a value that is not there.
  - id: crash-zero
    match: '^ZeroDivisionError'
    message: Your program crashes because it divides by zero.
  - id: crash-unset
    hides_traps: true
    match: "^UnboundLocalError: .*'(\\w+)'"
    message: >-
      Your program crashes because `{1}` is used before this function has given it a value. Is
      there a way to reach that line without passing the one that sets it? A name that is set
      anywhere in a function also hides a function or a variable of that name outside.
  - id: crash-name
    hides_traps: true
    match: "^NameError: .*?name '(sys|math|re|random|itertools|collections|heapq|string|os)'"
    message: Your program crashes because it uses the module `{1}`, and has no `import` line for it.
  - id: crash-name
    hides_traps: true
    match: "^NameError: .*?name '(\\w+)'"
    message: >-
      Your program crashes because nothing is called `{1}` at that point. Check its spelling, and
      that it is given a value first.
  - id: crash-none
    match: "'NoneType'"
    message: >-
      Your program crashes because it uses `None` as if it were a value. `None` comes from a
      function with no `return`, or from one such as `append` or `sort` that changes a list in place.
  - id: crash-text
    match: "^TypeError: .*(str.*\\b(int|float)\\b|\\b(int|float)\\b.*str|string formatting|'str'.*integer|multiply sequence by non-int)"
    message: >-
      Your program crashes because it mixes text with a number. What `input()` and `split()` give
      is text, even when it looks like a number.
  - id: crash-float
    match: "^TypeError: .*(indices must be .*float|'float' object cannot be interpreted)"
    message: >-
      Your program crashes because it uses a decimal number where a whole one is needed. `/` always
      gives a decimal number.
  - id: crash-immutable
    hides_traps: true
    match: "'(\\w+)' object (?:does not|doesn't) support item"
    message: Your program crashes because it changes a part of a `{1}`, which cannot be changed.
  - id: crash-type
    match: "'(builtin_function_or_method|method|function)' object"
    message: >-
      Your program crashes because it uses a function in place of its result. A function is only
      called if round brackets follow its name.
  - id: crash-attribute
    hides_traps: true
    match: "^AttributeError: '(\\w+)' object has no attribute '(\\w+)'"
    message: >-
      Your program crashes because this `{1}` has no `{2}`. Check the spelling, and that the value is of
      the kind that you think.
  - id: crash-arguments
    hides_traps: true
    match: '^TypeError: (\S+\(\)) (takes|missing|got)'
    message: Your program crashes because it calls `{1}` with arguments that it does not take, or without one that it needs.
  - id: crash-type
    match: "^TypeError: '(\\w+)' object is not callable"
    message: >-
      Your program crashes because it calls a `{1}` as if it were a function. Look for round brackets
      in place of square ones, or a variable with a function's name.
  - id: crash-type
    match: "^TypeError: '(\\w+)' object is not (subscriptable|iterable)"
    message: Your program crashes because it uses a `{1}` as if it were a list.
  - id: crash-type
    match: '^TypeError'
    message: Your program crashes because a value here is not of the kind that this step needs.
  - id: crash-recursion
    match: '^RecursionError'
    message: >-
      Your program crashes because a function calls itself too many times. Either it never reaches
      the case that stops it, or it goes deeper than Python's limit of 1,000 calls.
  - id: crash-changed
    match: 'changed size during iteration'
    message: Your program crashes because it adds to or removes from what it is looping over.
  - id: crash-import
    hides_traps: true
    match: "^ModuleNotFoundError: No module named '(.*)'"
    message: Your program crashes because it imports `{1}`, which is not available in this kata.
  - id: crash-file
    match: '^FileNotFoundError'
    message: Your program crashes because it opens a file that is not there when it is graded.

printed:
  - id: prints-none
    match: '\bNone\b'
    message: >-
      Your program prints “None”. That is what a function gives when it ends without a `return`, as
      when it prints its result instead. So do `print`, `sort` and `append`.
  - id: prints-object
    match: '<(function|built-in|bound method|map|filter|zip|generator|\w*iterator)\b'
    message: >-
      Your program prints a description, “<{1} ...>”, in place of a value. A function has to be
      called, with round brackets, and something like a `map` has to be gone through.

slips:
  - id: is-for-equals
    hides_traps: true
    match: '(?P<here>\bis\b)(?! +(not|None|True|False)\b)'
    repair: '=='
    message: >-
      `is` asks whether two things are the very same object. Two equal numbers or strings need
      not be, so this comparison can be false although the values are the same.
  - id: shared-list
    match: '(?P<here>\[(?P<row>\[[^\[\]\n]*\] *\* *(\w+|\([^()\n]*\))|\[\])\] *\* *(?P<n>\w+(\([^()\n]*\))?|\([^()\n]*\)))'
    repair: '[\g<row> for _ in range(\g<n>)]'
    message: >-
      Multiplying a list of lists does not copy the inner list. Every row is the same list, so a
      change to one row shows in all of them.
  - id: text-for-number
    hides_traps: true
    match: '(?<![\w.])(?P<here>[a-zA-Z_]\w*(\[\w+\]){0,2}|input\(\))(?= *[=!]= *-?\d)'
    repair: '(lambda v: int(v) if type(v) is str and v.strip().lstrip("-").isdigit() else v)(\g<here>)'
    message: >-
      This compares text with a number, and the two are never equal: "1" is not 1. What `input()`
      and `split()` give is text, even when it looks like a number.
  - id: text-for-number
    hides_traps: true
    match: '^[ \t]*\w+ *= *(?P<here>input\(("[^"\n]*"|''[^''\n]*'')?\))[ \t]*$'
    repair: '(lambda v: int(v) if v.strip().lstrip("-").isdigit() else v)(\g<here>)'
    message: >-
      What `input()` gives here is text, even when it looks like a number, and your program goes on
      to use it as a number.
  - id: or-with-a-value
    match: '(?P<here>(?P<left>[\w\[\]]+) *== *(?P<first>"[^"\n]*"|''[^''\n]*''|\d+) +or +(?P<second>"[^"\n]*"|''[^''\n]*''|\d+))(?= *(:|\)|and\b|or\b))'
    repair: '\g<left> in (\g<first>, \g<second>)'
    message: >-
      Each side of `or` must be a whole comparison. A value that stands alone after it counts as
      true, so this condition always holds.
  - id: same-list
    match: '^[ \t]*\w+ *= *(?P<here>[a-zA-Z_]\w*(\[:\]|\.copy\(\))?) *$'
    repair: '(lambda v: __import__("copy").deepcopy(v) if type(v) is list else v)(\g<here>)'
    message: >-
      This does not make a separate copy. Both names lead to the same list, or to the same rows, so
      a change to one shows in the other.
  - id: changed-while-looping
    match: '^(?P<indent>[ \t]*)for .* in (?P<here>\w+) *:.*\n((?P=indent)[ \t]+\S.*\n|[ \t]*\n)*?(?P=indent)[ \t].*\b((?P=here)\.(remove|pop|insert)\(|del (?P=here)\[)'
    repair: '\g<here>[:]'
    message: >-
      This loop goes through a list while its body takes items out of that same list. Each time, the
      rest move up one place, and the loop skips one.
  - id: shared-default
    match: '^[ \t]*def .*\b(?P<name>\w+) *= *(?P<empty>\[\]|\{\}|set\(\)).*:[ \t]*\n\s*?(?P<indent>[ \t]+)(?P<here>)(?=\S)'
    repair: '\g<name> = \g<name> or \g<empty>\n\g<indent>'
    message: >-
      A list, set or dictionary given as a default value is made only once. Every call shares it,
      with all that earlier calls put in it.
  - id: not-stored
    match: '^[ \t]+(?P<here>(?P<name>\w+))(?= *[-+*]?= )(?!.*,$)(?=(?s:.*)\bself\.(?P=name)\b)'
    repair: 'self.\g<name>'
    message: >-
      This sets a variable of the method's own, which is gone when the method ends. The object's
      value of the same name is another thing, and this line does not set it.
  - id: after-the-loop
    guess: true
    match: '^(?P<indent>[ \t]*)for (?P<name>\w+) in .*: *\n((?P=indent)[ \t]+(?!.*\b(break|return)\b)\S.*\n|[ \t]*\n)+(?P=indent)(?!.*\b(for|lambda|def)\b|(?P=name) *=)[\w.]+[^\n"'']*?(?<![\w.])(?P<here>(?P=name))\b'
    message: >-
      This line uses the variable of the loop above it, after that loop has ended. By then it always
      holds the last item, whatever the loop found on the way.
  - id: power
    match: '(?P<here>\^) *2\b'
    repair: '**'
    message: "`^` does not raise to a power. It works on the bits of two whole numbers."
  - id: negative-index
    match: '(?<![\w.])(?P<here>[a-zA-Z_]\w*)(?=(\[ *[a-zA-Z_]([^\[\]:\n]|\[\w+\])*\]){2})'
    repair: '__import__("kata_edges").Grid(\g<here>)'
    variant: edged
    message: >-
      A place here is sometimes below 0. Python takes that to count from the end, so your program
      looks at the far side of the grid, with no error.

variants:
  edged: {copy: {kata_edges.py: edges.py}}
  mutants:
    build: []
    run: python -S -B -X utf8 {dir}/kata_mutants.py
    copy:
      kata_mutants.py: mutants.py
      kata_calls.py: calls.py
      kata_predictor.py: ../../explain/probes/predictor.py
code: {nothing: pass}
swaps: ["< <= > >= == !=", "+ - *", "/ // % *", "+= -= = *=", "and or", "not ∅", "True False",
        "break continue pass", "min max", "any all", "if elif"]
query: |
  (comparison_operator operators: _ @operator)
  (binary_operator operator: _ @operator)
  (boolean_operator operator: _ @operator)
  (augmented_assignment operator: _ @operator)
  (assignment "=" @operator)
  (not_operator "not" @operator)
  (if_statement "if" @operator)
  (elif_clause "elif" @operator)
  [(true) (false) (break_statement) (continue_statement)] @operator
  (call function: (identifier) @operator)
  (integer) @number
  (string) @literal
  (identifier) @name
  (subscript subscript: [(identifier) (call)] @bound)
  (call function: (identifier) @_f (#eq? @_f "range") (argument_list [(identifier) (call)] @bound))
  (return_statement [(identifier) (call)] @bound)
  (assignment left: (identifier) @declared)
  (pattern_list (identifier) @declared)
  (tuple_pattern (identifier) @declared)
  (for_statement left: (identifier) @declared)
  (for_in_clause left: (identifier) @declared)
  (parameters (identifier) @declared)
  (parameters) @fixed
  (attribute attribute: _ @fixed)
  (for_statement left: _ @fixed)
  (function_definition) @scope
  (block [(expression_statement) (return_statement)] @needless)
  (assignment left: (identifier) right: [(integer) (true) (false) (list) (dictionary) (string)
                                         (call arguments: (argument_list "(" . ")"))]) @start
  (_ condition: (_) @condition)
  (block (_) @indented)
  (module (_) @indented)
  [(while_statement) (for_statement)] @loop
