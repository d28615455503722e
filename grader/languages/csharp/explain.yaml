# docs/findings.md describes the keys.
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
