# docs/reference/findings.md describes the keys.
reads: '\b(f?scanf|getchar|f?getc|f?gets|getline|getdelim|f?read|cin|stdin|argv)(_s|_unlocked)?\b'
prints: 'print|put[cs]|write|cout|stdout'
implied:
  '(?m)(\A|[;}]|^#.*)(\s*)(?=main *\([^()]*\)\s*\{)': '\1\2int '
build_seconds: 0.2
repairs: ../repairs/c.yaml

crashes:
  - id: crash-zero
    signal: SIGFPE
    message: Your program crashes because it divides by zero, or takes a remainder by zero.
  - id: crash-memory
    signal: SIGSEGV
    match: stack smashing|^(malloc|free|double free)
    message: Your program crashes because it uses memory that is not its own.
    explanation: >-
      Look for an index outside an array, a pointer that points to the wrong thing, or a function
      that calls itself without end.
  - id: crash-return
    signal: SIGILL
    message: Your program crashes, perhaps because a function ends without returning its value.

checks:
  - id: crash-recursion
    match: stack-overflow
    message: Your program goes outside its stack.
    explanation: >-
      A function calls itself without end, an array inside a function is far too large, or an index
      was never set.
  - id: out-of-bounds
    match: "index (?P<index>\\d+) out of bounds for type '[^'\\[]*\\[(?P<length>[1-9]\\d*)\\]"
    message: Your program uses index {index}, but the last of this array is {last}.
    explanation: The first index is 0, so the last is the size, {length}, minus 1.
  - id: out-of-bounds
    match: "index (?P<index>-?\\d+) out of bounds for type '.*?(\\[.*)'"
    message: Your program uses index {index}, which is outside this array.
    explanation: The first index is 0, and the last is the size minus 1.
  - id: out-of-bounds
    match: 'buffer-(over|under)flow|insufficient space|Invalid (read|write)|__n < this->size|__pos <= size'
    message: Your program reads or writes outside the memory that it has.
    explanation: >-
      Check the index and the array's size, that a string has its ending 0, and what a pointer
      points to.
  - id: overflow
    match: signed integer overflow
    message: A number here grows too large for its type, and wraps round to a wrong value.
  - id: crash-zero
    match: 'runtime error: division by zero'
    message: Your program divides by zero, or takes a remainder by zero.
  - id: array-size
    match: variable length array bound
    message: This array is made before its size has a proper value.
    explanation: Has the size been read yet?
  - id: no-return
    match: reached the end of a value-returning
    message: This function can reach its end without returning a value.
  - id: crash-memory
    match: null pointer
    message: This line uses a pointer that points to nothing.
    explanation: >-
      Look at where it gets its value. Declaring a pointer makes no room for a text or an array.
  - id: crash-memory
    match: 'use-after-|SEGV on unknown'
    message: Your program uses memory that is not its own, or is no longer its own.
  - id: uninitialised
    match: uninitialised value
    message: This line uses a value that was never set, so it is whatever happened to be in memory.
    explanation: >-
      Check that each variable, and each part of an array that you use, is given a value first.
    advice: For each variable on that line, find the line that first gives it a value.

printed:
  - id: not-a-number
    match: '(?<![\w.])-?(?P<text>nan|inf)\b'
    message: Your program prints “{text}” in place of a number.
    explanation: >-
      That comes from a variable that was never set, from dividing by zero, or from the root of a
      negative number.

