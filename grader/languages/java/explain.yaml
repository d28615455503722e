# docs/reference/findings.md describes the keys.
reads: 'System\.in\b|System\.console|FileDescriptor\.in|\bIO\.read|\bargs\s*[\[.]|\bFile'
prints: 'print|write|\bout\b'
repairs: ../repairs/java.yaml
build_seconds: 1

crashes:
  - id: crash-index
    match: 'Index (?P<index>-?\d+) out of bounds for length 0'
    message: Your program crashes because it uses index {index} of an array, a list or a string that is empty.
  - id: crash-index
    match: 'Index (?P<index>\d+) out of bounds for length (?P<length>\d+)'
    message: Your program crashes because it uses index {index}, but the last is {last}.
    explanation: The first index is 0, so the last is the length, {length}, minus 1.
  - id: crash-index
    match: '(?:Index|index|range:) (?P<index>-?\d+)'
    message: >-
      Your program crashes because it uses index {index}, which is outside its array, list or
      string.
    explanation: The first index is 0, and the last is the length minus 1.
  - id: crash-index
    match: IndexOutOfBounds
    message: >-
      Your program crashes because it uses an index that an array, list or string does not have.
  - id: crash-reading
    match: 'NumberFormatException: For input string: "(?P<text>.*)"'
    message: >-
      Your program crashes because it turns “{text}” into a number, and that text is not one that
      fits.
    explanation: Check what that line of the input really holds.
  - id: crash-reading
    match: InputMismatchException
    message: >-
      Your program crashes because it reads a number where the input has something else, or a number
      that does not fit the type.
    explanation: Check the order in which it reads.
  - id: crash-zero
    match: / by zero
    message: Your program crashes because it divides by zero.
  - id: crash-none
    match: NullPointerException
    message: Your program crashes because it uses something that is still `null`.
    explanation: An object, or a row of an array, has to be made with `new` first.
  - id: crash-recursion
    match: StackOverflowError
    message: >-
      Your program crashes because a method calls itself without reaching the case that stops it.
  - id: crash-changed
    match: ConcurrentModificationException
    message: Your program crashes because it adds to or removes from what it is looping over.
  - id: crash-size
    match: NegativeArraySizeException
    message: Your program crashes because it makes an array with a size below zero.
  - id: crash-empty
    match: NoSuchElementException|EmptyStackException
    message: Your program crashes because it takes a value from something that is empty.
  - id: crash-format
    match: IllegalFormat|MissingFormat|UnknownFormat
    message: >-
      Your program crashes because a format, such as `%d`, does not fit the value given for it.

printed:
  - id: prints-object
    match: '(?P<text>\[+[A-Z][\w.;]*@[0-9a-f]{4,})'
    message: Your program prints “{text}”, which only says where an array is kept.
    explanation: To show what is in an array, go through its items.
  - id: prints-none
    match: '\bnull\b'
    message: Your program prints “null”.
    explanation: A variable, or an element of an array, was never given a value.
  - id: not-a-number
    match: '\b(?P<text>NaN|Infinity)\b'
    message: Your program prints “{text}” in place of a number.
    explanation: That comes from dividing by zero, or from the root of a negative number.

linter:
  build:
    - >-
      java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xlog:disable
      -XX:SharedArchiveFile=.driver/classes.jsa -cp .driver Lint {sources}
remarks:
  - id: string-identity
    match: '\[string-identity\]'
    message: >-
      `==` and `!=` ask whether two strings are the very same object.
    explanation: Compare their letters with `equals`.
  - id: empty-body
    match: '\[empty\]'
    message: The `;` here ends the statement, so the lines after it run whatever the condition is.
    explanation: Remove it.
  - id: falls-through
    match: '\[fallthrough\]'
    message: The `case` above runs on into this one.
    explanation: If you did not mean that, end it with `break`.
  - id: no-hash-code
    match: '\[overrides\].*hashCode'
    message: This class has `equals` but no `hashCode`, so sets and maps will not find its objects.
    explanation: Add one.
  - id: raw-type
    match: '\[rawtypes\] found raw type: (?P<name>\w+)'
    message: Say what this `{name}` holds, between `<` and `>`.
    explanation: The compiler can then check what you put in it.
  - id: unused-variable
    match: '\[unused\] (?P<name>\w+)'
    message: >-
      `{name}` is never used.
    explanation: Remove it, or use it where you meant to.
  - id: needless-if
    match: '\[needless-if\]'
    message: This `if` only turns a condition into true or false.
    explanation: Return the condition itself, or its opposite.
  - id: boolean-comparison
    match: '\[boolean-comparison\]'
    message: A condition is already true or false.
    explanation: Write `if (done)` or `if (!done)`, with no comparison.
  - id: needless-cast
    match: '\[cast\]'
    message: This value already has that type.
    explanation: Remove the cast.

