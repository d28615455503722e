like: general.yaml
check: python -I -S -X utf8 {dir}/.check/check.py
copy: {.check/check.py: ../python/check.py}
batch: 200
tries: 199
terms:
  comment: '#.*'
  string: '"""[\s\S]*?"""|''''''[\s\S]*?''''''|"(?:\\.|[^"\\\n])*"|''(?:\\.|[^''\\\n])*'''
  top: '(?:\s*from __future__.*\n)*'
  keyword: '(?:if|elif|else|for|while|in|is|not|and|or|def|class|return|import|from|as|with|lambda|print)\b'
  joins: '\b(?:and|or)\b'
  header: '^[ \t]*(?P<keyword>if|elif|else|for|while|def|class|try|except|finally|with)\b'
  syntax: 'SyntaxError: (?:invalid|expected|f-string)'
  undeclared: 'NameError: name ''(?P<name>\w+)'''
  unparsed: '^(?:Syntax|Indentation|Tab)Error'
  not_assignable: 'cannot assign to'
  not_callable: '(?!)'
words:
  - if elif else for while def class return import from break continue pass True False None self
  - print input int float str list dict set tuple len range sum min max abs round sorted reversed
  - enumerate zip map append extend insert remove pop sort reverse index count split strip join
  - lower upper replace startswith endswith isdigit isalpha items keys values get add format sqrt
imports:
  'from math import {name}': sqrt floor ceil pi sin cos tan log gcd factorial hypot
  'from collections import {name}': Counter defaultdict deque namedtuple
  'from itertools import {name}': permutations combinations product
  'from random import {name}': randint choice shuffle

