# What the search for the line may change. explain/source/search/dialect.py describes the keys.
swaps: [< <= > >= === !== == !=, + - *, / % *, += -= = *=, ++ --, "&& ||", "! ∅", true false,
        break continue, min max, floor ceil round, indexOf lastIndexOf, startsWith endsWith,
        toUpperCase toLowerCase, some every, in of]
rewrites:
  - {of: sl, new: [($0).slice(1), "($0).slice(0, -1)", "($0)[0]", ($0).at(-1), ($0).length]}
  - of: l
    new: ["[...$0].reverse()", "[...$0].sort((a, b) => a - b)", '($0).join("")', '($0).join(" ")',
          ($0).map(Number)]
  - {of: s, new: [Number($0), ($0).trim(), ($0).toLowerCase(), ($0).toUpperCase()]}
  - {of: f, new: [Math.floor($0), Math.ceil($0), Math.round($0)]}
pure: abs|min|max|floor|ceil|round|sqrt|Number|parseInt|String|charAt|charCodeAt|at|includes|indexOf|has|get|startsWith|endsWith
measures:
  "": [$0.length, "$0[0]", $0.at(-1)]
code:
  probe: kata_at(kata_enter($number$terms), ($code))
  site: kata_at($number, ($code))
  term: ", () => $code"
  risky: ", () => $code"
  then: "{ $code; $jump; }"
  elif: " else "
  else: " else "
query: |
  (binary_expression operator: _ @operator)
  (assignment_expression left: _ @target "=" @operator) @effect
  (augmented_assignment_expression left: _ @target operator: _ @operator) @effect
  (update_expression argument: _ @target) @effect
  (update_expression operator: _ @operator)
  [(new_expression) (await_expression) (yield_expression)] @effect
  (unary_expression operator: "!" @operator)
  (unary_expression operator: ["typeof" "delete"]) @opaque
  [(true) (false)] @operator
  (break_statement "break" @operator)
  (continue_statement "continue" @operator)
  (identifier) @name
  (member_expression property: _ @operator)
  (number) @number
  (string) @literal
  [(identifier) (number) (true) (false) (call_expression) (subscript_expression) (member_expression)
   (binary_expression) (unary_expression) (ternary_expression)] @value
  (call_expression function: _ @target)
  (new_expression constructor: _ @target)
  (expression_statement (_) @target)
  (subscript_expression index: _ @index)
  (variable_declarator name: (identifier) @declared)
  (variable_declarator name: (identifier) @scalar value: [(number) (true) (false)])
  (array_pattern (identifier) @declared)
  (array_pattern (_) @target)
  (formal_parameters (_) @declared) @fixed
  (formal_parameters (_ . (identifier) @declared))
  (arrow_function parameter: _ @declared)
  (for_in_statement left: (identifier) @declared)
  (for_in_statement operator: _ @operator)
  [(import_statement) (export_clause)] @fixed
  ((call_expression function: (identifier) @_f (#eq? @_f "require")) @fixed)
  [(function_declaration) (function_expression) (arrow_function) (method_definition)] @function @scope
  [(function_expression) (arrow_function)] @closure
  [(statement_block) (for_statement) (for_in_statement)] @scope
  [(expression_statement) (break_statement) (continue_statement)] @needless
  (variable_declarator name: (identifier) value: [(number) (true) (false) (array) (new_expression)]) @start
  (if_statement condition: (_ (_) @condition)) @if
  (while_statement condition: (_ (_) @condition))
  (do_statement condition: (_ (_) @condition))
  (for_statement condition: (_) @condition)
  (ternary_expression condition: _ @condition)
  [(while_statement) (for_statement) (for_in_statement) (do_statement)] @loop