warnings:
  - id: returns-local
    match: -Wreturn-(local-addr|stack-address)\]
    message: >-
      This returns an array that is declared inside the function, and such an array is gone once the
      function ends.
    explanation: What you return must be in memory that lasts, as from `malloc`.
  - id: sets-the-pointer
    match: "assignment to .* makes pointer from integer|integer to pointer conversion assigning"
    message: This changes the pointer itself, and not the value that it points to.
  - id: string-comparison
    match: -W(address|string-compare)\]|comparison between pointer and integer
    message: This compares the address of a string or an array, and not its contents.
    explanation: >-
      One character is written in single quotes, as in `'K'`, and two strings are compared with
      `strcmp`.
  - id: wrong-format
    match: "format .(?P<format>%\\S+). expects argument of type .(?P<expected>[\\w *]+)., but argument \\d+ has type .(?P<actual>[\\w *]*[\\w*])(?![\\w *]*\\()"
    message: >-
      The format `{format}` is for a value of type `{expected}`, but here it is given one of type
      `{actual}`.
  - id: wrong-format
    match: "format .(?P<format>%\\S+). expects a matching"
    message: The format here has a `{format}`, but no value is given for it.
    explanation: Check the quotes and the commas.
  - id: wrong-format
    match: "format specifies type .(?P<expected>[\\w *]+). but the argument has type .(?P<actual>[\\w *]+)'"
    message: >-
      The format here is for a value of type `{expected}`, but it is given one of type `{actual}`.
  - id: wrong-format
    match: -Wformat-insufficient-args\]
    message: The format here has more `%` places than there are values for it.
    explanation: Check the quotes and the commas.
  - id: uninitialised
    match: ".(?P<name>\\w+). (is|may be) (used uninitialized \\[|used uninitialized in|uninitialized when used)"
    message: >-
      `{name}` is used before it is given a value, so it is whatever happened to be in memory.
  - id: no-effect
    match: -Wunused-(value|comparison)\]
    message: Something is worked out on this line, and then the result is thrown away.
    explanation: Only `=`, or a sign such as `+=` or `++`, changes a variable.
  - id: no-return
    match: -Wreturn-type\]
    message: This function can reach its end without returning a value.

linter:
  build:
    - >-
      cc -std=gnu11 -O1 -S -Wall -Wextra -Wshadow -I{includes} {main} {helpers}
remarks:
  - id: uninitialised
    match: 'warning: (variable )?.(?P<name>\w+). (is|may be) (used )?uninitialized'
    message: >-
      `{name}` may be used before it is given a value.
    explanation: Give it one where you declare it.
  - id: no-return
    match: '-Wreturn-type\]'
    message: This function can reach its end without returning a value.
    explanation: Give every path a `return`, or make the function `void`.
  - id: undeclared
    match: 'implicit declaration of function .(?P<name>\w+)'
    message: >-
      `{name}` is called before it is declared.
    explanation: Add its `#include`, or move the function above this line.
  - id: wrong-format
    match: 'warning: format .*(expects|specifies)'
    message: The format here does not match the type of its value.
    explanation: Use `%d` for an `int`, `%lld` for a `long long` and `%lf` for a `double`.
  - id: empty-body
    match: '-Wempty-body\]'
    message: The `;` here ends the statement, so the lines after it run whatever the condition is.
    explanation: Remove it.
  - id: misleading-indentation
    match: '-Wmisleading-indentation\]'
    message: Only the first statement after this belongs to it, though more are indented.
    explanation: Add braces.
  - id: assignment-as-condition
    match: 'warning: .*assignment (used as truth value|as a condition)'
    message: This condition assigns with `=`.
    explanation: To compare, write `==`. If you do mean to assign, put it on a line of its own.
  - id: falls-through
    match: '-Wimplicit-fallthrough'
    message: This `case` runs on into the next one.
    explanation: If you did not mean that, end it with `break`.
  - id: unused-variable
    match: 'warning: (unused )?variable .(?P<name>\w+).*-Wunused'
    message: >-
      `{name}` is never used.
    explanation: Remove it, or use it where you meant to.
  - id: no-effect
    match: '-Wunused-value\]'
    message: This has no effect.
    explanation: Remove it, or store its result.
  - id: shadowed
    match: 'declaration of .(?:[^‘'']* )?(?P<name>\w+). shadows a (previous local|parameter)'
    message: This makes a second `{name}`, which hides the first.
    explanation: Give it another name.
  - id: and-within-or
    match: 'warning: .*&&. within .\|\|'
    message: >-
      `&&` is worked out before `||`.
    explanation: Add parentheses, so that a reader can see it.