errors:
  - {id: other-language, match: '\b(?:else +if|elseif|elsif)\b', repair: elif, message: &written "{language} writes `{new}`, not `{here}`."}
  - {id: other-language, match: '&&|\bAND\b', repair: ' and ', message: *written}
  - {id: other-language, match: '\|\||\bOR\b', repair: ' or ', message: *written}
  - {id: other-language, match: '!(?! *=)|\bNOT\b', repair: ' not ', message: *written}
  - {id: other-language, match: '\bmod\b', repair: '%', message: *written}
  - {id: other-language, match: '(?P<name>{variable})(?P<sign>[-+])(?P=sign)(?=[ \t;]*$)', repair: '\g<name> \g<sign>= 1', message: *written}
  - {id: other-language, match: '^[ \t]*(?P<here>function|func|void|define)(?= +\w+ *\()', repair: def, message: *written}
  - {id: other-language, match: '\bcatch\b', repair: except, message: *written}
  - {id: other-language, match: '\bthrow(?: +new)?\b', repair: raise, message: *written}
  - {id: other-language, match: '\bnew +(?=\w)', repair: '', message: "Python makes an object without `new`, so leave that out."}
  - {id: other-language, match: '(?:^|[):;] )[ \t]*(?P<here>//|/\*)', repair: '#', message: "A comment starts with `#` in Python, and not with `{here}`."}
  - id: other-language
    match: '(?:^|[(,])[ \t]*(?P<here>(?:int|float|double|str|string|String|bool|char|var|let|const) +(?P<name>\w+))(?= *[=,)])'
    repair: '\g<name>'
    message: "Python does not declare its variables: write `{name}`, not `{here}`."
  - id: other-language
    match: '\bfor *\(.*;.*;.*\) *[:{]?'
    where: line
    message: Python has no `for` with three parts.
    explanation: "To count, write `for i in range(start, stop):`."
  - id: other-language
    match: '{header}.*?(?P<here> *\{| +then| +do)[ \t]*$'
    where: above
    message: A block starts with `:` in Python, and not with `{here}`.
    explanation: Its lines are indented, and nothing marks its end.
  - id: other-language
    match: '(?P<test>[^=?\n]+)\?(?P<yes>[^:\n]+):(?P<no>.+)'
    where: line
    message: Python has no `?` to choose between two values.
    explanation: Write `a if condition else b`.
  - {id: wrong-operator, match: '\b(?:is +)?not *==?|\bnot +equals?(?: +to)?', repair: '!=', message: *written}
  - id: unclosed-brace
    error: 'f-string: expecting ''\}'''
    message: A `{{` in this f-string is never closed by a `}}`.
  - id: leading-zero
    error: leading zeros
    message: A whole number cannot start with 0 in Python.
    explanation: Leave out the zeros or, if it is text, put it in quotes.
  - id: missing-value
    error: 'expected ''else'' after'
    message: An `if` that follows a value needs an `else` too, as in `a if condition else b`.
  - id: missing-body
    error: 'expected ''except'' or'
    message: A `try` needs an `except` straight after its block, and this line comes first.
  - id: two-statements
    match: '^(?P<indent>[ \t]*)\S.*?\)(?P<here> *)(?P<after>print(?=\()|\w+(?= *=(?!=)))'
    where: line
    repair: "\n\\g<indent>"
    message: A new statement starts at `{after}`, so it needs a line of its own.
  - id: print-brackets
    match: '\bprint +(?P<what>[^\s(=].*?)(?=[ \t]*$)'
    repair: 'print(\g<what>)'
    message: "`print` needs round brackets: write `{new}`."
  - id: else-with-condition
    match: '^[ \t]*(?P<here>else)[ (]+(?!if\b)[^:\s].*:'
    repair: elif
    message: "`else` takes no condition."
    explanation: "Write `elif` to test one, or `else:` alone."
  - id: missing-condition
    match: '\belif(?= *:)'
    repair: else
    message: "`elif` needs a condition."
    explanation: "For all remaining cases, write `else:`."
  - id: missing-colon
    match: '{header}.*?(?<![:\s])(?P<here>[ \t]*;?)[ \t]*$'
    repair: ':'
    combines: true
    message: A line that starts with `{keyword}` must end with `:`.
  - {id: missing-colon, match: '{header}.*?\)(?P<here>) +\w', repair: ':', message: "A `:` is missing after the condition of `{keyword}`."}
  - id: def-form
    match: '\bdef +\w+(?P<here>) *:'
    repair: ()
    message: A `def` needs round brackets after the name, even when it has no parameters.
  - id: def-form
    match: '^[ \t]*(?P<here>)(?!{keyword})\w+ *{round} *:[ \t]*$'
    repair: 'def '
    message: The definition of a function starts with `def`.
  - id: for-form
    match: '\bfor +(?:each +)?(?P<name>\w+)(?P<here> *=| +of\b| *:(?= *\w)| (?=\w))'
    repair: ' in '
    message: "A loop is written `for {name} in ...:`."
  - id: for-form
    match: '\bfor *(?P<here>\((?P<inside>\w+ +in .*)\)) *:'
    repair: ' \g<inside>'
    message: "A `for` has no brackets round it: write `for {inside}:`."
  - id: misspelt-keyword
    error: '{syntax}'
    match: '^[ \t]*(?P<here>[A-Za-z]+)(?= +[\w("''\[-]| *:| *\(.*:[ \t]*$)'
    edit: spelling
    message: *written
  - id: indentation
    error: '''return'' outside function'
    edit: indentation
    message: This `return` is outside its function.
    explanation: Indent it, and any lines above it that belong to the function, further than the `def`.
  - id: indentation
    error: '''(?P<keyword>break|continue)'' (?:outside|not properly in) loop'
    edit: indentation
    message: This `{keyword}` is outside its loop.
    explanation: Indent it further than the `for` or `while` that it belongs to.
  - id: indentation
    error: 'expected an indented block'
    match: '{header}.*:(?P<here>)\s*(?:\Z|\n[ \t]*(?:else|elif|def|class|except)\b)'
    repair: ' pass'
    message: This `{keyword}` has no lines under it.
    explanation: Write at least one, indented. If there is nothing to do yet, write `pass`.
  - id: indentation
    error: 'expected an indented block'
    edit: indentation
    message: This line belongs under the `:` above it, so it must be indented further than that line.
  - id: indentation
    error: TabError
    message: This line and those above it mix tabs and spaces at their start.
    explanation: Indent every line with spaces only.
  - id: indentation
    error: 'unexpected indent'
    edit: indentation
    message: This line is indented further than the one above it, which opens no block.
    explanation: The lines of one block must start exactly alike.
  - id: indentation
    error: 'unindent does not match'
    edit: indentation
    message: This line does not line up with any block above it.
    explanation: Start it with exactly as many spaces as the other lines of its block.
  - id: indentation
    error: '\n {4}(?P<keyword>else|elif|except|finally)\b.*\n {4}\^+\nSyntaxError'
    edit: indentation
    message: This `{keyword}` must line up with the `if` or `try` that it belongs to.
    explanation: Every line between the two must be indented further.
  - id: lone-else
    error: '\n {4}(?P<keyword>else|elif)\b.*\n {4}\^+\nSyntaxError: invalid syntax'
    match: '^[ \t]*(?P<here>else *:|elif\b.*:)'
    where: line
    repair: 'if 1:'
    message: This `{keyword}` does not come straight after the block of an `if`.
    explanation: Every line between the two must be indented further, and `else` must come last.
  - id: misplaced-jump
    error: '''(?P<keyword>break|continue)'' (?:outside|not properly in) loop'
    message: "`{keyword}` only works inside a loop, and this one is outside every loop."
  - id: misplaced-jump
    error: '''return'' outside function'
    message: "`return` only works inside a function, and this one is outside every `def`."
    explanation: To show a value, use `print`.
  - id: missing-operator
    error: '{syntax}'
    match: '(?P<before>["'']\x00*["'']|{operand}(?= *["'']))(?P<here>)[ \t]*(?P<after>{operand})'
    where: line
    repair: ','
    message: Nothing joins `{before}` and `{after}`.
    explanation: Write `,` between two values, or `+` to join text. A quote inside text needs a `\` before it.
  - id: keyword-as-name
    match: '^[ \t]*(?P<name>class|def|from|in|is|lambda|pass|global|return|break|for|if|as|try|and|or|not|del|with)(?P<here>) *='
    repair: _
    message: "`{name}` is a word of Python's own, so a variable needs another name."
  - id: keyword-as-name
    match: '^[ \t]*(?:def +)?(?P<here>(?!{keyword})(?P<first>[A-Za-z]\w*)[ -](?P<second>\w+)) *(?:=(?!=)|{round}:)'
    repair: '\g<first>_\g<second>'
    message: "A name is one word, with no space or `-` in it: write `{new}`."

crashes:
  - id: missing-self
    error: '{undeclared}|UnboundLocalError: .*''(?P<name2>\w+)'''
    given: '\bself\.{name}\b|^[ \t]+(?:def +{name}\(self|{name} *=)'
    match: '(?<![\w.]){name}\b'
    where: line
    repair: 'self.\g<name>'
    message: "`{name}` belongs to the object, so write `{new}`."
  - id: missing-self
    error: 'has no attribute ''(?P<name>\w+)'''
    match: '^[ \t]+(?P<here>{name}) *='
    where: file
    repair: 'self.\g<name>'
    message: "This sets a variable that is gone when the method ends: to keep it in the object, write `{new}`."
  - id: missing-self
    error: '(?P<name>\w+)\(\) takes \d+ positional argument'
    match: '^[ \t]+def +{name} *\((?P<here>)(?!self)'
    where: file
    repair: 'self, '
    message: "A method's first parameter is the object itself: write `self` first in the brackets of `{name}`."
  - {id: other-language, error: '{undeclared}', match: '\btrue\b', where: line, repair: 'True', message: *written}
  - {id: other-language, error: '{undeclared}', match: '\bfalse\b', where: line, repair: 'False', message: *written}
  - {id: other-language, error: '{undeclared}', match: '\b(?:null|NULL|nil)\b', where: line, repair: None, message: *written}
  - {id: other-language, error: '{undeclared}', match: '\bthis\b', where: line, repair: self, message: *written}
  - {id: other-language, error: '{undeclared}', match: '\b(?:console\.log|System\.out\.println|println)\b', where: line, repair: print, message: *written}
  - {id: other-language, error: '{undeclared}', match: '\braw_input\b', where: line, repair: input, message: *written}
  - {id: other-language, error: 'no attribute ''(?:length|size|len)''', match: '(?P<of>{variable})\.(?:length|size|len)\b(?:\(\))?', where: line, repair: 'len(\g<of>)', message: *written}
  - {id: other-language, error: '''list'' object has no attribute', match: '(?<=\.)(?:push|add|push_back)\b', where: line, repair: append, message: *written}
  - id: missing-import
    error: '{undeclared}'
    edit: import
    message: "`{name}` needs the line `{new}` at the top of the file."
  - id: misspelt-name
    error: '{undeclared}|has no attribute ''(?P<name2>\w+)'''
    match: '\b{name}\b'
    where: line
    edit: spelling
    message: Nothing is called `{here}` at this point, but there is `{new}`.
    explanation: If you mean that, spell it exactly so.
  - id: never-called
    error: '''(?:builtin_function_or_method|method|function)''|missing 1 required positional argument: ''self'''
    match: '(?:(?<=\.)\w+\b|\binput\b|(?<== )[A-Za-z_]\w*(?=[ \t]*$))(?! *[(=])'
    where: above
    repair: '\g<here>()'
    message: "`{here}` is only called if round brackets follow it: write `{new}`."
  - id: wrong-bracket
    error: '''(?:builtin_function_or_method|method|function)'' object is not subscriptable'
    match: '(?P<name>\w+)\[(?P<inside>[^\[\]\n]*)\]'
    where: line
    repair: '\g<name>(\g<inside>)'
    message: "A function is called with round brackets: write `{new}`."
  - id: wrong-bracket
    error: '''(?:list|dict|str|tuple)'' object is not callable'
    match: '(?P<name>\w+)\((?P<inside>[^()\n]+)\)'
    where: line
    repair: '\g<name>[\g<inside>]'
    message: "An index goes in square brackets: write `{new}`."
  - id: missing-operator
    error: '''(?:int|float)'' object is not callable'
    match: '(?P<before>\w+|\))(?P<here>)(?P<after>\()'
    where: line
    repair: '*'
    message: An operator is missing between `{before}` and `{after}`.
    explanation: "{language} never multiplies without a `*`."
  - id: missing-range
    error: '''int'' object is not iterable'
    match: '\bfor .* in +(?P<here>(?P<count>[^:\n]+?)) *:'
    where: line
    repair: 'range(\g<count>)'
    message: "A loop cannot go through one number: to count, write `{new}`."
  - id: missing-range
    error: '''(?:list|str)'' object cannot be interpreted'
    match: '\brange\((?P<items>[\w.]+)\)'
    where: line
    repair: 'range(len(\g<items>))'
    message: "`range` takes a number: for the indexes of `{items}`, write `{new}`."
  - id: number-for-text
    error: 'can only concatenate str|for \+: ''(?:int|float)'' and ''str'''
    match: '(?:(?<=["''] \+ )|(?<=["'']\+)|(?={operand} *\+ *["'']))(?!["'']){operand}'
    where: line
    repair: 'str(\g<here>)'
    message: "`+` cannot join a number to text: write `{new}`."
