like: braces.yaml
check: node {dir}/.check/check.cjs
copy: {.check/check.cjs: ../javascript/check.cjs}
batch: 100
tries: 99
terms:
  string: '`(?:\\.|[^`\\])*`|"(?:\\.|[^"\\\n])*"|''(?:\\.|[^''\\\n])*'''
  syntax: 'SyntaxError: (?:Unexpected|missing|Invalid or|Missing init)'
  undeclared: 'ReferenceError: (?P<name>\w+) is not defined'
  unparsed: '^SyntaxError'
  not_assignable: 'Invalid left-hand side'
  not_callable: '(?!)'
  lone_else: 'Unexpected token ''else'''
words:
  - function let var new this null undefined typeof console log Math Number String Array Object
  - parseInt parseFloat require length push pop shift slice splice split join map filter reduce
  - forEach includes indexOf toUpperCase toLowerCase toString toFixed trim charAt substring reverse
  - sort floor ceil round sqrt abs max min constructor readFileSync

errors:
  - id: other-language
    match: '\b(?:def|func|void|int|public +static +\w+)(?= +\w+ *\()'
    repair: function
    message: A function starts with `function` in JavaScript, and not with `{here}`.
  - id: other-language
    match: '\b(?:int|long|float|double|char|bool|boolean|String|string)(?:\[\])?(?= +\w+ *[=;,])'
    repair: let
    message: "JavaScript's variables have no types: declare one with `let`, and not with `{here}`."
  - id: other-language
    match: '(?<=[(,]) *(?:int|long|float|double|char|bool|boolean|String|string)(?:\[\])? +(?P<name>\w+)(?= *[,)])'
    repair: '\g<name>'
    message: "JavaScript's parameters have no types: write `{name}` alone."
  - {id: other-language, match: '\bfor *\( *(?:let|const|var) +\w+ *(?P<here>:)', repair: ' of ', message: "A loop over items is written `for (const item of items)`."}
  - id: other-language
    match: '^[ \t]+(?P<here>function +)(?P<name>\w+)'
    where: line
    repair: ''
    message: "A method in a class starts with its name alone: leave out `function`."
  - id: def-form
    match: '\bfunction +\w+(?P<here>) *\{'
    repair: ()
    message: A function needs round brackets after its name, even when it has no parameters.
  - id: misspelt-keyword
    error: '{syntax}'
    match: '(?:^|[;{}])[ \t]*(?P<here>[A-Za-z]+)(?= *{round}\s*[{\w]| +[\w(]|\s*\{)'
    edit: spelling
    message: &written "{language} writes `{new}`, not `{here}`."
  - id: missing-operator
    error: '{syntax}'
    match: '(?P<before>["'']\x00*["'']|{operand}(?= *["'']))(?P<here>)[ \t]*(?P<after>{operand})'
    where: line
    repair: '+'
    message: Nothing joins `{before}` and `{after}`.
    explanation: Write `+` to join text, or `,` between two values. A quote inside text needs a `\` before it.
  - id: missing-comma
    error: '{syntax}'
    match: '^[ \t]*[\w"''\x00]+ *:.*[\w"''\])}](?P<here>)[ \t]*$'
    repair: ','
    message: A `,` is missing at the end of this line, before the next property.
  - id: wrong-operator
    error: 'Invalid shorthand property'
    match: '[{,]\s*\w+ *(?P<here>=)'
    repair: ':'
    message: Inside an object's braces, write `:` between a name and its value, and not `=`.
  - id: declared-twice
    error: 'Identifier ''(?P<name>\w+)'' has already been declared'
    message: "`{name}` is already declared, and this line declares it again."
    explanation: To use the same one, leave out `let` or `const` here. For a new one, choose another name.
  - id: missing-value
    error: Missing initializer in const
    message: A `const` must be given its value where it is declared.
    explanation: For a variable that gets its value later, write `let`.

crashes:
  - id: missing-self
    error: '{undeclared}'
    given: '\bthis\.{name}\b|^[ \t]+{name} *(?:=|{round} *\{)'
    match: '(?<![\w.]){name}\b'
    where: line
    repair: 'this.\g<name>'
    message: "`{name}` belongs to the object, so write `{new}`."
  - {id: other-language, error: '{undeclared}', match: '\bTrue\b', where: line, repair: 'true', message: *written}
  - {id: other-language, error: '{undeclared}', match: '\bFalse\b', where: line, repair: 'false', message: *written}
  - {id: other-language, error: '{undeclared}', match: '\bNone\b', where: line, repair: 'null', message: *written}
  - {id: other-language, error: '{undeclared}', match: '\bself\b', where: line, repair: this, message: *written}
  - {id: other-language, error: '{undeclared}', match: '\b(?:print|System\.out\.println)(?=\()', where: line, repair: console.log, message: *written}
  - {id: other-language, error: '{undeclared}', match: '\blen\((?P<of>[\w.]+)\)', where: line, repair: '\g<of>.length', message: *written}
  - {id: other-language, error: '{undeclared}', match: '(?<![\w.])(?=sqrt|abs|max|min|floor|ceil|round|pow){name}(?=\()', where: line, repair: 'Math.\g<name>', message: *written}
  - {id: other-language, error: 'is not a function', match: '(?<=\.)(?:append|add)(?=\()', where: line, repair: push, message: *written}
  - {id: other-language, error: 'is not a function', match: '(?<=\.)(?:length|size)\(\)', where: line, repair: length, message: *written}
  - {id: other-language, error: 'is not a function', match: '(?<=\.)contains(?=\()', where: line, repair: includes, message: *written}
  - id: missing-new
    error: 'constructor (?P<name>\w+) cannot be invoked without'
    match: '(?<!new |ass )\b{name}(?= *\()'
    where: file
    repair: 'new \g<name>'
    message: "An object is made with `new`: write `{new}(...)`."
  - id: misspelt-name
    error: '{undeclared}|\.(?P<name2>\w+) is not a function'
    match: '\b{name}\b'
    where: line
    edit: spelling
    message: Nothing is called `{here}` at this point, but there is `{new}`.
    explanation: If you mean that, spell it exactly so.
