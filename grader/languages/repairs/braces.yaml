# Repairs for the languages that have braces and semicolons.
like: general.yaml
terms:
  comment: '//.*|/\*[\s\S]*?\*/'
  keyword: '(?:if|else|for|while|do|switch|case|return|new|int|long|short|float|double|char|void|struct|const|let|var|static|unsigned)\b'
  joins: '&&|\|\|'
  type: '\b(?:int|long|short|float|double|char|bool|boolean|String|string|auto|var|let|const)\b'
words:
  - if else for while do switch case default break continue return true false class const static

errors:
  - {id: other-language, match: '\b(?:elif|elseif|elsif)\b', repair: else if, message: &written "{language} writes `{new}`, not `{here}`."}
  - {id: other-language, match: '\b(?:and|AND)\b', repair: '&&', message: *written}
  - {id: other-language, match: '\b(?:or|OR)\b', repair: '||', message: *written}
  - {id: other-language, match: '\bnot\b', repair: '!', message: *written}
  - {id: other-language, match: '\bmod\b', repair: '%', message: *written}
  - id: other-language
    match: '(?P<here>#)(?! *(?:include|define|if|endif|pragma))'
    repair: //
    message: A comment starts with `//` in {language}, and not with `#`.
  - id: other-language
    match: '(?P<here>\\\\|\\\*)'
    repair: //
    message: A comment starts with `//` or `/*`, and not with `{here}`.
  - id: for-separators
    match: '\bfor *\((?P<here>(?P<start>[^;\n]*?)[,:;](?P<test>[^;,\n]*[<>=][^;,\n]*)[,:;](?P<step>[^;\n]*?))\)[^()\n]*(?:$|\()'
    repair: '\g<start>;\g<test>;\g<step>'
    message: "The three parts of a `for` are separated by `;`: write `for ({new})`."
  - id: for-separators
    match: '\bfor *\((?:[^;\n]*;){2}[^;\n]*?(?P<here>;) *\)'
    repair: ''
    message: &two_semicolons A `for` has exactly two `;` between its brackets, and this one has more.
    explanation: &for_shape It is written `for (start; condition; step)`.
  - {id: for-separators, match: '\bfor *\((?:[^;\n]*;){1,2} *(?P<here>;)', repair: '', message: *two_semicolons, explanation: *for_shape}
  - {id: for-separators, match: '\bfor *(?P<here>(?=\((?:[^;(){\n]*;){3}){round})', repair: '(;;)', message: *two_semicolons, explanation: *for_shape}
  - id: for-separators
    match: '\bfor *(?P<here>(?=\([^;\n]*(?:;[^;\n]*)?\)[^;\n]*$){round})'
    error: '{syntax}'
    repair: '(;;)'
    message: A `for` needs three parts, with two `;` between them.
    explanation: >-
      It is written `for (start; condition; step)`. For a condition alone, use `while` or `if`.
  - id: for-separators
    match: '\b(?P<keyword>if|while) *(?P<here>(?=\(+[^()\n]*;){round})'
    repair: '(1 > 0)'
    message: "`{keyword}` takes one condition, with no `;` between its brackets."
    explanation: Join two tests with `&&` or `||`. A loop with three parts starts with `for`.
  - id: condition-brackets
    match: '\b(?P<keyword>if|while|switch)\b *(?P<here>(?P<test>[^\s(][^{;\n]*?|{round} *(?:{joins}|{compares}|[-+*/%])[^{;\n]*?))(?:[ \t]*(?:\{|;?$)|(?<=\)) *\w)'
    repair: '(\g<test>)'
    message: "The whole condition of `{keyword}` goes inside one pair of round brackets: write `{keyword} {new}`."
  - id: missing-condition
    match: '\b(?P<keyword>if|while)(?P<here>(?: *\( *\))?)[ \t]*(?:\{|$)'
    repair: '(1 > 0)'
    message: "`{keyword}` needs a condition in round brackets."
    explanation: For all remaining cases after an `if`, write `else` alone.
  - id: else-with-condition
    match: '\belse(?P<here>) *\('
    error: '{syntax}|{not_assignable}'
    repair: ' if'
    message: &else_condition "`else` takes no condition."
    explanation: &else_condition_why Write `else if (...)` to test one, or `else` alone.
  - {id: else-with-condition, match: '\belse(?P<here> *{round})(?=\s*\{)', repair: ' if (1 > 0)', message: *else_condition, explanation: *else_condition_why}
  - id: extra-semicolon
    error: '{lone_else}'
    match: '\bif *{round}[ \t]*(?P<here>;)'
    where: above
    repair: ''
    message: The `;` straight after the condition ends this `if`, so its `else` has no `if`.
    explanation: Remove that `;`.
  - id: extra-semicolon
    error: '{lone_else}'
    match: '\}\s*(?P<here>;)\s*else\b'
    repair: ''
    message: The `;` after this `}}` ends the `if`, so the `else` has no `if`.
    explanation: Remove that `;`.
  - id: extra-semicolon
    match: '\w[ *\]>]+\w+ *{round}[ \t]*(?P<here>;)\s*\{'
    where: above
    repair: ''
    message: No `;` goes between a function's first line and its `{{`.
  - id: missing-braces
    error: '{lone_else}'
    match: '\bif *{round}(?P<here>(?P<body>(?:[^{};]*;){2,9}))\s*else\b'
    where: above
    repair: '{\g<body>}'
    message: Several statements stand between this `if` and its `else`, and only one may.
    explanation: Put `{{` and `}}` round them or, if the `else` starts a new test, write a plain `if` there.
  - id: other-language
    match: '(?:\b(?:if|for|while) *{round}|\belse) *(?P<here>:|then\b)'
    repair: ''
    message: "{language} has no `{here}` here: the statements that follow go between `{{` and `}}`."
  - id: missing-body
    match: '\b(?P<keyword>if|for|while) *{round}(?P<here>)\s*(?:\}|else\b)'
    error: 'expected expression|expected primary|expected statement|illegal start|Unexpected token'
    repair: '{}'
    message: This `{keyword}` has no statement to run.
    explanation: Write one after it, between `{{` and `}}`, or remove what is not needed.
  - id: extra-semicolon
    match: '(?P<here>; *\))[ \t]*;?[ \t]*$'
    where: line
    repair: ');'
    message: The `;` goes after the closing `)`, and not inside it.
  - id: extra-symbol
    match: '^[ \t]*(?P<here>(?!(?:break|continue|return|else|do)\b)\w+)[ \t]*$'
    repair: ''
    message: "`{here}` stands alone on this line, and is not a whole statement."
    explanation: Finish the statement, or remove it.
  - {id: wrong-terminator, match: '(?<=[\w)\]"''+-]) *(?P<here>[:,.])[ \t]*$', repair: ';', message: &ends "A statement ends with `;`, and not with `{here}`."}
  - {id: wrong-terminator, match: '\) *(?P<here>:) *[\w}]', repair: ';', message: *ends}
  - id: missing-semicolon
    error: '{syntax}|{not_callable}|{not_assignable}|invalid operands|two or more data types|cannot combine'
    match: '^(?![ \t]*(?:#|(?:\} *)?(?:else +)?(?:if|for|switch) *{round}[ \t]*$|(?:\} *)?else[ \t]*$)).*[\w)\]"''+-](?P<here>)[ \t]*$'
    repair: ';'
    combines: true
    message: &semicolon A `;` is missing at the end of this statement.
  - {id: missing-semicolon, error: '{syntax}', match: '[\w)\]"''+-](?P<here>)[ \t]*\}', repair: ';', combines: true, message: *semicolon}
  - {id: missing-semicolon, error: '{syntax}', match: '= *\{.*\}(?P<here>)[ \t]*$', repair: ';', message: *semicolon}
  - id: unclosed-brace
    edit: add-closing
    message: A `}}` is missing, so a block is never closed.
    explanation: >-
      It seems to belong after this line. To be sure, indent each block, and find the `}}` of each `{{`.
  - id: extra-brace
    edit: remove-brace
    message: There is a `{brace}` too many, and it seems to be the one on this line.
    explanation: Remove it or, if a block lacks its other brace, add that.
  - id: unopened-brace
    edit: add-opening
    message: There is a `}}` that no `{{` opens, and the `{{` seems to be missing from this line.
    explanation: Add it, or remove the `}}` that is not needed.
  - id: case-colon
    match: '\b(?:case +[^:;\n]+?|default)(?P<here>;|[ \t]*$)'
    repair: ':'
    message: A `case` or `default` label ends with `:`.
  - id: unclosed-comment
    match: '/\*'
    where: file
    message: This comment is never closed by a `*/`.
  - id: unopened-comment
    match: '\*/'
    repair: ''
    message: This `*/` ends a comment that was never started.
    explanation: Remove it, or add the `/*` that is missing.
  - id: lone-else
    error: '{lone_else}'
    message: This `else` does not come straight after an `if` and its one statement or block.
    explanation: >-
      Put `{{` and `}}` round all that belongs to the `if` or, if this is a new test, start it with `if`.
  - id: misplaced-jump
    error: '(?P<keyword>break|continue)''? (?:statement not (?:with)?in|outside)|Illegal (?P<keyword2>break|continue)'
    message: "`{keyword}` only works inside a loop, and this one is outside every loop."
    explanation: Check the loop's braces, remove it, or use `return` to leave the function.
  - id: missing-semicolon
    error: '{syntax}'
    match: '(?P<before>\w+|[)\]]|\+\+|--)(?P<here>)[ \t]*(?<!\w(?=\w))(?P<after>(?:break|return|else)\b|{word}(?= *(?:[(=\[]|\+\+)))'
    repair: ';'
    guess: true
    message: A `;` is missing before `{after}`.
