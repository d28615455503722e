# docs/reference/findings.md describes the keys.
innermost_last: true
reads: '\b(raw_)?input\s*\(|\bstdin\b|\bopen\s*\(|fileinput|os\.read|\bargv\b|\bimport\b'
prints: 'print|write|stdout|\bimport\b'
repairs: ../repairs/python.yaml
gives_nothing: '(?:\breturn|=) *[\w.\[\]()]+\.(sort|reverse|append|extend|insert)\(.*\) *$'
indexing:
  error: 'IndexError: .*index out of range'
  query: '(subscript value: _ @indexed)'
  wrapper: __import__("kata_edges").Measured
  variant: edged

crashes:
  - id: crash-reading
    match: "invalid literal for int\\(\\) with base 10: '(?P<text>[^' ]+ [^']*)'"
    message: >-
      Your program crashes because it turns “{text}” into one number, and that line holds several
      values.
    explanation: >-
      `input()` reads a whole line.
  - id: crash-reading
    match: "(?:invalid literal for int\\(\\) with base 10|could not convert string to float): '(?P<text>.*)'"
    message: >-
      Your program crashes because it turns “{text}” into a number, and that text is not such a
      number.
    explanation: See what that line of the input holds, and what the statement says to do with it.
  - id: crash-reading
    match: too many values to unpack
    message: >-
      Your program crashes because there are too many values for the names on the left of the `=`.
    explanation: If they come from the input, check what that line really holds.
  - id: crash-reading
    match: not enough values to unpack
    message: >-
      Your program crashes because there are not enough values for the names on the left of the `=`.
    explanation: If they come from the input, check what that line really holds.
  - id: crash-index
    match: 'IndexError: index (?P<index>-?\d+) for length 0'
    message: Your program crashes because it uses index {index} of a list or a string that is empty.
  - id: crash-index
    match: 'IndexError: index (?P<index>\d+) for length (?P<length>\d+)'
    message: Your program crashes because it uses index {index}, but the last is {last}.
    explanation: The first index is 0, so the last is the length, {length}, minus 1.
  - id: crash-index
    match: '^IndexError: list .*index out of range'
    message: Your program crashes because it uses an index that the list does not have.
    explanation: The first index is 0, the last is the length minus 1, and an empty list has none.
  - id: crash-index
    match: '^IndexError: string .*index out of range'
    message: Your program crashes because it uses an index that the string does not have.
    explanation: The first index is 0, the last is the length minus 1, and an empty string has none.
  - id: crash-index
    match: '^IndexError: tuple .*index out of range'
    message: Your program crashes because it uses an index that the tuple does not have.
    explanation: The first index is 0, the last is the length minus 1, and an empty tuple has none.
  - id: crash-index
    match: '^IndexError: pop index'
    message: Your program crashes because the list has no such index.
    explanation: >-
      `pop` is given the index of an item, and not the item itself.
  - id: crash-empty
    match: 'pop from (an )?empty|arg(ument)? is (an )?empty'
    message: Your program crashes because it takes a value from something that is empty.
  - id: crash-key
    match: '^KeyError: (?P<key>.*)'
    message: Your program crashes because it looks for {key} in a dictionary or set that lacks it.
  - id: crash-missing
    match: '^ValueError: .*not in (list|tuple)|substring not found'
    message: Your program crashes because it looks for a value that is not there.
  - id: crash-zero
    match: '^ZeroDivisionError'
    message: Your program crashes because it divides by zero.
  - id: crash-unset
    hides_traps: true
    match: "^UnboundLocalError: .*'(?P<name>\\w+)'"
    message: >-
      Your program crashes because `{name}` is used before this function has given it a value.
    explanation: >-
      Set `{name}` at the start of the function, before any loop or `if`. To change a `{name}` from
      outside the function, write `global {name}` there.
  - id: crash-name
    hides_traps: true
    match: "^NameError: .*?name '(?P<name>sys|math|re|random|itertools|collections|heapq|string|os)'"
    message: >-
      Your program crashes because it uses the module `{name}`, and has no `import` line for it.
    explanation: Write `import {name}` at the top of the file.
  - id: crash-name
    hides_traps: true
    match: "^NameError: .*?name '(?P<name>\\w+)'"
    message: Your program crashes because nothing is called `{name}` at that point.
    explanation: Check its spelling, and that it is given a value first.
  - id: crash-none
    match: "'NoneType'"
    message: Your program crashes because it uses `None` as if it were a value.
    explanation: >-
      `None` comes from a function with no `return`, or from one such as `append` or `sort` that
      changes a list in place.
  - id: crash-text
    match: "^TypeError: .*(str.*\\b(int|float)\\b|\\b(int|float)\\b.*str|string formatting|'str'.*integer|multiply sequence by non-int)"
    message: Your program crashes because it mixes text with a number.
    explanation: What `input()` and `split()` give is text, even when it looks like a number.
  - id: crash-float
    match: "^TypeError: .*(indices must be .*float|'float' object cannot be interpreted)"
    message: Your program crashes because it uses a decimal number where a whole one is needed.
    explanation: >-
      `/` always gives a decimal number.
  - id: crash-immutable
    hides_traps: true
    match: "'(?P<type>\\w+)' object (?:does not|doesn't) support item"
    message: Your program crashes because it changes a part of a `{type}`, which cannot be changed.
  - id: crash-type
    match: "'(builtin_function_or_method|method|function)' object"
    message: Your program crashes because it uses a function in place of its result.
    explanation: A function is only called if round brackets follow its name.
  - id: crash-attribute
    hides_traps: true
    match: "^AttributeError: '(?P<type>\\w+)' object has no attribute '(?P<name>\\w+)'"
    message: Your program crashes because this `{type}` has no `{name}`.
    explanation: Check the spelling, and that the value is of the kind that you think.
  - id: crash-arguments
    hides_traps: true
    match: '^TypeError: (?P<name>\S+\(\)) (takes|missing|got)'
    message: >-
      Your program crashes because it calls `{name}` with arguments that it does not take, or
      without one that it needs.
  - id: crash-type
    match: "^TypeError: '(?P<type>\\w+)' object is not callable"
    message: Your program crashes because it calls a `{type}` as if it were a function.
    explanation: >-
      Look for round brackets in place of square ones, or a variable with a function's name.
  - id: crash-type
    match: "^TypeError: '(?P<type>\\w+)' object is not (subscriptable|iterable)"
    message: Your program crashes because it uses a `{type}` as if it were a list.
  - id: crash-type
    match: "^TypeError: (?:unsupported operand type.s. for |')(?P<sign>[^\\s:']+)[^\\n]*? '(?P<left>\\w+)' and '(?P<right>\\w+)'"
    message: Your program crashes because `{sign}` does not work between the types `{left}` and `{right}`.
  - id: crash-type
    match: '^TypeError'
    message: Your program crashes because a value here has the wrong type for what is done with it.
  - id: crash-recursion
    match: '^RecursionError'
    message: Your program crashes because a function calls itself too many times.
    explanation: >-
      Either it never reaches the case that stops it, or it goes deeper than Python's limit of 1,000
      calls.
  - id: crash-changed
    match: 'changed size during iteration'
    message: Your program crashes because it adds to or removes from what it is looping over.
  - id: crash-import
    hides_traps: true
    match: "^ModuleNotFoundError: No module named '(?P<name>.*)'"
    message: Your program crashes because it imports `{name}`, which is not available in this kata.
  - id: crash-file
    match: '^FileNotFoundError'
    message: Your program crashes because it opens a file that is not there when it is graded.