slips:
  - id: not-stored
    match: '(?<![\w.>])(?P<here>(?P<name>\w+)) *= *(?P=name) *(;|$)'
    repair: 'this.\g<name>'
    message: Both sides of this `=` are the same variable, so the line does nothing.
    explanation: "`{name}` alone is the parameter. The object's one is `this.{name}`."
  - id: two-scanners
    hides_traps: true
    match: '(?s)new +(java\.util\.)?Scanner *\( *System\.in *\).*?(?P<here>new +(java\.util\.)?Scanner *\( *System\.in)'
    error: NoSuchElementException
    message: &two_scanners Your program makes a second `Scanner` on `System.in`.
    explanation: &two_scanners_why >-
      The first has already taken far more of the input than you asked it for, so the second finds
      nothing left.
  - id: two-scanners
    hides_traps: true
    match: '(\b(for|while) *\([^{}]*\{|\bstatic +[\w\[\]<>]+ +(?!main\b)\w+ *\([^{}]*\{)[^{}]*?(?P<here>new +Scanner *\( *System\.in)'
    error: NoSuchElementException
    message: *two_scanners
    explanation: *two_scanners_why
  - id: leftover-line
    hides_traps: true
    match: '\.next(Int|Long|Double)?\(\)((?!\.next)[\s\S]){0,600}?(?P<here>\b(?P<scanner>\w+)\.nextLine\(\))'
    repair: '\g<scanner>.skip("[ \\\\r\\\\n]*").nextLine()'
    message: >-
      `nextInt` and `next` leave the end of their line unread, so the `nextLine` after them gets an
      empty line and not the next one.
  - id: string-comparison
    hides_traps: true
    match: '(?<![\w.)\]])(?P<here>(?P<left>[\w.\[\]]+(\(\))?) *(?P<sign>[=!])= *(?P<right>"[^"\n]*"))'
    repair: '(\g<right>.equals(\g<left>) \g<sign>= true)'
    message: &same_object >-
      To compare two strings, write `{left}.equals({right})`.
    explanation: &same_object_why >-
      `==` and `!=` only ask whether they are the very same object.
  - id: string-comparison
    hides_traps: true
    match: '(?s)\bString +(?P<left>\w+)\b.*?\( *(?P<here>(?P=left) *(?P<sign>[=!])= *(?P<right>(?!null)\w+)) *\)'
    repair: '\g<left>.equals(\g<right>) \g<sign>= true'
    message: *same_object
    explanation: *same_object_why
  - id: whole-division
    match: '\bdouble\b[^;\n]*=(?:(?!\(double\) *\w+ */)[^;\n/])*(?P<here>/)'
    repair: '* 1.0 /'
    message: >-
      Dividing one whole number by another throws the fraction away, even when the result is then
      kept in a `double`.
  - id: misspelt-method
    hides_traps: true
    match: '\bString +(?P<here>(?!toString\b)(?i:_*(to_?)?s[tr]{1,2}[ing]{0,4}_*)) *\( *\)'
    repair: toString
    message: The method that gives an object's text is spelt `toString`, and not `{here}`.
  - id: misspelt-method
    hides_traps: true
    match: '\bboolean +(?P<here>(?!equals\b)(?i:(is)?e[qual]{3,4}s?)) *\( *Object\b'
    repair: equals
    message: The method that compares two objects is spelt `equals`, and not `{here}`.
  - id: misspelt-method
    hides_traps: true
    match: '\bint +(?P<here>(?!hashCode\b)(?i:hash_?code)) *\( *\)'
    repair: hashCode
    message: This method must be spelt `hashCode`, and not `{here}`.
  - id: misspelt-method
    hides_traps: true
    match: '(?s)\bclass +(?P<name>\w+)\b.*?\b(?P<here>void +)(?P=name) *\('
    repair: ''
    message: With `void` before it, `{name}` is an ordinary method, and not the constructor.
    explanation: Leave out the `void`.
  - id: not-stored
    match: '(?s)\b(private|protected) +(?P<type>[\w<>\[\]]+) +(?P<name>\w+) *[;=].*?[;{]\s*(?P<here>(?P=type) +)(?P=name) *='
    repair: ''
    message: This line declares a new `{name}`, which is gone when the method ends.
    explanation: To set the object's `{name}`, leave out `{type}` here.
  - id: value-as-index
    hides_traps: true
    match: '\bfor *\((?P<here>\w+ +(?P<item>\w+) *: *(?P<items>[\w.]+))\)(?=(?s:.{0,600}?)\b(?P=items)\[(?P=item)\b)'
    repair: 'int \g<item> = 0; \g<item> < \g<items>.length; \g<item>++'
    message: This loop gives `{item}` each value of `{items}`, and your program uses `{item}` as an index.
    explanation: "`{item}` is already the value, so use it alone."
  - {id: assignment-in-condition, like: ../c/explain.yaml}
  - {id: power, like: ../c/explain.yaml}
  - {id: fall-through, like: ../c/explain.yaml}
  - {id: empty-body, like: ../c/explain.yaml}

