# What the search for the line may change. explain/source/search/dialect.py describes the keys.
swaps:
  - < <= > >=
  - == <= >=
  - "!= < >"
  - == !=
  - + - *
  - / // % *
  - += -= = *=
  - and or
  - not ∅
  - True False
  - break continue pass
  - min max
  - any all
  - if elif
  - if while
  - int float round
  - floor ceil
  - upper lower
  - find rfind
  - startswith endswith
  - append extend
rewrites:
  - {of: sl, new: ["($0)[1:]", "($0)[:-1]", "($0)[::-1]", "($0)[0]", "($0)[-1]", len($0)]}
  - of: l
    new: [sorted($0), "sorted($0)[::-1]", set($0), sum($0), '"".join(map(str, $0))',
          '" ".join(map(str, $0))', "list(map(int, $0))"]
  - {of: s, new: [int($0), ($0).strip(), ($0).lower(), ($0).upper(), list($0), ($0).split()]}
  - {of: o, new: [list($0), sorted($0), len($0)]}
  - {of: f, new: [int($0), round($0), int($0 + 0.5), -int(-($0) // 1)]}
  - {of: i, match: '\w+', new: [str($0)]}
  - {match: 'round\(([^,]+)\)', new: [int($1 + 0.5)]}
  - {match: '(.+) in (.+)', new: [$1 not in $2, $1 == $2]}
  - {match: '(.+) not in (.+)', new: [$1 in $2]}
  - {match: 'print\(([^,]*)\)', new: ['print($1, end="")', 'print($1, end=" ")']}
  - {match: 'print\((.*), *end *=[^,]*\)', new: [print($1)]}
  - {match: 'print\((.*,.*)\)', new: ['print($1, sep="")']}
  - {match: 'range\(([^,]+)\)', new: ["range(1, $1)", "range(1, $1 + 1)", "reversed($0)"]}
  - {match: 'range\([^,]+, *([^,]+)\)', new: ["reversed($0)"]}
  - {match: '(.+)\[([^][:]+)\]', of: sl, new: ["$1[$2:]", "$1[:$2]"]}
  - {match: '(.+)\[([^][:]+):([^][:]+)\]', new: ["$1[$2:]", "$1[:$3]", "$1[$3:]", "$1[$3:$2]"]}
  - {match: '(.+)\[([^][:]*):([^][:]*)\]', new: ["$1[$3:$2]", "$1[$2$3]"]}
pure: len|abs|min|max|int|str|float|ord|chr|round|count|find|index|lower|upper|is[a-z]+|startswith|endswith|sqrt
measures:  # `* 1` keeps an iterator from being used up, and a dictionary from gaining a key.
  "": [len($0), "($0 * 1)[0]", "($0 * 1)[-1]"]
code:
  probe: kata_at(kata_enter($number$terms), ($code))
  site: kata_at($number, ($code))
  term: ", lambda: $code"
  risky: ", lambda: $code"
  nothing: pass
  exit: exit()
  then: $code; $jump
  elif: el
  else: "else: "
query: |
  (comparison_operator operators: _ @operator)
  (binary_operator operator: _ @operator)
  (boolean_operator operator: _ @operator)
  (augmented_assignment operator: _ @operator)
  (assignment "=" @operator)
  (not_operator "not" @operator)
  (if_statement "if" @operator) @if
  (while_statement "while" @operator)
  (elif_clause "elif" @operator)
  [(true) (false) (break_statement) (continue_statement)] @operator
  (call function: [(identifier) @operator (attribute attribute: _ @operator)] @target)
  (integer) @number
  (string) @literal
  (identifier) @name
  [(identifier) (integer) (float) (true) (false) (call) (subscript) (attribute) (binary_operator)
   (unary_operator) (not_operator) (boolean_operator) (comparison_operator)
   (conditional_expression) (list_comprehension)] @value
  (assignment left: _ @target)
  (augmented_assignment left: _ @target)
  (expression_statement (_) @target)
  (pattern_list (_) @target)
  (attribute attribute: _ @target)
  (keyword_argument name: _ @target)
  (assignment left: (identifier) @declared)
  (named_expression name: _ @declared) @effect
  [(yield) (await)] @effect @opaque
  (pattern_list (identifier) @declared)
  (tuple_pattern (identifier) @declared)
  (list_pattern (identifier) @declared)
  (for_statement left: (identifier) @declared)
  (for_in_clause left: (identifier) @declared)
  (parameters [(identifier) @declared (_ . (identifier) @declared)])
  (lambda_parameters (identifier) @declared)
  (assignment left: (identifier) @scalar right: [(integer) (true) (false)])
  (assignment left: [(identifier) @scalar (pattern_list (identifier) @scalar)] right: (call) @_v
              (#match? @_v "^(int|len)[(]"))
  (for_statement left: (identifier) @scalar right: (call function: _ @_f (#eq? @_f "range")))
  [(parameters) (lambda_parameters) (decorator) (type) (global_statement) (nonlocal_statement)
   (delete_statement) (import_statement) (import_from_statement) (case_pattern) (as_pattern_target)] @fixed
  (for_statement left: _ @fixed)
  (for_in_clause left: _ @fixed)
  (function_definition name: _ @fixed) @scope @function
  [(lambda) (list_comprehension) (set_comprehension) (dictionary_comprehension)
   (generator_expression)] @closure @scope
  (format_specifier) @opaque
  (block [(expression_statement) (return_statement)] @needless)
  (module (expression_statement) @needless)
  (assignment left: (identifier) right: [(integer) (true) (false) (list) (dictionary) (string)
                                         (call arguments: (argument_list "(" . ")"))]) @start
  (if_statement condition: _ @condition)
  (elif_clause condition: _ @condition)
  (while_statement condition: _ @condition)
  (conditional_expression "if" . (_) @condition)
  (if_clause (_) @condition)
  (subscript subscript: _ @index)
  (block (_) @indented)
  (module (_) @indented)
  [(while_statement) (for_statement)] @loop