printed:
  - id: prints-none
    match: '\bNone\b'
    message: Your program prints “None”.
    explanation: >-
      That is what a function gives when it ends without a `return`, as when it prints its result
      instead. So do `print`, `sort` and `append`.
  - id: prints-object
    match: '<(?P<text>function|built-in|bound method|map|filter|zip|generator|\w*iterator)\b'
    message: Your program prints a description, “<{text} ...>”, in place of a value.
    explanation: >-
      A function has to be called, with round brackets, and something like a `map` has to be gone
      through.

linter:
  find: {ruff: ["{scripts}/ruff", ruff]}
  build:
    - >-
      ruff check --isolated --no-cache --exit-zero --output-format concise --select
      F401,F403,F632,F811,F841,E711,E712,E722,A001,B006,B018,SIM103,SIM115,PLW0127,PLW0603,S307
      {main} {helpers}
remarks:
  - id: is-literal
    match: ' F632 '
    message: >-
      `is` asks whether two things are the very same object.
    explanation: Compare values with `==`.
  - id: shared-default
    match: ' B006 '
    message: This default value is made once, and every call shares it.
    explanation: Use `None` as the default, and make the value inside the function.
  - id: bare-except
    match: ' E722 '
    message: A bare `except:` hides every mistake, even a misspelt name.
    explanation: Name the error that you expect, as in `except ValueError:`.
  - id: eval
    match: ' S307 '
    message: >-
      `eval` runs whatever it is given as code.
    explanation: To read a number, use `int` or `float`.
  - id: defined-twice
    match: ' F811 .*?`(?P<name>\w+)`'
    message: >-
      `{name}` is defined again here, so the earlier one is never used.
    explanation: Remove one of them.
  - id: hides-builtin
    match: ' A001 .*?`(?P<name>sum|min|max|list|len|str|int|input|print|range|set|dict|abs|sorted)`'
    message: >-
      `{name}` is also one of Python's own functions, which you can no longer call here.
    explanation: Choose another name.
  - id: unused-variable
    match: ' F841 .*?`(?P<name>\w+)`'
    message: >-
      `{name}` is never used.
    explanation: Remove it, or use it where you meant to.
  - id: no-effect
    match: ' (B018|PLW0127) '
    message: This line has no effect.
    explanation: Remove it, or store its result.
  - id: unused-import
    match: ' F401 .*?`(?P<name>[\w.]+)`'
    message: >-
      `{name}` is imported but never used.
    explanation: Remove it.
  - id: needless-if
    match: ' SIM103 '
    message: This `if` only turns a condition into true or false.
    explanation: Return the condition itself, or its opposite.
  - id: boolean-comparison
    match: ' E712 '
    message: A condition is already true or false.
    explanation: Write `if done:` or `if not done:`, with no comparison.
  - id: none-comparison
    match: ' E711 '
    message: To test for `None`, write `is None` or `is not None`.
  - id: unclosed-file
    match: ' SIM115 '
    message: Open the file with `with open(...) as file:`, so that it is always closed.
  - id: global
    match: ' PLW0603 .*?`(?P<name>\w+)`'
    message: This function changes the global `{name}`.
    explanation: It is easier to test if it takes that as a parameter and returns the new value.
  - id: star-import
    match: ' F403 '
    message: >-
      `import *` hides where each name comes from.
    explanation: Import the names that you use.

