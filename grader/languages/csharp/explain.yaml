# docs/reference/findings.md describes the keys.
reads: '\bRead\w*\(|Console\.In\b|OpenStandardInput|\bargs\b'
prints: 'Write|Console\.Out|OpenStandardOutput'
build_seconds: 1

crashes:
  - id: crash-index
    match: IndexOutOfRangeException|ArgumentOutOfRangeException
    message: >-
      Your program crashes because it uses an index that an array, list or string does not have.
    explanation: The first index is 0, and the last is the length minus 1.
  - id: crash-reading
    match: FormatException
    message: >-
      Your program crashes because it turns text into a number, and that text is not one number.
    explanation: >-
      `ReadLine` reads a whole line, so check what that line really holds.
  - id: crash-zero
    match: DivideByZeroException
    message: Your program crashes because it divides by zero.
  - id: crash-none
    match: NullReferenceException
    message: >-
      Your program crashes because it uses something that is `null`: an object that was never made
      with `new`, or a line read after the input has ended.
  - id: crash-key
    match: KeyNotFoundException
    message: Your program crashes because it looks for a key that a dictionary lacks.
  - id: overflow
    match: \.OverflowException
    message: Your program crashes because a number does not fit its type.
  - id: crash-recursion
    match: Stack overflow
    message: >-
      Your program crashes because a method calls itself without reaching the case that stops it.
  - id: crash-changed
    match: Collection was modified
    message: Your program crashes because it adds to or removes from what it is looping over.
  - id: crash-empty
    match: contains no elements|(Stack|Queue) empty
    message: Your program crashes because it takes a value from something that is empty.

linter:
  build:
    - >-
      dotnet {csc} -nologo -warn:4 -unsafe -nullable:annotations -codepage:65001 -utf8output
      -out:program.dll -r:{references}/*.dll {sources} .usings.cs .lint.cs
  # Functions alone need an entry point. Beside another, this one must not count.
  files: {.lint.cs: "class KataLint { static async System.Threading.Tasks.Task Main() {} }"}
remarks:
  - id: empty-body
    match: 'warning CS0642'
    message: The `;` here ends the statement, so the lines after it run whatever the condition is.
    explanation: Remove it.
  - id: assignment-as-condition
    match: 'warning CS0665'
    message: This condition assigns with `=`.
    explanation: To compare, write `==`.
  - id: no-effect
    match: 'warning CS1717'
    message: This gives a variable its own value, which changes nothing.
    explanation: Is `this.` missing?
  - id: unreachable
    match: 'warning CS0162'
    message: This code can never run.
    explanation: Remove it, or move it to where it can.
  - id: unused-variable
    match: 'warning CS0(168|219|169|414): The \w+ ''(\w+\.)*(?P<name>\w+)'
    message: >-
      `{name}` is never used.
    explanation: Remove it, or use it where you meant to.
  - id: unused-function
    match: 'warning CS8321: .*?''(?P<name>\w+)'
    message: >-
      `{name}` is never called.
    explanation: Remove it, or call it where you meant to.

slips:
  - {id: not-stored, like: ../java/explain.yaml}
  - id: reads-a-code
    match: '(?P<here>Console\.Read\(\))'
    repair: int.Parse(Console.ReadLine())
    message: >-
      `Console.Read()` gives the code of one character, such as 53 for 5.
    explanation: It does not read a number.
  - {id: whole-division, like: ../java/explain.yaml}
  - {id: empty-body, like: ../c/explain.yaml, hides_traps: false}

variants:
  checked: {add: -optimize-}
  mutants:
    add: -optimize-
    copy: {kata/KataMutants.cs: KataMutants.cs, kata/KataFormula.cs: KataFormula.cs}
edits: edits.yaml
mutants:
  steps: 20000000
  # Optimised code would keep the first trial's values of `readonly` fields.
  env: {DOTNET_STARTUP_HOOKS: "{dir}/program.dll", DOTNET_TC_CallCounting: 0}
  chosen: KataMutants.on[$site]
  cast: {condition: "(bool) ($new)", value: "($type) ($new)"}
  # An edit must not leave a variable unset or a method without a result, which are errors elsewhere.
  wrap:
    body: "{KataMutants.turn($loop); $old}"
    result: "{$old throw new System.Exception();}"
    unset: $old = default
  rewrite:
    '\b(System\.)?Environment\.Exit\(': KataMutants.exit(
    '\b(System\.)?Console\.OpenStandardInput\(\w*\)': KataMutants.input
    '\b(System\.)?Console\.OpenStandardOutput\(\w*\)': KataMutants.output
  query: |
    ([(expression_statement) (return_statement) (if_statement)] @statement
     (#not-match? @statement "^[^{]*(\\bout [\\w.]+ \\w|\\bis [\\w.]+ \\w|\\bvar ?\\(|^\\(\\w+ \\w)"))
    [(continue_statement) (throw_statement) (while_statement) (for_statement) (foreach_statement)
     (do_statement) (switch_statement) (try_statement)] @statement
    (block (break_statement) @statement)
    (block) @block
    ((_ condition: (expression) @condition) (#not-match? @condition "\\b(out|is)\\b|^true$"))
    (variable_declaration type: [(predefined_type) (identifier) (generic_name)] @type
                          (variable_declarator "=" . (_) @value))
    (variable_declaration type: (implicit_type) (variable_declarator "=" . (_) @value))
    (arrow_expression_clause [(binary_expression) (conditional_expression)] @value)
    ((local_declaration_statement (modifier)) @untouched)
    ((field_declaration (modifier) @_const) @untouched (#eq? @_const "const"))
    (while_statement body: _ @body) @loop
    (for_statement body: _ @body) @loop
    (foreach_statement body: _ @body) @loop
    (do_statement body: _ @body) @loop
    (method_declaration body: (block) @body)
    (local_function_statement body: (block) @body)
    ((method_declaration returns: _ @_type body: (block) @result)
     (#not-match? @_type "^(void|Task|IEnumer.*)$"))
    ((local_function_statement type: _ @_type body: (block) @result)
     (#not-match? @_type "^(void|Task|IEnumer.*)$"))
    (local_declaration_statement (_ (variable_declarator . name: _ .) @unset))
