# docs/reference/findings.md describes the keys.
reads: '\bstdin\b|readFile|readSync|\breadline\b|\bargv\b|\brequire\b|\bimport\b'
prints: 'console|stdout|write|print'
repairs: ../repairs/javascript.yaml

crashes:
  - id: crash-index
    match: "Cannot (?:read|set) properties of (?P<value>undefined|null) \\((?:reading|setting) '(?P<name>.*)'\\)"
    message: Your program crashes because it looks for `{name}` in something that is `{value}`.
    explanation: >-
      That is what an array or a string gives for an index that it does not have, and what a
      function gives with no `return`.
  - id: crash-name
    hides_traps: true
    match: 'ReferenceError: (?P<name>\w+) is not defined'
    message: Your program crashes because nothing is called `{name}` at that point.
    explanation: >-
      Check its spelling, and that it is declared outside the braces that end before this line.
  - id: crash-unset
    hides_traps: true
    match: "Cannot access '(?P<name>\\w+)' before"
    message: Your program crashes because `{name}` is used before the line that declares it.
  - id: crash-immutable
    hides_traps: true
    match: Assignment to constant
    message: Your program crashes because it gives a new value to a `const`.
  - id: crash-type
    match: 'TypeError: (?P<name>.*) is not a function'
    message: Your program crashes because `{name}` is not a function.
    explanation: Check the spelling, and that the value is of the kind that you think.
  - id: crash-type
    match: 'TypeError: (?P<name>.*) is not iterable'
    message: Your program crashes because `{name}` is not something that a loop can go through.
    explanation: Check the spelling, and that the value is of the kind that you think.
  - id: crash-recursion
    match: Maximum call stack
    message: >-
      Your program crashes because a function calls itself without reaching the case that stops it.
  - id: crash-size
    match: Invalid array length
    message: Your program crashes because it makes an array with an impossible size.
  - id: crash-type
    match: Cannot mix BigInt
    message: Your program crashes because it mixes a BigInt with an ordinary number.

printed:
  - id: prints-none
    match: '\bundefined\b'
    message: Your program prints “undefined”.
    explanation: >-
      That is what an array gives for an index that it does not have, and what a function gives when
      it ends without a `return`.
  - id: not-a-number
    match: '\bNaN\b'
    message: Your program prints “NaN”, which means “not a number”.
    explanation: Look for arithmetic on text, or on an index that an array does not have.

linter:
  find:
    modules: [/opt/kata/typescript/node_modules, $(npm root --global)]
    tsc: ["{modules}/typescript/bin/tsc"]
  build: ["node .lint.cjs {tsc} {modules}/@types {main}"]
  copy: {.lint.cjs: lint.cjs}
remarks:
  - id: undeclared
    match: 'TS2304: Cannot find name ''(?P<name>\w+)''\. \| .*\b(?P=name) *(=[^=]|of |in )'
    message: >-
      `{name}` is never declared, so every function shares it.
    explanation: Declare it with `let` or `const`.
  - id: empty-body
    match: 'TS1313'
    message: The `;` here ends the statement, so the lines after it run whatever the condition is.
    explanation: Remove it.
  - id: falls-through
    match: 'TS7029'
    message: This `case` runs on into the next one.
    explanation: If you did not mean that, end it with `break`.
  - id: unreachable
    match: 'TS7027'
    message: This code can never run.
    explanation: Remove it, or move it to where it can.
  - id: no-return
    match: 'TS7030'
    message: This function returns a value on some paths and nothing on others.
    explanation: Give every path a `return` with a value.
  - id: unused-variable
    match: 'TS6133: ''(?P<name>\w+)''.* \| (?!.*(=>|\bfunction\b|\bclass\b|\bfor\b))'
    message: >-
      `{name}` is never used.
    explanation: Remove it, or use it where you meant to.