slips:
  - id: redirect
    match: '(?P<here>\bfreopen *\([^;\n]*\))'
    repair: '(void) 0'
    message: >-
      `freopen` makes your program read from a file, or print to a file, and the grader uses
      standard input and output.
    explanation: >-
      `ONLINE_JUDGE` is not defined here, so an `#ifndef` does not leave it out.
  - id: void-main
    match: '\b(?P<here>void)\s+main\s*\('
    repair: int
    message: >-
      `main` is declared `void`, so your program ends with a random exit status, and that counts as
      a crash.
    explanation: >-
      `main` must return a whole number.
  - id: scanf-address
    hides_traps: true
    match: '\bscanf *\( *"(?![^"\n]*%\d*[s\[])[^"\n]*%l*[dicfu][^"\n]*" *(, *&[^,;\n]+)*, *\(?(?P<here>[a-zA-Z_]\w*(\[[^\]\n]*\]|\.\w+|->\w+)*) *[,)]'
    repair: '&\g<here>'
    message: >-
      `scanf` needs the address of `{here}`, so write `&{here}`.
    explanation: Without the `&`, it cannot store what it reads there.
  - id: scanf-text
    hides_traps: true
    match: '\bscanf *\( *"[^"\n]*?%l?[dif] ?(?P<here>[,;:])'
    repair: ' '
    message: A sign in `scanf`'s format must be in the input too.
    explanation: The input has none there, so `scanf` stops and the variables after it get no value.
  - id: scanf-character
    hides_traps: true
    match: '\bscanf *\( *"[^"\n]*?(?<! )(?P<here>%c)'
    repair: ' %c'
    message: >-
      `%c` reads the very next character, even the space or the line break that is left from the
      last thing read.
  - id: string-comparison
    hides_traps: true
    match: '[=!]= *(?P<here>"(?P<letter>[^"\\\n])")'
    repair: "'\\g<letter>'"
    message: For one character, write `'{letter}'`.
    explanation: In double quotes, `{here}` is a string, which never equals a character.
  - id: whole-division
    match: '\b(float|double)\b[^;\n]*=[^;\n/]*(?P<here>/)'
    repair: '* 1.0 /'
    message: >-
      Dividing one whole number by another throws the fraction away, even when the result is then
      kept in a `float` or a `double`.
  - id: too-few-digits
    match: '\b(?P<here>float)\b'
    repair: double
    also_match: '%f(?=[^"\n]*" *, *&)'
    also_repair: '%lf'
    answer: '[\d.]{6}'
    strict: true
    message: A `float` keeps only about 7 digits of a number, which is too few here.
    explanation: A `double` keeps about 15.
  - id: too-few-digits
    match: '(?<![\w.])(?P<here>3\.14\d{0,7})\b'
    repair: '3.141592653589793'
    message: "`{here}` is not close enough to π for these answers."
  - id: unended-string
    match: '\bchar\b[^;()]*\b(?P<text>\w+) *\[(?s:.{0,900})\b(?P=text)\[(?P<count>[a-zA-Z_]\w*)(\+\+)?\] *=[^=](?s:.{0,900}?)(?P<here>\b(printf *\( *"%s(\\n)?" *,|puts *\(|(std::)?cout *<<) *(?P=text)) *[)<;]'
    repair: '\g<text>[\g<count>] = 0, \g<here>'
    message: >-
      When `{text}` is printed here, it has no `'\0'` straight after its last character.
    explanation: Only that marks the end of a string, so whatever lies beyond is printed too.
  - id: assignment-in-condition
    hides_traps: true
    match: '(\b(if|while) *\(|&& *|\|\| *)[\w\[\]. %()]+?(?P<here>=) *\(?[-\w''"\[\].]+ *(\)|&&|\|\|)'
    repair: '=='
    message: A single `=` in a condition compares nothing.
    explanation: It gives the variable a new value. To compare, write `==`.
  - id: chained-comparison
    match: '(?<![<>=-])(?P<here>(?P<sign>[<>])=? *(?!vector|pair|set|map|array)(?P<middle>\w+(\[\w+\])*)) *(?=(?P=sign)[^<>])'
    repair: '\g<here> && \g<middle> '
    message: A comparison such as `a < b < c` does not test a range.
    explanation: Write two comparisons, as in `a < {middle} && {middle} < c`.
  - id: or-with-a-value
    match: '(?P<left>(?<![\w.])[\w.]+(\[[^\[\]\n]*\]|\([^()\n]*\)|\.\w+)*( *% *\w+)?) *(?P<sign>===?) *("[^"\n]*"|''[^''\n]*''|-?\d+)(?P<here>( *\|\| *(?P<value>("[^"\n]*"|''[^''\n]*''|-?\d+)))+)(?= *([);?]|&&|\|\||$))'
    each: '\|\|(?= *["''\d-])(?=([^"'']|"[^"]*"|''[^'']*'')*$)'
    repair: ' || \g<left> \g<sign> '
    message: "Each side of `||` must be a whole comparison, as in `|| {left} {sign} {value}`."
    explanation: A value that stands alone counts as true, so this condition always holds.
  - id: whole-abs
    match: '(?<![\w:])(?P<here>abs) *\((?=(?s:.*)%[.\d]*l?f)'
    repair: __builtin_fabs
    message: This `abs` is for whole numbers, so it throws away what comes after the decimal point.
  - id: power
    match: '(?P<here>(?P<base>\w+|\((?:[^()\n]|\([^()\n]*\))*\)) *\^ *2\b)'
    repair: '(\g<base> * \g<base>)'
    message: >-
      `^` does not raise to a power.
    explanation: Write `{base} * {base}` for a square.
  - id: fall-through
    match: '^(?!.*\b(break|return|continue)\b).*(?P<here>;)\s*(\}\s*)?(case\b[^:\n]+|default *):'
    repair: '; break;'
    message: A `case` does not end where the next one begins.
    explanation: From here, your program goes straight on into the lines of the next.
  - id: empty-body
    hides_traps: true
    match: '^[ \t]*(\} *else +)?(if|for|while) *\(([^()\n]|\(([^()\n]|\([^()\n]*\))*\))*\)[ \t]*(?P<here>;)(?=\s*\{|\s*\n[ \t]+\w)'
    repair: ''
    message: A `;` straight after the brackets ends the `if` or the loop there.
    explanation: What follows is no part of it, and runs once whatever the condition says.

