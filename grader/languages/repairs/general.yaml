# Repairs that suit every language. docs/reference/findings.md describes the keys.
terms:
  string: '"(?:\\.|[^"\\\n])*"|''(?:\\.|[^''\\\n])*'''
  top: ''
  word: '\b[A-Za-z_]\w*'
  # Brackets with whatever is inside them, up to five deep.
  round: '\((?:[^()\n]|\((?:[^()\n]|\((?:[^()\n]|\((?:[^()\n]|\([^()\n]*\))*\))*\))*\))*\)'
  square: '\[(?:[^\[\]\n]|\[[^\[\]\n]*\])*\]'
  literal: '"\x00*"|''\x00*''|\b\d+(?:\.\d+)?\b'
  variable: '(?<![\w.>])\w+(?:\.\w+|->\w+|{square})*'
  operand: '{literal}|(?<![\w.])(?!{keyword}|[fbr]{1,2}["''])[A-Za-z_]\w*(?:\.\w+|->\w+|{square}|{round})*'
  compares: '[<>]=?|[=!]==?'
  assigns: '(?<![-+*/%<>=!&|^:])=(?![=<>])'

errors:
  - id: foreign-character
    match: '[“”„](?P<text>[^“”"\n]*)[“”"]|"(?P<text2>[^“”"\n]*)[“”]'
    raw: true
    repair: '"\g<text>"'
    message: These quotes are curly, as a word processor makes them.
    explanation: Type them again as the plain `"`.
  - id: foreign-character
    match: '[‘’´](?P<text>[^‘’´''\n]*)[‘’´'']'
    raw: true
    repair: '''\g<text>'''
    message: These quotes are curly, as a word processor makes them.
    explanation: Type them again as the plain `'`.
  - {id: foreign-character, match: '[–—−]', repair: '-', message: &lookalike "`{here}` is not a character of {language}: write `{new}`."}
  - {id: foreign-character, match: '[×·]', repair: '*', message: *lookalike}
  - {id: foreign-character, match: '÷', repair: '/', message: *lookalike}
  - {id: foreign-character, match: '≤', repair: '<=', message: *lookalike}
  - {id: foreign-character, match: '≥', repair: '>=', message: *lookalike}
  - {id: foreign-character, match: '≠', repair: '!=', message: *lookalike}
  - id: foreign-character
    match: '[\xa0\u2000-\u200d\u3000\ufeff]'
    repair: ' '
    message: This line has an invisible character that is not an ordinary space.
    explanation: That comes from pasting. Delete the line and type it again.
  - {id: wrong-operator, match: '= *(?P<sign>[<>])(?!=)', repair: '\g<sign>=', message: &written "{language} writes `{new}`, not `{here}`."}
  - {id: wrong-operator, match: '<>(?! *\()|=/=|=!(?= )', repair: '!=', message: *written}
  - {id: wrong-operator, match: '(?P<sign>[<>=!])==', repair: '\g<sign>=', message: *written}
  - id: wrong-operator
    match: '(?P<first>[-+*/<>=!]) +(?P<second>=)|(?P<first2>[&|]) +(?P<second2>(?P=first2))'
    repair: '\g<first>\g<second>'
    message: "`{new}` is written with no space inside it."
  - id: half-comparison
    match: '(?P<left>{operand}) *{compares}[^<>=\n]+?(?P<joint>{joins}) *(?P<here>)(?P<right>{compares} *[-\w.]*)'
    repair: '\g<left> '
    message: "Each side of `{joint}` must be a whole comparison: write the value to compare, such as `{left}`, before `{right}`."
  - id: assignment-in-condition
    match: '\b(?:if|elif|while|assert|return)\b[^;{\n]*?(?P<here>{assigns})'
    repair: '=='
    message: &one_equals To compare two values, write `==`.
    explanation: &one_equals_why A single `=` gives a variable a new value.
  - id: assignment-in-condition
    match: '(?:{joins}|\bfor *\([^;\n]*;)[^;{=\n]*(?P<here>{assigns})'
    repair: '=='
    message: *one_equals
    explanation: *one_equals_why
  - id: backwards-assignment
    error: '{not_assignable}'
    match: '(?:^|[;{])[ \t]*(?P<here>(?P<value>[^=;{\s][^=;{\n]*?) *= *(?P<target>{variable}))[ \t]*(?:;|$)'
    repair: '\g<target> = \g<value>'
    message: The left of `=` must be the variable that gets the value, and `{value}` is not a variable.
    explanation: To store it in `{target}`, write `{new}`.
  - id: not-assignable
    error: '{not_assignable}'
    message: The left of an `=` here is not a variable, so it cannot be given a value.
    explanation: Put the variable alone on the left or, to compare two values, write `==`.
  - id: digit-in-name
    match: '^[ \t]*(?:\w+ +)?(?P<here>\d+[A-Za-z_]\w*) *{assigns}'
    where: line
    message: A name cannot start with a digit, as `{here}` does.
  - id: outside-string
    match: '(?:print\w*|log)\( *(?P<here>[A-Z][a-z]+[,:]?(?: +[A-Za-z]+[,!.?:]*)+) *\)'
    where: line
    repair: '"\g<here>"'
    message: "Text goes in quotes: write `{new}`."
  - id: missing-operator
    match: '(?<![\w.])(?P<before>\d+(?:\.\d+)?)(?P<here>)(?= *(?P<after>\()|(?P<after2>[A-Za-z]\w*))'
    repair: '*'
    message: &times An operator is missing between `{before}` and `{after}`.
    explanation: &times_why "{language} never multiplies without a `*`."
  - id: missing-operator
    error: '{not_callable}'
    match: '(?P<before>\)|{word}|\])(?P<here>) *(?P<after>\()(?![^()]*,)'
    where: line
    repair: '*'
    message: *times
    explanation: *times_why
  - id: unclosed-string
    match: '(?P<quote>["''])\x01'
    where: line
    message: A `{quote}` on this line has no partner.
    explanation: >-
      Text in quotes must start and end with `{quote}` on the same line, and a `{quote}` inside it is
      written `\{quote}`.
  - id: wrong-bracket
    match: '(?P<open>\()(?:[^()\[\]{}\n]|{round}|{square})*(?P<here>[\]}])'
    repair: ')'
    message: &closed_by "`{open}` is closed by `{new}`, and not by `{here}`."
  - {id: wrong-bracket, match: '(?P<open>\[)(?:[^()\[\]{}\n]|{round}|{square})*(?P<here>[)}])', repair: ']', message: *closed_by}
  - id: wrong-bracket
    match: '(?<=[\w\]])\{(?P<index>[^{};\n]+)\}'
    repair: '[\g<index>]'
    message: "An index goes in square brackets: write `{new}`."
  - {id: wrong-bracket, match: '(?<=[-+*/%<>=,])(?P<here>\))', repair: '(', message: This line has a `)` where it needs a `(`.}
  - id: unclosed-bracket
    match: '(?<=[^\s;{:])(?=[ \t]*(?:[;{}]|:?[ \t]*$))'
    repair: ')'
    message: &unclosed_round A `(` on this line is never closed.
    explanation: &unclosed_round_why Add the `)` that is missing, or remove a `(` that is not needed.
  - {id: unclosed-bracket, match: '\(', where: line, repair: '', message: *unclosed_round, explanation: *unclosed_round_why}
  - {id: unclosed-bracket, match: '(?<=[^\s;{:])(?=[ \t]*(?:[;{]|:?[ \t]*$))', repair: '))', message: *unclosed_round, explanation: *unclosed_round_why}
  - id: unclosed-bracket
    match: '(?<=[\w)\]"''])(?=[ \t]*(?:[;,)\[=<>!]|:?[ \t]*$))'
    repair: ']'
    message: A `[` on this line is never closed by a `]`.
  - id: unopened-bracket
    match: '\)'
    repair: ''
    message: This line has a `)` that no `(` opens.
    explanation: Remove it, or add the `(` that is missing.
  - id: unopened-bracket
    match: '\]'
    repair: ''
    message: This line has a `]` that no `[` opens.
    explanation: Remove it, or add the `[` that is missing.
  - id: missing-value
    error: '{syntax}'
    match: '(?P<before>&&|\|\||[<>=!]=|(?<![-+])[-+](?![-+])|[*/%=<>,&]|\b(?:and|or|in)\b)(?P<here>)[ \t]*(?:[,;)\]]|[=!]=|&&|\|\||:?[ \t]*$)'
    where: line
    repair: ' 1'
    message: A value is missing after `{before}`.
    explanation: Write the value or, if none is meant, remove the `{before}`.
  - id: missing-comma
    error: '{syntax}'
    match: '(?P<before>{operand})(?P<here>)[ \t]*(?<!\w(?=\w))(?P<after>{operand})'
    repair: ','
    guess: true
    message: A `,` is missing between `{before}` and `{after}`.
    explanation: &or_extra Add it or, if one of the two does not belong, remove that.
  - id: missing-operator
    error: '{syntax}'
    match: '(?P<before>{operand}|\))(?P<here>)[ \t]*(?<!\w(?=\w))(?P<after>{operand}|(?<=\))\()'
    repair: '+'
    guess: true
    message: An operator, such as `+`, `*` or `=`, is missing between `{before}` and `{after}`.
    explanation: *or_extra
  - id: missing-comma
    error: '\A(?![\s\S]*\b(?:for|while|if) *\()'
    match: '(?P<before>{operand}) *(?P<here>[.;:])(?= *(?P<after>&?{operand}))'
    repair: ','
    guess: true
    message: Write `,` between `{before}` and `{after}`, and not `{here}`.
  - id: extra-symbol
    error: '{syntax}'
    match: '(?P<before>\w+|\S) *(?P<here>[^\w\s"''\x00\x01()\[\]{}])'
    repair: ' '
    guess: true
    message: The `{here}` after `{before}` is out of place.
    explanation: &out_of_place Remove it, or add what is missing beside it.
  - id: extra-symbol
    error: '{syntax}'
    match: '^[ \t]*(?P<here>[^\w\s"''\x00\x01()\[\]{}]+)'
    repair: ''
    guess: true
    message: The `{here}` at the start of this line is out of place.
    explanation: *out_of_place
