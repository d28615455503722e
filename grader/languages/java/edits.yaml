# What the search for the line may change. explain/source/search/dialect.py describes the keys.
typed: true
swaps: [< <= > >= == !=, + - *, / % *, += -= = *=, ++ --, "&& ||", "! ∅", true false, break continue,
        min max, floor ceil, print println, indexOf lastIndexOf, startsWith endsWith,
        toUpperCase toLowerCase, equals contains, next nextLine, replace replaceFirst]
rewrites:
  - {match: '([\w.\[\]()]+) *== *("[^"]*")', new: [$2.equals($1)]}
  - {match: '([\w.\[\]()]+) *!= *("[^"]*")', new: ["!$2.equals($1)"]}
  - {match: '([\w\[\]]+) */ *(\w+|\([^()]+\))', new: [(1.0 * $1 / $2)]}
  - {match: '(\w+\.get\([^()]*\)) *== *(\w+\.get\([^()]*\))', new: [$1.equals($2)]}
  - {match: '(\w+\.get\([^()]*\)) *!= *(\w+\.get\([^()]*\))', new: ["!$1.equals($2)"]}
  - {match: '\w+\.charAt\([^()]*\)', new: ["($0 - '0')"]}
  - {match: '(\w+\.substring)\(([^,]+), *([^,]+)\)', new: ["$1($2)", "$1($2, $2 + $3)"]}
  - {match: '(Math\.m(?:ax|in))\(([^,]+), *([^,]+)\)', new: ["$1(Math.abs($2), Math.abs($3))"]}
  - {match: '(.*") *\+ *(\w+)', new: ['$1 + String.format("%02d", $2)']}
pure: length|size|charAt|get|abs|min|max|sqrt|equals|contains|containsKey|indexOf|isEmpty|startsWith|endsWith|substring|parseInt|is[A-Z]\w+
measures:
  String: [$0.length(), $0.charAt(0), $0.charAt($0.length() - 1)]
  '.*\[\]': [$0.length]
  '\w*(List|Set|Map)<.*>': [$0.size()]
code:
  probe: kata.mutants.KataFormula.at(kata.mutants.KataFormula.enter($number, 0$terms), $code)
  # javac crashes on the `try` in `risky` if a `long` or a `double` waits on the JVM's stack, as in
  # `total += x` or `move(1.5, x)`.
  holding_statement: "{ kata.mutants.KataFormula.enter($number, 0$terms); $code }"
  holding_expression: kata.mutants.KataFormula.second(kata.mutants.KataFormula.enter($number, 0$terms), $code)
  site: kata.mutants.KataFormula.at($number, $code)
  term: ", $code"
  risky: >-
    , !kata.mutants.KataFormula.wants($probe, $number) ? null : switch (0) { default -> {
    try { yield (Object) ($code); } catch (RuntimeException kataError) { yield null; } } }
  then: "{ $code if (true) $jump; }"
  do: do $body while $test;
  elif: " else "
  else: " else "
query: |
  (binary_expression operator: _ @operator)
  (assignment_expression left: _ @target operator: _ @operator) @effect
  (update_expression ["++" "--"] @operator)
  (update_expression (_) @target) @effect
  [(object_creation_expression) (array_creation_expression)] @effect
  (unary_expression operator: "!" @operator)
  [(true) (false)] @operator
  (break_statement "break" @operator)
  (continue_statement "continue" @operator)
  (identifier) @name
  (method_invocation name: _ @operator @target)
  (method_invocation object: _ @target)
  (decimal_integer_literal) @number
  [(character_literal) (string_literal)] @literal
  [(identifier) (decimal_integer_literal) (decimal_floating_point_literal) (true) (false)
   (method_invocation) (array_access) (field_access) (binary_expression) (unary_expression)
   (ternary_expression) (cast_expression)] @value
  (array_access array: _ @target index: _ @index)
  (field_access object: _ @target field: _ @fixed)
  (expression_statement (_) @target)
  (for_statement update: _ @target)
  (local_variable_declaration type: _ @type declarator: (_ name: (identifier) @declared))
  (field_declaration type: _ @type declarator: (_ name: (identifier) @declared @unset)) @opaque
  (variable_declarator name: _ @unset !value)
  (formal_parameter type: _ @type name: (identifier) @declared)
  (enhanced_for_statement type: _ @type name: (identifier) @declared value: _ @opaque)
  (while_statement condition: (_ (true) @fixed))
  [(switch_label) (modifiers) (import_declaration) (package_declaration) (method_reference)] @fixed
  (lambda_expression) @closure @opaque
  (object_creation_expression (class_body) @opaque)
  (explicit_constructor_invocation) @opaque
  (for_statement update: (method_invocation) @opaque)
  (expression_statement (method_invocation)) @holding_statement
  ((assignment_expression operator: _ @_sign) @holding_expression (#not-eq? @_sign "="))
  (object_creation_expression) @holding_expression
  [(method_declaration) (constructor_declaration)] @function @scope
  [(class_body) (block) (for_statement) (enhanced_for_statement) (if_statement) (while_statement)
   (switch_block_statement_group) (lambda_expression)] @scope
  [(expression_statement) (continue_statement) (break_statement)] @needless
  (variable_declarator value: [(decimal_integer_literal) (true) (false) (object_creation_expression)]) @start
  (if_statement condition: (_ (_) @condition)) @if
  (while_statement condition: (_ (_) @condition))
  (do_statement condition: (_ (_) @condition))
  (for_statement condition: _ @condition)
  (ternary_expression condition: _ @condition)
  [(while_statement) (for_statement) (enhanced_for_statement) (do_statement)] @loop