variants:
  mutants:
    add: --prune
    copy:
      kata/mutants/KataMutants.java: KataMutants.java
      kata/mutants/KataFormula.java: KataFormula.java
edits: edits.yaml
mutants:
  steps: 20000000
  stays: true
  # The JVM must print nothing among the replies. It may load the classes anew for every trial.
  command:
    '^(\S*java\S*) (.*)-jar (\S+)': >-
      \1 -XX:TieredStopAtLevel=1 -Xlog:disable -XX:+DisplayVMOutputToStderr
      -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote
      \2-cp \3 kata.mutants.KataMutants \3
    '^(\S*java\S*) ((?:(?:-cp|-classpath) \S+ |-\S+ )*)([\w.]+(?<!\.java)( |$))': >-
      \1 -XX:TieredStopAtLevel=1 -Xlog:disable -XX:+DisplayVMOutputToStderr
      -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote
      \2kata.mutants.KataMutants \3
  chosen: kata.mutants.KataMutants.on[$site]
  cast: {condition: "(boolean) ($new)", value: "($type) ($new)"}
  # An edit must not leave a variable unset or a method without a result, which are errors elsewhere.
  wrap:
    body: "{kata.mutants.KataMutants.turn($loop); $old}"
    result: "{if (true) $old throw new java.lang.Error();}"
    number: $old = 0
    flag: $old = false
    object: $old = null
    final: " "
  rewrite:
    '\bSystem\.exit\(': kata.mutants.KataMutants.exit(
    '\b(java\.lang\.)?IO\.readln\(': kata.mutants.KataMutants.readln(
    'new FileOutputStream\((java\.io\.)?FileDescriptor\.out\)': System.out
    'new FileInputStream\((java\.io\.)?FileDescriptor\.in\)': System.in
  query: |
    [(expression_statement) (return_statement) (break_statement) (continue_statement) (if_statement)
     (throw_statement) (while_statement) (for_statement) (enhanced_for_statement) (do_statement)
     (try_statement)] @statement
    (block) @block
    (block (switch_expression) @statement)
    ((_ condition: (parenthesized_expression (_) @condition) [consequence: (_) body: (block)])
     (#not-match? @condition "instanceof|^true$"))
    (for_statement condition: (_) @condition)
    (_ type: _ @type declarator: (variable_declarator !dimensions value: (expression) @value))
    (_ value: (switch_expression) @untouched)
    (_ right: (switch_expression) @untouched)
    (return_statement (switch_expression) @untouched)
    (argument_list (switch_expression) @untouched)
    ((local_variable_declaration type: _ @_type) @untouched (#eq? @_type "var"))
    (record_declaration body: (_ (constructor_declaration) @untouched))
    (field_declaration (modifiers "final" @final) declarator: (variable_declarator !value))
    (while_statement body: _ @body) @loop
    (for_statement body: _ @body) @loop
    (enhanced_for_statement body: _ @body) @loop
    (do_statement body: _ @body) @loop
    (method_declaration body: _ @body)
    ((method_declaration type: _ @_type body: _ @result) (#not-eq? @_type "void"))
    (local_variable_declaration . type: [(integral_type) (floating_point_type)]
                                (variable_declarator !dimensions !value) @number)
    (local_variable_declaration . type: (boolean_type) (variable_declarator !dimensions !value) @flag)
    (local_variable_declaration . type: [(type_identifier) (generic_type) (array_type)]
                                (variable_declarator !value) @object)