# With `-I`, C++ gets our own <bits/stdc++.h>, which saves a third of a build.
variants:
  checked:
    env: {ASAN_OPTIONS: "detect_leaks=0:handle_abort=1:print_legend=0:allow_addr2line=1"}
    files:
      .extra/flags: >-
        -O0 -gdwarf-4 -Wall -fsanitize=address,undefined
        -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -I .extra -o program
  traced:
    find: {valgrind: [valgrind]}
    files: {.extra/flags: -O0 -gdwarf-4 -w -idirafter .extra -o program}
    run: valgrind -q --exit-on-first-error=yes --error-exitcode=1 --read-inline-info=no {dir}/program
  zeroed: {add: -O0 -ftrivial-auto-var-init=zero}
  poisoned: {add: -O0 -ftrivial-auto-var-init=pattern, env: {MALLOC_PERTURB_: 7}}
  mutants:
    add: -O0 -g0 -w -Wno-error -fmax-errors=0 -include .extra/mutants.h .extra/mutants.o .extra/formula.o
    copy: {.extra/mutants.h: ../cpp/mutants.h, .extra/formula.h: ../cpp/formula.h}
    env: {CCC_OVERRIDE_OPTIONS: "#+-ferror-limit=0"}  # For Clang. GCC refuses that option.
edits: edits.yaml
mutants:
  steps: 20000000
  forks: true
  env: {LD_BIND_NOW: 1}  # Or each trial would look up the library's functions again.
  chosen: kata_on[$site]
  cast: {condition: "($new) ? 1 : 0", value: "($type) ($new)"}
  wrap: {body: "{kata_turn($loop); $old}"}
  query: |
    [(expression_statement) (return_statement) (break_statement) (continue_statement) (if_statement)
     (while_statement) (for_statement) (do_statement) (switch_statement)] @statement
    (compound_statement) @block
    (if_statement condition: (_ (expression) @condition))
    (while_statement condition: (_ (expression) @condition))
    (do_statement condition: (_ (expression) @condition))
    (for_statement condition: (expression) @condition)
    (declaration type: [(primitive_type) (sized_type_specifier) (type_identifier)] @type
                 (init_declarator declarator: (identifier) value: (expression) @value))
    (translation_unit [(declaration) (expression_statement)] @untouched)
    (declaration (storage_class_specifier)) @untouched
    ((function_definition) @untouched (#match? @untouched "^[^({]*const(expr|eval)"))
    (while_statement body: _ @body) @loop
    (for_statement body: _ @body) @loop
    (do_statement body: _ @body) @loop
    ((function_definition body: (compound_statement) @body) @_f (#not-match? @_f "^[^({]*const(expr|eval)"))