slips:
  - {id: not-stored, like: ../java/explain.yaml}
  - id: misspelt-length
    hides_traps: true
    match: '\.(?P<here>(?!length\b)[lL][engtha]{2,6}|size|count)\b(?! *\()'
    repair: length
    message: >-
      An array or a string has no `{here}`, so this is `undefined`.
    explanation: Write `length`.
  - id: never-called
    hides_traps: true
    match: '\.(?P<here>to(Upper|Lower)Case|trim|toString|pop|shift|reverse)\b(?! *[(.])'
    repair: '\g<here>()'
    message: "`{here}` is only called if round brackets follow it: write `{here}()`."
  - id: sorts-as-text
    match: '(?P<here>\.sort\( *\))'
    repair: '.sort((a, b) => Number(a) - Number(b))'
    message: With no function to compare by, `sort()` sorts numbers as text, so 10 comes before 9.
  - id: shared-list
    match: '(?P<here>\.fill\((?P<row>(new +)?Array\([^()\n]*\)(\.fill\([^()\n]*\))?|\[\])\))'
    repair: '.fill(0).map(() => \g<row>)'
    message: >-
      `fill` does not copy the array that it is given.
    explanation: Every row is the same array, so a change to one row shows in all of them.
  - id: text-for-number
    hides_traps: true
    match: '(?P<here>\.split\((" "|'' ''|/\\s\+/)\))(?!\s*\.map)'
    repair: '\g<here>.map((v) => (/^-?\\d+$/.test(v) ? Number(v) : v))'
    message: >-
      `split` gives text, even when it looks like a number.
    explanation: >-
      Text is joined by `+`, is compared letter by letter, and is never `===` to a number.
  - id: misspelt-method
    hides_traps: true
    match: '^[ \t]*(?P<here>(?!toString\b)(?i:_*to_?s[tr]{1,2}[ing]{0,4}|__str__)) *\( *\) *\{'
    repair: toString
    message: The method that gives an object's text is spelt `toString`, and not `{here}`.
  - id: misspelt-method
    hides_traps: true
    match: '^[ \t]+(?P<here>(?!constructor\b)(?i:co[nstruc]{4,7}t?[eo]r|construct|__init__)) *\([^()\n]*\) *\{'
    repair: constructor
    message: The method that sets up an object is spelt `constructor`, and not `{here}`.
  - id: value-as-index
    hides_traps: true
    match: '\bfor *\((?P<here>(let|const|var) +(?P<item>\w+) * of  *(?P<items>[\w.]+))\)(?=(?s:.{0,600}?)\b(?P=items)\[(?P=item)\b)'
    repair: 'let \g<item> = 0; \g<item> < \g<items>.length; \g<item>++'
    message: This loop gives `{item}` each value of `{items}`, and your program uses `{item}` as an index.
    explanation: "`{item}` is already the value, so use it alone."
  - id: index-as-value
    strict: true
    match: '\bfor *\( *(let|const|var) +(?P<item>\w+) +(?P<here>in) +(?P<items>[\w.]+) *\)'
    repair: of
    message: With `in`, `{item}` gets each index of `{items}`, and not each value.
    explanation: For the values, write `of`.
  - id: float-division
    strict: true
    match: '(?<![\w.)\]])(?<!floor\()(?P<here>([\w.]+|\([^()\n]*\)) */ *[\w.]+)(?![\w(\[/])'
    repair: 'Math.floor(\g<here>)'
    message: "`/` keeps the fraction, as in 2.5, and your program needs a whole number here."
    explanation: Write `Math.floor({here})`.
  - id: text-for-number
    hides_traps: true
    match: '\b(?P<name>\w+) *= *(?P<here>[\w.()"'']*\b(readFileSync|prompt)\([^()\n]*\)(\.toString\(\))?(\.trim\(\))?|lines?\[\w+\](\.trim\(\))?) *;?$'
    repair: '((v) => (/^\\s*-?[\\d.]+\\s*$/.test(v) ? Number(v) : v))(\g<here>)'
    message: >-
      `{name}` gets text here, even when it looks like a number, and your program goes on to use it
      as a number.
    explanation: Turn it into one with `Number(...)`.
  - {id: or-with-a-value, like: ../c/explain.yaml}
  - {id: assignment-in-condition, like: ../c/explain.yaml}
  - {id: chained-comparison, like: ../c/explain.yaml}
  - {id: power, like: ../c/explain.yaml}
  - {id: fall-through, like: ../c/explain.yaml}
  - {id: empty-body, like: ../c/explain.yaml}

variants:
  mutants:
    copy:
      .mutants/formula.cjs: formula.cjs
      .mutants/host.cjs: mutants/host.cjs
      .mutants/loader.cjs: mutants/loader.cjs
      .mutants/stand_ins.cjs: mutants/stand_ins.cjs
      .mutants/suite.cjs: mutants/suite.cjs
edits: edits.yaml
mutants:
  steps: 20000000
  stays: true
  command:
    '^(\S*node\S* (?:-\S+ )*)([^-])': \1--experimental-vm-modules {dir}/.mutants/host.cjs \2
  chosen: kata_on[$site]
  wrap: {body: "{kata_turn($loop); $old}"}
  rewrite: {'\bconst ': 'let '}
  query: |
    [(expression_statement) (return_statement) (break_statement) (continue_statement) (if_statement)
     (throw_statement) (while_statement) (for_statement) (for_in_statement) (do_statement)
     (switch_statement) (try_statement)] @statement
    (statement_block) @block
    (_ condition: (parenthesized_expression (_) @condition))
    (for_statement condition: (binary_expression) @condition)
    (variable_declarator value: (_) @value)
    (arrow_function body: (expression) @value)
    (expression_statement . (string) .) @untouched
    (while_statement body: _ @body) @loop
    (for_statement body: _ @body) @loop
    (for_in_statement body: _ @body) @loop
    (do_statement body: _ @body) @loop
    (function_declaration body: _ @body)
    (method_definition body: _ @body)
    (arrow_function body: (statement_block) @body)
