# Repairs for both C and C++. Each pattern for an error covers GCC's words and Clang's.
like: braces.yaml
terms:
  syntax: 'error: (?:expected|stray|extraneous|invalid suffix|invalid digit|missing|unknown type|.* does not name a type|unable to find numeric)'
  undeclared: >-
    '(?P<name>\w+)' (?:undeclared|was not declared|does not name a type|has not been declared|is not a member of 'std'|in namespace 'std' does not)|(?:undeclared identifier|unknown type name|undefined reference to|no template named|undeclared (?:library )?function) '(?P<name2>\w+)'|named '(?P<name3>\w+)' in namespace 'std'
  not_assignable: 'lvalue required as left|expression is not assignable'
  not_callable: 'called object|cannot be used as a function'
  lone_else: '''else'' without a previous|before ''else''|expected expression\n.*\belse\b'
  declaration: '(?:{type}|\bstruct +\w+)[^;(){}\n]*?(?<![\w.\[]){name}\b'
words:
  - int long short float double char void unsigned struct typedef sizeof main NULL EOF
  - printf scanf getchar putchar puts fgets malloc calloc realloc free strlen strcmp strcpy strcat
  - sqrt pow fabs abs floor ceil toupper tolower isdigit isalpha INT_MAX INT_MIN FLT_MAX FLT_MIN
  - FLT_EPSILON CHAR_MAX CHAR_MIN stdio stdlib string math ctype limits stdbool time include define

errors:
  - id: misspelt-header
    error: '(?P<header>[\w./+ ]+)(?:: No such file|'' file not found)'
    match: '(?<=[<"])\w+'
    where: line
    raw: true
    edit: spelling
    message: "There is no header `{header}`: the name is spelt `{new}`."
  - id: misspelt-header
    error: '(?P<header>[\w./+,]+)(?:: No such file|'' file not found)'
    message: There is no header called `{header}` here.
    explanation: >-
      Check its name, which is written as in `#include <stdio.h>`, or remove the line if nothing
      needs it.
  - id: include-form
    match: '^[ \t]*(?:# *)?(?:[iI]n?c\w+|import)? *[<("]? *(?P<header>\w+\.h|iostream|vector|string) *[>)"]? *;?[ \t]*$'
    raw: true
    repair: '#include <\g<header>>'
    message: This line is written `{new}`.
  - id: define-form
    match: '^[ \t]*(?P<here># *define +(?P<name>\w+)(?: *= *| +)(?P<value>[^;=\s][^;=\n]*?) *;?)[ \t]*$'
    where: above
    repair: '#define \g<name> \g<value>'
    message: "A `#define` has no `=` and no `;`: write `{new}`."
  - id: missing-include
    error: '{undeclared}'
    edit: import
    message: "`{name}` needs the line `{new}` at the top of the file."
  - id: undeclared-name
    error: '{undeclared}'
    match: '^[ \t]*{type}[^;(\n]*(?P<here>;) *{name} *[=,;]'
    where: line
    repair: ','
    message: "`{name}` is not declared, as the `;` before it ends the declaration."
    explanation: Write `,` there, or give `{name}` a type of its own.
  - id: misspelt-name
    error: '{undeclared}|invalid preprocessing directive #(?P<name4>\w+)|has no member named ''(?P<name5>\w+)''|no member named ''(?P<name6>\w+)'''
    match: '\b{name}\b'
    where: file
    edit: spelling
    message: Nothing is called `{here}` at this point, but there is `{new}`.
    explanation: If you mean that, spell it exactly so. If not, `{here}` must be declared first.
  - id: misspelt-name
    error: 'undefined reference to ''(?:main|WinMain)|"_main", referenced'
    match: '\b(?i:m[ain]{2,4})(?= *\()'
    where: file
    repair: main
    message: A program starts at the function `main`, so write that in place of `{here}`.
  - id: misspelt-keyword
    error: '{syntax}'
    match: '(?:^|[;{}])[ \t]*(?P<here>[A-Za-z]+)(?= *{round}\s*[{\w]| +[\w(]|\s*\{)'
    edit: spelling
    message: "{language} writes `{new}`, not `{here}`."
  - id: character-quotes
    error: '{undeclared}'
    given: '\bchar\b'
    match: '(?=(?:\bcase +|(?:{compares}|[{=]) *){name}\b(?! *[\[(])|\b{name} *{compares})\W*(?:case +)?[A-Za-z]\b'
    where: line
    message: "`{name}` is not declared at this point."
    explanation: >-
      If you mean the letter, write `'{name}'` in single quotes. If you mean a variable, use its
      declared name, or declare it first.
  - id: undeclared-name
    error: '{undeclared}'
    match: '\bfor *\( *(?P<here>){name} *='
    where: line
    repair: 'int '
    message: "`{name}` is not declared at this point."
    explanation: Write `for (int {name} = ...`, or declare `{name}` before the loop.
  - id: missing-comma
    error: 'invalid operands|{syntax}'
    match: '(?P<before>"\x00*"|(?<!&)& *\w+{square}*)(?P<here>) *(?P<after>& *\w+)'
    repair: ','
    message: A `,` is missing between `{before}` and `{after}`.
  - id: missing-comma
    error: 'invalid operands|{syntax}'
    match: '\b\w*(?:printf|scanf) *\( *(?P<before>"\x00*")(?P<here>) *(?P<after>[&*(]*\w+)(?![^"\n]*")'
    repair: ','
    message: A `,` is missing after the closing `"`, before `{after}`.
  - id: missing-comma
    match: '\b\w*(?:printf|scanf) *\( *"\x00*" *(?P<here>[.;:]) *(?P<after>&?\w+)'
    repair: ','
    message: Write `,` after the closing `"`, and not `{here}`.
  - id: character-quotes
    match: '[=(] *(?P<here>\\[0nt])\b(?! *")'
    repair: '''\g<here>'''
    message: "A character goes in single quotes: write `{new}`."
  - id: character-quotes
    error: empty character constant
    message: Single quotes must hold one character, and these hold none.
    explanation: Write `' '` for a space, or `'\0'` for the end of a string.
  - id: type-twice
    match: '(?P<type>{type}|\bstruct +\w+)[^;()\n]*, *(?P<here>(?P=type))\b(?![^(\n]*\))'
    repair: ''
    message: A declaration gives its type only once, as in `{type} a, b;`.
  - id: type-twice
    error: 'both ''(?P<first>\w+)'' and ''(?P<second>\w+)'' in declaration'
    message: There is no type that is both `{first}` and `{second}`.
    explanation: Choose one. The larger types are `long long` and `double`.
  - id: missing-operator
    match: '{type} +(?P<name>\w+)(?P<here> *(?:[-<>:]|==)| )(?= *[\d''"])'
    repair: ' ='
    message: A variable gets its first value with a single `=`, as in `{name} = ...`.
  - id: wrong-bracket
    error: 'expected (?:primary-)?expression'
    match: '(?<=[-+*/=(]) *(?:\[(?P<inside>[^\[\],\n]+)\]|\{(?P<inside2>[^{},;\n]+)\})'
    where: line
    repair: '(\g<inside>)'
    message: Only round brackets group a calculation, so write `{new}`.
  - id: quote-in-string
    match: '\( *(?P<here>"\x00*"[^",\n]*[^",\s][^",\n]*"\x00*")'
    repair: '""'
    message: A `"` in the middle of this text ends it too early.
    explanation: To print a `"`, write `\"`, with no space after the `\`.
  - id: outside-string
    match: '(?P<code>\\[nt]|(?<=[",(])%[\d.]*l?[dfcs]\b)(?!.*\x01)'
    where: line
    given: 'printf|scanf|cout'
    message: "`{code}` only has its meaning inside the quotes, so move it there."
    explanation: The values to print come after the closing `"`, each after a `,`.
  - id: missing-address
    match: '\bscanf *\(.*, *(?P<here>[%$@#7]|&&)(?= *[A-Za-z])'
    repair: '&'
    message: "`scanf` needs `&` before the variable, and not `{here}`."
  - id: no-power-operator
    error: 'invalid operands|invalid type argument of unary|indirection requires'
    match: '(?P<here>\^|\*\*)(?= *[\w(])'
    where: line
    repair: '*'
    message: "`{here}` does not raise to a power in {language}."
    explanation: Write `x * x`, or `pow(x, y)` with `#include <math.h>`.
  - id: wrong-operand
    error: 'invalid operands.*\b(?:float|double)\b'
    match: '%'
    where: line
    repair: '*'
    message: "`%` only works on whole numbers, and one side here is a `float` or a `double`."
    explanation: Make it an `int`, or use `fmod(x, y)` with `#include <math.h>`.
  - id: member-access
    error: 'is a pointer|request for member|member reference'
    match: '(?P<before>\w+|[\])]) *(?P<here>\.) *(?P<member>{word})'
    where: line
    repair: '->'
    message: "What comes before `.{member}` is a pointer, so write `->{member}`."
  - id: member-access
    error: 'argument of ''->''|operand of ''->''|not a pointer'
    match: '(?P<here>->) *(?P<member>{word})'
    where: line
    repair: '.'
    message: "What comes before `->{member}` is not a pointer, so write `.{member}`."
  - id: empty-index
    match: '^(?![ \t]*{type}).*?(?P<name>\w+){square}*(?P<here>\[ *\])'
    error: 'expected (?:primary-)?expression'
    where: line
    message: "`{name}[]` has no index."
    explanation: Write `{name}` alone for the whole array, or put an index in the brackets for one element.
  - id: type-in-call
    match: '[(,] *(?P<here>(?P<type>{type})[ *]+(?P<name>\w+)(?:\[\w*\])*)(?= *[,)])'
    error: 'expected (?:primary-)?expression|expected ''\('' for'
    where: line
    repair: '\g<name>'
    message: "A call gives only values, without their types: write `{name}`, not `{here}`."
  - id: missing-type
    match: '\w[ *]+\w+ *\((?:[^()\n]*,)? *(?P<here>)(?P<name>\w+)(?:\[\w*\])* *[,)][^;\n]*$'
    where: line
    repair: 'int '
    message: Each parameter needs a type of its own, as in `int {name}`.
  - id: missing-semicolon
    match: '\b(?P<keyword>struct|class|enum|union)\b[^{};()]*\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}(?: *\w+)?(?P<here>)[ \t]*$'
    where: above
    repair: ';'
    message: The definition of a `{keyword}` ends with a `;` after its `}}`.
  - id: missing-semicolon  # GCC takes what follows for old-style parameters, and objects later.
    error: '{syntax}'
    match: '^[ \t]*(?:{type}|void)[ *]+\w+ *{round}(?P<here>)\s*\n\s*(?:{type}|void)\b'
    where: above
    repair: ';'
    message: A `;` is missing at the end of this statement.
  - id: array-size
    error: 'array size missing|storage size of ''\w+'' isn|needs an explicit size|incomplete element type|must have bounds'
    message: An array needs a size in its square brackets here, as in `int a[100]`.
    explanation: In an array of arrays, only the first size may ever be left out.
  - id: array-size
    error: 'variable-sized object'
    message: An array whose size is a variable cannot be given values with `=` where it is declared.
    explanation: Give it a fixed size, or declare it without the `=` and fill it in a loop.
  - id: array-assignment
    error: 'assignment to expression with array type|array type .* is not assignable|invalid array assignment|incompatible types in assignment of .* to ''\w+ ?\['
    message: A whole array cannot be given a value with `=`.
    explanation: Set one element, with an index for each dimension, or copy text with `strcpy`.
  - id: argument-count
    error: 'too few arguments to function (?:''(?:[^''(]* )?(?P<name>\w+)|call[\s\S]*note: ''(?P<name2>\w+))'
    message: This line calls `{name}` with fewer arguments than it has parameters.
    explanation: Give one value for each parameter, in the same order, with a `,` between them.
  - id: argument-count
    error: 'too many arguments to function (?:''(?:[^''(]* )?(?P<name>\w+)|call[\s\S]*note: ''(?P<name2>\w+))'
    message: This line calls `{name}` with more arguments than it has parameters.
    explanation: Give just one value for each parameter, and check where the call's `)` is.
  - id: not-an-array
    error: 'subscripted value is n|invalid types ''\w+\[int\]'
    message: Something on this line has an index in `[ ]`, but it is not an array.
    explanation: Check that it is the array's name, how it is declared, and that it has no more indexes than dimensions.
  - id: wrong-operand
    error: 'array subscript is not an integer|size of array .* non-integ|invalid types .* for array subscript'
    message: What is between the `[ ]` here must be a whole number.
    explanation: Use an `int` there.
  - id: declared-twice
    error: '(?:redeclaration|redefinition) of (?:parameter )?''(?:[\w *]+ )?(?P<name>\w+)|''(?:[\w *]+ )?(?P<name2>\w+)'' redeclared|conflicting declaration ''[\w *]+ (?P<name3>\w+)'
    message: "`{name}` is already declared, and this line declares it again."
    explanation: To use the same one, leave out the type here. For a new one, rename or remove one of the two.
  - id: conflicting-declaration
    error: 'conflicting types for ''(?P<name>\w+)''[\s\S]*previous implicit declaration'
    message: "`{name}` is called further up, before it is declared."
    explanation: Move this function above the first call, or put a copy of this line with a `;` there.
  - id: conflicting-declaration
    error: 'conflicting types for ''(?P<name>\w+)'''
    message: "`{name}` is already declared with another type."
    explanation: Make the two declarations agree, or give this one another name.
  - id: member-access
    error: 'is a pointer; did you mean'
    message: What comes before a `.` here is a pointer, so write `->` in place of that `.`.
  - id: member-access
    error: 'request for member ''(?P<name>\w+)''|member reference base type.*\n.*?(?:\.|->)(?P<name2>\w+)'
    message: What comes before `{name}` here is not a `struct` or an object, so it has no members.
    explanation: Check its name and its type. An array needs an index first.
  - id: missing-address
    error: 'lvalue required as unary ''&''|cannot take the address of'
    message: "`&` can only stand before a variable, and here it stands before some other value."
    explanation: Give the variable's name with no quotes or, if the value is already an address, leave out the `&`.
  - id: not-assignable
    error: 'lvalue required as (?:in|de)crement'
    message: "`++` and `--` only work on a variable that holds one value."
  - id: wrong-operand
    error: 'invalid type argument of unary ''\*''|indirection requires pointer'
    message: A `*` here stands before something that is not a pointer.
    explanation: Remove it or, if it should multiply, put a value before it.
  - id: never-called
    error: 'invalid operands.*(?:\(\*\)\(|\w \([\w *,]*\)'')'
    message: This line uses a function's name as if it were a value.
    explanation: Call it, with its arguments in round brackets, or use the variable that you mean.
  - id: wrong-operand
    error: 'invalid operands to binary (?:\S+ \(have|expression \() ?''(?P<left>[^'']+)''[^\n]*? and ''(?P<right>[^'']+)'
    message: An operator here stands between values of the types `{left}` and `{right}`, and does not work on those.
    explanation: Look for a missing index, member, `*` or `,`.
  - id: no-such-member
    error: 'no member named ''(?P<name>\w+)''(?! in namespace)'
    message: What comes before `{name}` here has no member of that name.
    explanation: Use one of the names in its type's definition.
  - id: not-a-function
    error: '{not_callable}'
    message: Round brackets follow something here that is not a function.
    explanation: To multiply, write `*`. For an index, write `[ ]`. A variable must not share a function's name.
  - id: return-value
    error: 'non-void function .* should return a value|return-statement with no value|''return'' with no value'
    message: This function is declared to return a value, so its `return` needs one.
  - id: return-value
    error: 'void value not ignored|invalid use of void expression'
    message: This line uses the result of a `void` function, which has none.
    explanation: Call it on a line of its own, or give it a type and `return` a value from it.
  - id: undefined-function
    error: 'undefined reference to ''(?P<name>\w+)'
    message: This line calls `{name}`, but no function of that name is defined.
    explanation: Check the spelling against your own function's name, or write the function.
  - id: missing-type
    error: 'unknown type name ''(?P<name>\w+)'''
    match: '[(,] *{name}(?:\[\w*\])* *[,)]'
    where: line
    message: Each parameter needs a type of its own, as in `int {name}`.
  - id: out-of-scope
    error: '{undeclared}'
    given: '{declaration}'
    message: "`{name}` is not declared at this point: the `{name}` that is declared elsewhere cannot be seen from here."
    explanation: >-
      A name exists only from its declaration to the end of that block or loop. Use a name that does
      exist here, or declare `{name}` where this line can see it.
  - id: undeclared-name
    error: '{undeclared}'
    message: "`{name}` is not declared."
    explanation: >-
      If you mean something that you already have, use its name. Otherwise declare it first, as in
      `int {name};`, or put it in quotes if it is text.
