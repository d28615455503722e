# What the search for the line may change. explain/source/search/dialect.py describes the keys.
typed: true
swaps: [< <= > >= == !=, + - *, / % *, += -= = *=, ++ --, "&& ||", "! ∅", true false, break continue,
        Min Max, Floor Ceiling Round, Write WriteLine, IndexOf LastIndexOf, StartsWith EndsWith,
        ToUpper ToLower]
pure: Abs|Min|Max|Sqrt|Contains|ContainsKey|IndexOf|StartsWith|EndsWith|Substring|Parse|Is[A-Z]\w+
measures:
  'string|.*\[\]': [$0.Length, "$0[0]"]
  '\w*(List|Set|Dictionary)<.*>': [$0.Count]
code:
  probe: KataFormula.At(KataFormula.Enter($number, () => 0$terms), $code)
  site: KataFormula.At($number, $code)
  term: ", () => $code"
  risky: ", () => $code"
  then: "{ $code $jump; }"
  elif: " else "
  else: " else "
query: |
  (binary_expression operator: _ @operator)
  (assignment_expression left: _ @target operator: _ @operator) @effect
  (postfix_unary_expression (_) @target ["++" "--"] @operator) @effect
  (prefix_unary_expression ["++" "--"] @operator (_) @target) @effect @target
  (prefix_unary_expression "!" @operator)
  [(object_creation_expression) (array_creation_expression)] @effect
  (boolean_literal) @operator
  (break_statement "break" @operator)
  (continue_statement "continue" @operator)
  (identifier) @name
  (member_access_expression expression: _ @target name: _ @operator @target)
  (invocation_expression function: _ @target)
  (element_access_expression expression: _ @target subscript: _ @index)
  (integer_literal) @number
  [(character_literal) (string_literal)] @literal
  [(identifier) (integer_literal) (real_literal) (boolean_literal) (invocation_expression)
   (element_access_expression) (member_access_expression) (binary_expression)
   (prefix_unary_expression) (conditional_expression) (cast_expression)] @value
  (expression_statement (_) @target)
  (variable_declaration type: _ @type (variable_declarator name: (identifier) @declared))
  (variable_declarator name: _ @unset .)
  (field_declaration (_ (variable_declarator name: _ @unset))) @opaque
  (parameter type: _ @type name: (identifier) @declared)
  (foreach_statement type: _ @type left: (identifier) @declared right: _ @opaque)
  (while_statement condition: (boolean_literal) @fixed)
  (argument ["ref" "out"]) @fixed
  [(using_directive) (constant_pattern) (attribute_list)] @fixed
  (lambda_expression) @closure @opaque
  [(method_declaration) (constructor_declaration) (local_function_statement)] @function @scope
  [(declaration_list) (block) (for_statement) (foreach_statement) (if_statement) (while_statement)
   (switch_section) (lambda_expression)] @scope
  [(expression_statement) (continue_statement)] @needless
  (variable_declarator [(integer_literal) (boolean_literal) (object_creation_expression)]) @start
  (if_statement condition: _ @condition) @if
  (while_statement condition: _ @condition)
  (do_statement condition: _ @condition)
  (for_statement condition: _ @condition)
  (conditional_expression condition: _ @condition)
  [(while_statement) (for_statement) (foreach_statement) (do_statement)] @loop
