# What the search for the line may change. explain/source/search/dialect.py describes the keys.
typed: true
reads_unset: true
swaps: [< <= > >=, == <= >=, "!= < >", == !=, + - *, / % *, += -= = *=, ++ --, "&& ||", "! ∅",
        true false, break continue, floor ceil round]
rewrites:
  - {match: '([\w\[\]]+) */ *(\w+|\([^()]+\))', new: [(1.0 * $1 / $2)]}
pure: strlen|strcmp|abs|labs|llabs|fabs|sqrt|is[a-z]+|toupper|tolower|size|length|at|count|empty|min|max
measures:
  '[\w :]+\[\]': ["$0[0]"]
checked_reads:
  '(scanf *\(.*\)) *;': \1 == -1
code:
  probe: KATA_AT($number, __extension__ ({ kata_begin_site($number); $terms kata_enter($number); }), $code)
  site: KATA_AT($number, $code)
  term: " KATA_TERM($number, $code)"
  risky: " KATA_RISKY($number, $code)"
  then: "{ $code $jump; }"
  do: do $body while $test;
  elif: " else "
  else: " else "
query: |
  (binary_expression operator: _ @operator)
  (assignment_expression left: _ @target operator: _ @operator) @effect
  (update_expression argument: _ @target) @effect
  (update_expression operator: _ @operator)
  (unary_expression operator: "!" @operator)
  [(true) (false)] @operator
  (break_statement "break" @operator)
  (continue_statement "continue" @operator)
  (identifier) @name
  (field_expression argument: _ @target field: (field_identifier) @member)
  (call_expression function: _ @target)
  (call_expression function: (identifier) @operator)
  (number_literal) @number
  [(char_literal) (string_literal)] @literal
  [(identifier) (number_literal) (true) (false) (call_expression) (subscript_expression)
   (field_expression) (binary_expression) (unary_expression) (conditional_expression)
   (cast_expression)] @value
  (subscript_expression argument: _ @target)
  (pointer_expression argument: _ @target)
  (expression_statement (_) @target)
  (comma_expression (_) @target)
  (declaration type: _ @type declarator: [(identifier) @declared @unset
    (_ declarator: [(identifier) @declared (_ declarator: (identifier) @declared)])])
  (parameter_declaration type: _ @type declarator: [(identifier) @declared
    (_ declarator: [(identifier) @declared (_ declarator: (identifier) @declared)])])
  (function_declarator) @fixed
  (array_declarator size: _ @fixed)
  (declaration type: _ @_t (array_declarator size: (number_literal) @size) (#eq? @_t "char"))
  (translation_unit (expression_statement) @fixed)
  (case_statement value: _ @fixed)
  [(sizeof_expression) (enumerator_list) (initializer_list)] @opaque
  (declaration (storage_class_specifier)) @fixed
  (translation_unit (declaration) @opaque)
  (function_definition) @function
  [(function_definition) (compound_statement) (for_statement) (declaration (function_declarator))] @scope
  [(expression_statement) (break_statement) (continue_statement)] @needless
  (init_declarator declarator: (identifier) value: [(number_literal) (true) (false)]) @start
  (expression_statement (assignment_expression left: (identifier) operator: "="
                                               right: [(number_literal) (true) (false)]) @start)
  (if_statement condition: (_ (_) @condition)) @if
  (while_statement condition: (_ (_) @condition))
  (do_statement condition: (_ (_) @condition))
  (for_statement condition: _ @condition)
  (conditional_expression condition: _ @condition)
  (subscript_expression (_) @index .)
  [(while_statement) (for_statement) (do_statement)] @loop
