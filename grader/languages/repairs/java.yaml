like: braces.yaml
check: >-
  java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xmx512m -Xss16m
  -Xlog:disable -XX:SharedArchiveFile={dir}/.driver/classes.jsa -Dfile.encoding=UTF-8
  -cp {dir}/.driver Check {sources}
batch: 25
tries: 24
terms:
  top: '\s*package[^;]*;.*\n'
  string: '"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|''(?:\\.|[^''\\\n])*'''
  syntax: 'error: (?:.* expected|illegal (?:start|char)|not a statement|reached end|invalid method decl)'
  undeclared: 'symbol: +(?:variable|class|method) (?P<name>\w+)|package (?P<name2>\w+) does not exist'
  not_assignable: 'required: variable|cannot be converted to boolean'
  not_callable: 'symbol: +method'
  lone_else: '''else'' without ''if''|illegal start of type\n.*\belse\b'
  declaration: '(?:{type}|\b[A-Z]\w*)[\[\]>]* +{name}\b'
words:
  - int long double float char boolean void public private new null this import String System Math
  - Scanner Integer Double Character Arrays ArrayList List HashMap Map StringBuilder out println
  - print printf nextInt nextLine nextDouble nextLong next hasNext hasNextInt hasNextLine length size
  - charAt equals substring indexOf toUpperCase toLowerCase toCharArray parseInt parseDouble valueOf
  - isEmpty contains containsKey append toString split trim sqrt pow abs max min MAX_VALUE MIN_VALUE
imports:
  'import java.util.{name};': >-
    Scanner List ArrayList LinkedList Map HashMap TreeMap LinkedHashMap Set HashSet TreeSet Arrays
    Collections Random Stack Queue Deque ArrayDeque PriorityQueue Iterator Comparator Objects
    Optional StringTokenizer Locale
  'import java.io.{name};': BufferedReader InputStreamReader IOException File FileReader PrintWriter
  'import java.math.{name};': BigInteger BigDecimal

errors:
  - id: missing-import
    error: '{undeclared}'
    edit: import
    message: "`{name}` needs the line `{new}` at the top of the file."
  - {id: other-language, match: '\bbool\b', repair: boolean, message: &written "{language} writes `{new}`, not `{here}`."}
  - {id: other-language, match: '\bTrue\b', repair: 'true', message: *written}
  - {id: other-language, match: '\bFalse\b', repair: 'false', message: *written}
  - {id: other-language, match: '\b(?:None|NULL|nullptr)\b', repair: 'null', message: *written}
  - {id: other-language, error: '{undeclared}', match: '(?<![\w.])(?:print|println|console\.log|System\.println)(?= *\()', repair: System.out.println, message: *written}
  - {id: other-language, error: '{undeclared}', match: '(?<![\w.])(?P<function>sqrt|pow|abs|max|min|round|floor|ceil)(?= *\()', repair: 'Math.\g<function>', message: *written}
  - {id: other-language, error: '{undeclared}', match: '(?<![\w.])len\((?P<of>\w+)\)', repair: '\g<of>.length', message: *written}
  - {id: other-language, error: '{undeclared}', match: '(?<![\w.])len\((?P<of>\w+)\)', repair: '\g<of>.length()', message: *written}
  - {id: other-language, error: '{undeclared}', match: '(?<=\.)(?:append|push|push_back)(?=\()', repair: add, message: *written}
  - {id: other-language, match: '\bfor *\((?:\w+ +)?(?P<here>(?P<item>\w+) +(?:in|of)) ', repair: 'var \g<item> :', message: "A loop over items is written `for ({new} ...)`."}
  - {id: other-language, match: '\b(?P<type>\w+) +(?P<name>\w+)\[(?P<size>\w+)\]', repair: '\g<type>[] \g<name> = new \g<type>[\g<size>]', message: "An array is made with `new`: write `{new}`."}
  - id: other-language
    error: 'required: reference'
    match: '[<,] *(?P<here>int|double|char|boolean|long)(?= *[,>])'
    where: line
    message: A type between `<` and `>` must be a class, and `{here}` is not one.
    explanation: Write `Integer`, `Long`, `Double`, `Character` or `Boolean`.
  - id: no-power-operator
    match: '(?P<here>\^|\*\*)(?= *[\w(])'
    repair: '*'
    message: "`{here}` does not raise to a power in {language}."
    explanation: Write `x * x`, or `Math.pow(x, y)`.
  - id: length-or-size
    error: 'symbol: +(?:variable|method) (?:length|size|len)\b'
    match: '\.(?P<here>(?:length|size|len)\b(?: *\(\))?)'
    where: line
    repair: length
    message: &length "Write `.{new}` here, and not `.{here}`."
    explanation: &length_why An array has `.length`, a `String` has `.length()`, and a list has `.size()`.
  - {id: length-or-size, error: 'symbol: +(?:variable|method) (?:length|size|len)\b', match: '\.(?P<here>(?:length|size|len)\b(?: *\(\))?)', where: line, repair: length(), message: *length, explanation: *length_why}
  - {id: length-or-size, error: 'symbol: +(?:variable|method) (?:length|size|len)\b|size has private', match: '\.(?P<here>(?:length|size|len)\b(?: *\(\))?)', where: line, repair: size(), message: *length, explanation: *length_why}
  - id: never-called
    error: 'symbol: +variable (?P<name>\w+)|not a statement'
    match: '(?P<here>(?<=\.)(?P<name>\w+)\b|\b{name}\b)(?! *[(.])'
    where: line
    repair: '\g<name>()'
    message: "`{name}` is a method, so it needs round brackets: write `{new}`."
  - id: not-an-array
    error: 'array required, but [\w.]*String'
    match: '(?P<name>\w+)\[(?P<index>[^\[\]\n]*)\]'
    where: line
    repair: '\g<name>.charAt(\g<index>)'
    message: "A `String` has no `[ ]`: write `{new}`."
  - id: not-an-array
    error: 'array required, but [\w.]*(?:List|Map)'
    message: A list or a map has no `[ ]`.
    explanation: Read an item with `.get(...)`, and change one with `.set(...)` or, in a map, `.put(...)`.
  - id: character-quotes
    error: 'char\b.*String|String.*\bchar\b|type: +char'
    match: '"(?P<letter>\\?[^"\n])"'
    where: line
    raw: true
    repair: '''\g<letter>'''
    message: "One `char` goes in single quotes: write `{new}`, as `{here}` is a `String`."
  - id: character-quotes
    error: 'character literal|char cannot be converted to String|String and char|type: +char'
    match: '''(?P<text>[^''"\n]*)'''
    where: line
    raw: true
    repair: '"\g<text>"'
    message: "A `String` goes in double quotes: write `{new}`, as single quotes are for one `char`."
  - id: chained-comparison
    error: 'first type: +boolean'
    match: '(?P<here>(?P<low>{operand} *[<>]=?) *(?P<middle>{operand}) *(?P<high>[<>]=? *{operand}))'
    repair: '\g<low> \g<middle> && \g<middle> \g<high>'
    message: "A range takes two comparisons: write `{new}`."
  - id: half-comparison
    error: 'bad operand types for binary operator ''(?P<joint>&&|\|\|)'
    match: '(?P<left>{operand} *[=!]=) *{operand}(?P<here>(?: *(?:{joins}) *{literal})+)'
    repair: ''
    message: "Each side of `{joint}` must be a whole comparison: write `{left}` again before each value."
  - id: missing-new
    error: 'symbol: +method (?P<name>[A-Z]\w*)'
    match: '\b{name}\b(?= *\()'
    repair: 'new \g<name>'
    message: "An object is made with `new`: write `{new}(...)`."
  - id: misspelt-name
    error: '{undeclared}'
    match: '\b{name}\b'
    where: file
    edit: spelling
    message: Nothing is called `{here}` at this point, but there is `{new}`.
    explanation: If you mean that, spell it exactly so. If not, `{here}` must be declared first.
  - id: misspelt-name
    error: 'no class has'
    match: '(?:(?:public|static) +)*\w+ +(?i:m[ain]{2,4}) *\([^()\n]*\)'
    where: file
    repair: 'public static void main(String[] args)'
    message: A program starts at `{new}`, which must be written just so.
  - id: misspelt-name
    error: 'does not override'
    match: '@Override\s+(?:[\w<>\[\]]+ +)+(?P<here>\w+) *\('
    where: file
    edit: spelling
    message: The method to override is spelt `{new}`, and not `{here}`.
  - id: misspelt-keyword
    error: '{syntax}'
    match: '(?:^|[;{}])[ \t]*(?P<here>[A-Za-z]+)(?= *{round}\s*[{\w]| +[\w(]|\s*\{)'
    edit: spelling
    message: *written
  - id: undeclared-name
    error: '{undeclared}'
    match: '\bfor *\( *(?P<here>){name} *='
    where: line
    repair: 'int '
    message: "`{name}` is not declared at this point."
    explanation: Write `for (int {name} = ...`, or declare `{name}` before the loop.
  - id: missing-type
    error: 'return type required'
    message: A method needs a type before its name, or `void` if it returns nothing.
    explanation: A constructor has none, but its name must be exactly that of its class.
  - id: missing-type
    error: '<identifier> expected'
    match: '\w[ \]>]+\w+ *\((?:[^()\n]*,)? *(?P<here>)(?P<name>\w+) *[,)][^;\n]*$'
    where: line
    repair: 'int '
    message: Each parameter needs a type of its own, as in `int {name}`.
  - id: type-in-call
    error: '''.class'' expected|''\)'' (?:or '','' )?expected'
    match: '[(,] *(?P<here>{type}(?:\[\])* +(?P<name>\w+))(?= *[,)])'
    where: line
    repair: '\g<name>'
    message: "A call gives only values, without their types: write `{name}`, not `{here}`."
  - id: missing-operator
    error: '''\)'' (?:or '','' )?expected|'';'' expected'
    match: '(?P<before>"\x00*"|{operand}(?= *"))(?P<here>)[ \t]*(?P<after>{operand})'
    given: 'print'
    where: line
    repair: '+'
    message: Text and values are joined by `+`, so write one between `{before}` and `{after}`.
    explanation: A `"` that is part of the text is written `\"`.
  - id: missing-static
    error: 'non-static (?:method|variable) (?P<name>(?!this)\w+)'
    message: "`{name}` belongs to an object, and this line has no object to use it on."
    explanation: Declare `{name}` as `static`, or make an object with `new` and use it through that.
  - id: wrong-type
    error: 'lossy conversion from (?P<actual>\w+) to (?P<wanted>\w+)'
    message: This line needs a value of type `{wanted}`, and gives one of type `{actual}`, which may not fit.
    explanation: Use `{actual}` for both or, to drop what does not fit, write `({wanted})` before the value.
  - id: wrong-type
    error: 'incompatible types: String cannot be converted to (?P<wanted>int|long|double)'
    message: This line needs a number, and gives a `String`.
    explanation: "`Integer.parseInt(text)` and `Double.parseDouble(text)` turn text into a number."
  - id: wrong-type
    error: 'incompatible types: (?P<actual>[\w<>\[\], ]+) cannot be converted to (?P<wanted>[\w<>\[\],]+)'
    message: This line needs a value of type `{wanted}`, and gives one of type `{actual}`.
  - id: wrong-type
    error: '(?P<type>\w+) cannot be dereferenced'
    message: A value of type `{type}` has no methods, so no `.` can follow it.
    explanation: Compare such values with `==`, and check that it is the variable that you mean.
  - id: return-value
    error: 'missing return statement'
    message: This method can get to its end without a `return`.
    explanation: It needs one whichever way its `if`s and loops go, so add one before this `}}`.
  - id: return-value
    error: 'unexpected return value'
    message: This method is `void`, so its `return` cannot give a value.
    explanation: To return one, write its type in place of `void`.
  - id: unset-variable
    error: 'variable (?P<name>\w+) might not have been init'
    message: There is a way to this line on which `{name}` has no value yet.
    explanation: Give it one where it is declared, as in `{name} = 0`.
  - id: unreachable
    error: unreachable statement
    message: This statement can never run.
    explanation: It comes straight after a `return`, a `break` or a loop that never ends.
  - id: declared-twice
    error: 'variable (?P<name>\w+) is already defined'
    message: "`{name}` is already declared, and this line declares it again."
    explanation: To use the same one, leave out the type here. For a new one, rename or remove one of the two.
  - id: argument-count
    error: '(?:method|constructor) (?P<name>\w+) in .* cannot be applied.*\n(?:.*\n){0,2} *required: (?P<wanted>.*)\n *found: +(?P<actual>.*)'
    message: "`{name}` takes `{wanted}`, and this call gives it `{actual}`."
  - id: missing-throws
    error: 'unreported exception (?P<name>\w+)'
    message: This line may throw `{name}`, and its method must say so.
    explanation: Write `throws {name}` after the method's parameters, or use `try` and `catch`.
  - id: private-member
    error: '(?P<name>\w+)\S* has private access'
    message: "`{name}` is private, so only its own class may use it."
  - id: out-of-scope
    error: 'symbol: +variable (?P<name>\w+)\n *location: class'
    given: '{declaration}'
    message: "`{name}` is not declared at this point: the `{name}` that is declared elsewhere cannot be seen from here."
    explanation: >-
      A name exists only from its declaration to the end of that block or loop. Use a name that does
      exist here, or declare `{name}` where this line can see it.
  - id: undeclared-name
    error: 'symbol: +variable (?P<name>\w+)\n *location: class'
    message: "`{name}` is not declared."
    explanation: >-
      If you mean something that you already have, use its name. Otherwise declare it first, as in
      `int {name};`, or put it in quotes if it is text.
  - id: undefined-function
    error: 'symbol: +method (?P<call>.*)\n *location: .*?(?P<type>\S+)$'
    message: "`{type}` has no method `{call}`."
    explanation: Check the method's name, and the types of its arguments.