slips:
  - id: is-for-equals
    hides_traps: true
    match: '(?P<here>\bis\b)(?! +(not|None|True|False)\b)'
    repair: '=='
    message: >-
      To compare two values, write `==`, and not `is`.
    explanation: >-
      `is` asks whether they are the very same object, which two equal numbers or strings need not be.
  - id: shared-list
    match: '(?P<here>\[(?P<row>\[[^\[\]\n]*\] *\* *(\w+|\([^()\n]*\))|\[\])\] *\* *(?P<n>\w+(\([^()\n]*\))?|\([^()\n]*\)))'
    repair: '[\g<row> for _ in range(\g<n>)]'
    message: Multiplying a list of lists does not copy the inner list.
    explanation: Every row is the same list, so a change to one row shows in all of them.
  - id: text-for-number
    hides_traps: true
    match: '^[ \t]*(?P<name>\w+) *= *(?P<here>input\(("[^"\n]*"|''[^''\n]*'')?\)(\.strip\(\))?)[ \t]*$'
    repair: '(lambda v: (float if "." in v else int)(v) if v.strip().lstrip("-").replace(".", "", 1).isdigit() else v)(\g<here>)'
    message: >-
      `{name}` gets text here, even when it looks like a number, and your program goes on to use it
      as a number.
    explanation: Turn what `input()` gives into a number with `int(...)` or `float(...)`.
  - id: text-for-number
    hides_traps: true
    match: '= *(?P<here>[\w.]+(\([^()\n]*\))?(\.strip\(\))?\.split\([^()\n]*\))[ \t]*$'
    repair: '[int(v) if v.strip().lstrip("-").isdigit() else v for v in \g<here>]'
    message: >-
      `split` gives pieces of text here, even when they look like numbers, and your program goes on
      to use them as numbers.
    explanation: Turn each piece into a number with `int(...)`.
  - id: text-for-number
    hides_traps: true
    match: '(?<![\w.])(?P<here>[a-zA-Z_]\w*(\[\w+\]){0,2}|input\(\))(?= *[=!]= *-?\d)'
    repair: '(lambda v: int(v) if type(v) is str and v.strip().lstrip("-").isdigit() else v)(\g<here>)'
    message: >-
      This compares text with a number, and the two are never equal: "1" is not 1.
    explanation: What `input()` and `split()` give is text, even when it looks like a number.
  - id: or-with-a-value
    match: '(?P<left>(?<![\w.])[\w.]+(\[[^\[\]\n]*\]|\([^()\n]*\)|\.\w+)*( *% *\w+)?) *(?P<sign>==) *("[^"\n]*"|''[^''\n]*''|-?\d+)(?P<here>( *\bor\b *(?P<value>("[^"\n]*"|''[^''\n]*''|-?\d+)))+)(?= *(:|\)|\]|$|(and|or|else|for)\b))'
    each: '\bor\b(?= *["''\d-])(?=([^"'']|"[^"]*"|''[^'']*'')*$)'
    repair: ' or \g<left> \g<sign> '
    message: "Each side of `or` must be a whole comparison, as in `or {left} == {value}`."
    explanation: A value that stands alone counts as true, so this condition always holds.
  - id: or-with-a-value
    match: '(?P<left>(?<![\w.])[\w.]+(\[[^\[\]\n]*\]|\([^()\n]*\)|\.\w+)*( *% *\w+)?) *(?P<sign>!=) *("[^"\n]*"|''[^''\n]*''|-?\d+)(?P<here>( *\b(or|and)\b *(?P<value>("[^"\n]*"|''[^''\n]*''|-?\d+)))+)(?= *(:|\)|\]|$|(and|or|else|for)\b))'
    each: '\b(or|and)\b(?= *["''\d-])(?=([^"'']|"[^"]*"|''[^'']*'')*$)'
    repair: ' and \g<left> \g<sign> '
    message: "Each value needs a whole comparison of its own, as in `and {left} != {value}`."
    explanation: A value that stands alone counts as true, and is compared with nothing.
  - id: misspelt-method
    hides_traps: true
    match: '\bdef +(?P<here>(?!__init__)(?i:_+i[nit]{2,4}_*|init_*)|constructor)(?= *\( *self)'
    repair: __init__
    message: The method that sets up an object is spelt `__init__`, and not `{here}`.
    explanation: &underscores It has two underscores on each side.
  - id: misspelt-method
    hides_traps: true
    match: '\bdef +(?P<here>(?!__str__)(?i:_*(to_?)?s[tr]{2}(ing)?_*))(?= *\( *self)'
    repair: __str__
    message: The method that gives an object's text is spelt `__str__`, and not `{here}`.
    explanation: *underscores
  - id: misspelt-method
    hides_traps: true
    match: '\bdef +(?P<here>(?!__[a-z]+__ *\()_*(?P<name>repr|len|eq|lt|add|sub|mul|hash|iter|contains|getitem)(uals?)?_*)(?= *\( *self)'
    repair: '__\g<name>__'
    message: This method must be spelt `__{name}__`, and not `{here}`.
    explanation: *underscores
  - id: never-called
    hides_traps: true
    match: '\.(?P<here>lower|upper|title|r?strip|is(digit|alpha|alnum|upper|lower|space)|sort|reverse|pop|close)\b(?! *[(.=](?!=))'
    repair: '\g<here>()'
    message: "`{here}` is only called if round brackets follow it: write `{here}()`."
  - id: never-called
    hides_traps: true
    match: '(?s)\bdef +(?P<name>\w+)\((self)?\).*?(^[ \t]*|\.|\breturn +|\bif +|print\()(?P<here>(?P=name))(?=[ \t]*($|[):]))'
    repair: '\g<here>()'
    message: "`{here}` is only called if round brackets follow it: write `{here}()`."
  - id: value-as-index
    hides_traps: true
    match: '\bfor +(?P<item>\w+) +in +(?P<here>(?P<items>[\w.]+)) *:(?=(?s:.{0,600}?)\b(?P=items)\[(?P=item)\b)'
    repair: 'range(len(\g<items>))'
    message: This loop gives `{item}` each value of `{items}`, and your program uses `{item}` as an index.
    explanation: >-
      Write just `{item}` in place of `{items}[{item}]` or, for the indexes, loop over
      `range(len({items}))`.
  - id: float-division
    strict: true
    match: '(?<!/)(?P<here>/)(?!/)'
    repair: //
    message: >-
      `/` always gives a decimal number, such as 2.0 or 2.5, and your program needs a whole one here.
    explanation: For a whole number, divide with `//`.
  - id: same-list
    match: '^[ \t]*\w+ *= *(?P<here>[a-zA-Z_]\w*(\[:\]|\.copy\(\))?) *$'
    repair: '(lambda v: __import__("copy").deepcopy(v) if type(v) is list else v)(\g<here>)'
    message: This does not make a separate copy.
    explanation: >-
      Both names lead to the same list, or to the same rows, so a change to one shows in the other.
  - id: changed-while-looping
    match: '^(?P<indent>[ \t]*)for .* in (?P<here>\w+) *:.*\n((?P=indent)[ \t]+\S.*\n|[ \t]*\n)*?(?P=indent)[ \t].*\b((?P=here)\.(remove|pop|insert)\(|del (?P=here)\[)'
    repair: '\g<here>[:]'
    message: This loop goes through a list while its body takes items out of that same list.
    explanation: Each time, the rest move up by one, and the loop skips one.
  - id: shared-default
    match: '^[ \t]*def .*\b(?P<name>\w+) *= *(?P<empty>\[\]|\{\}|set\(\)).*:[ \t]*\n\s*?(?P<indent>[ \t]+)(?P<here>)(?=\S)'
    repair: '\g<name> = \g<name> or \g<empty>\n\g<indent>'
    message: A list, set or dictionary given as a default value is made only once.
    explanation: Every call shares it, with all that earlier calls put in it.
  - id: not-stored
    match: '^[ \t]+(?P<here>(?P<name>\w+))(?= *[-+*]?= )(?!.*,$)(?=(?s:.*)\bself\.(?P=name)\b)'
    repair: 'self.\g<name>'
    message: This sets a `{name}` that is gone when the method ends.
    explanation: The object's one is `self.{name}`.
  - id: after-the-loop
    guess: true
    match: '^(?P<indent>[ \t]*)for (?P<name>\w+) in .*: *\n((?P=indent)[ \t]+(?!.*\b(break|return)\b)\S.*\n|[ \t]*\n)+(?P=indent)(?!.*\b(for|lambda|def)\b|(?P=name) *=)[\w.]+[^\n"'']*?(?<![\w.])(?P<here>(?P=name))\b'
    message: This line uses `{name}`, the variable of the loop above it, after that loop has ended.
    explanation: By then it always holds the last item, whatever the loop found on the way.
  - id: power
    match: '(?P<here>\^) *2\b'
    repair: '**'
    message: >-
      `^` does not raise to a power.
    explanation: Write `**` for that.
  - id: negative-index
    match: '(?<![\w.])(?P<here>[a-zA-Z_]\w*)(?=(\[ *[a-zA-Z_]([^\[\]:\n]|\[\w+\])*\]){2})'
    repair: '__import__("kata_edges").Grid(\g<here>)'
    variant: edged
    message: An index here is sometimes below 0.
    explanation: >-
      Python takes that to count from the end, so your program looks at the far side of the grid,
      with no error.

variants:
  edged: {copy: {kata_edges.py: edges.py}}
  mutants: {copy: {.mutants/host.py: mutants.py, .mutants/kata_formula.py: formula.py, .mutants/kata_mutant_suites.py: mutant_suites.py}}
edits: edits.yaml
mutants:
  steps: 500000
  env: {KATA_PRELOAD: json pytest threading}
  command: {'^(\S*python\S* .*?)(\S+\.py\b)': '\1{dir}/.mutants/host.py \2'}
  query: '[(while_statement) (for_statement)] @loop'
