; explain/trace/dialect.py explains the captures.
[(function_declaration) (function_expression) (generator_function_declaration) (generator_function)
 (arrow_function) (method_definition)] @function
(_ name: (_) @function.name body: (statement_block))
(variable_declarator name: (identifier) @label value: [(arrow_function) (function_expression)])
(function_declaration body: (_) @function.body)
(function_expression body: (_) @function.body)
(generator_function_declaration body: (_) @function.body)
(generator_function body: (_) @function.body)
(method_definition body: (_) @function.body) @function.method
(arrow_function body: (statement_block) @function.body)
(arrow_function body: (call_expression) @function.value
  (#match? @function.value "^(console|process\\.stdout)\\."))
(_ parameters: (_) body: (statement_block . (expression_statement (string)) @function.opening))

(expression_statement . (string) .) @skip
(class_static_block) @skip
(for_statement initializer: (_) @skip)
(export_statement declaration: [(lexical_declaration) (variable_declaration)] @skip)
(_ (variable_declarator value: [(arrow_function) (function_expression) (class)]) @variable.hidden)
(_ . (variable_declarator value: [(arrow_function) (function_expression) (class)]) .) @skip
(_ (variable_declarator value: (call_expression function: (identifier) @_callee)) @variable.hidden
  (#eq? @_callee "require"))
((_ . (variable_declarator value: (call_expression function: (identifier) @_callee)) .) @skip
  (#eq? @_callee "require"))

[(expression_statement) (lexical_declaration) (variable_declaration)] @statement
(export_statement declaration: (_ (variable_declarator value: (_) @_value))
  (#not-match? @_value "=>|^(async )?function")) @statement
[(break_statement) (continue_statement) (throw_statement) (return_statement)] @jump
(expression_statement (yield_expression)) @jump
(return_statement (expression) @result)
(return_statement (sequence_expression) @result)

(if_statement condition: (_ (expression) @test) consequence: (_) @body)
(else_clause (statement) @body)
(while_statement condition: (_ (expression) @test @loop.test) body: (_) @body) @loop
(do_statement body: (_) @body condition: (_ (expression) @test @loop.test)) @loop
(for_statement body: (_) @body) @loop
(for_statement condition: (expression) @test @loop.test)
(for_statement condition: (empty_statement) body: (_) @round)
(for_in_statement right: (_) @operand body: (_) @body @round) @loop
(catch_clause body: (_) @round)
(switch_statement value: (_ (expression) @operand))

[(statement_block) (switch_body) (for_statement) (for_in_statement) (catch_clause)] @scope
[(identifier) (shorthand_property_identifier) (shorthand_property_identifier_pattern)] @name
(variable_declarator name: (identifier) @variable)
(variable_declaration (variable_declarator name: (identifier) @variable.hoisted))
(formal_parameters (identifier) @variable)
(formal_parameters (assignment_pattern left: (identifier) @variable))
(formal_parameters (rest_pattern (identifier) @variable))
(arrow_function parameter: (identifier) @variable)
(catch_clause parameter: (identifier) @variable)
(for_in_statement kind: _ left: (identifier) @variable)
(for_in_statement kind: _ left: (array_pattern (identifier) @variable))
(formal_parameters (array_pattern (identifier) @variable))
(variable_declarator name: (array_pattern [
  (identifier) @variable (rest_pattern (identifier) @variable)
  (array_pattern (identifier) @variable)]))
(variable_declarator name: (object_pattern (shorthand_property_identifier_pattern) @variable))
(formal_parameters (object_pattern (shorthand_property_identifier_pattern) @variable))
