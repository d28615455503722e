; explain/trace/dialect.py explains the captures.
(method_declaration name: (_) @function.name body: (_) @function.body) @function @function.method
(method_declaration type: (_) @function.type body: (_) !dimensions)
(method_declaration (modifiers "static") name: (_) @function.static)
(constructor_declaration name: (_) @function.name body: (_) @function.body) @function @function.method
(explicit_constructor_invocation) @function.opening
(compact_constructor_declaration name: (_) @function.name body: (_) @function.body) @function
(lambda_expression) @function
(lambda_expression body: (block) @function.body)

[(class_body) (enum_body) (interface_body)] @skip
(for_statement init: (_) @skip)
; A switch that gives a value is part of its statement.
(variable_declarator (switch_expression) @skip)
(assignment_expression (switch_expression) @skip)
(return_statement (switch_expression) @skip)
(argument_list (switch_expression) @skip)
(binary_expression (switch_expression) @skip)
(ternary_expression (switch_expression) @skip)
(parenthesized_expression (switch_expression) @skip)

[(expression_statement) (local_variable_declaration)] @statement
[(break_statement) (continue_statement) (throw_statement) (return_statement)] @jump
(return_statement (expression) @result)

; A probe round a condition would hide a constant, a pattern or an assignment from the compiler.
(_ condition: (parenthesized_expression (expression) @skip)
  (#match? @skip "^true$|instanceof\\s+[\\w.<>?\\[\\]]+(\\s+\\w|\\s*\\()|(&&|\\|\\|).*\\(\\w+\\s*=[^=]"))
([(if_statement condition: (_) @_condition consequence: (_) @round.true)
  (while_statement condition: (_) @_condition body: (_) @round.true)]
  (#match? @_condition "instanceof\\s+[\\w.<>?\\[\\]]+(\\s+\\w|\\s*\\()|(&&|\\|\\|).*\\(\\w+\\s*=[^=]"))
(for_statement condition: (true) @skip body: (_) @round.true)
(while_statement condition: (_ (true)) body: (_) @round.true)
(do_statement body: (_) @round condition: (_ (true)))
(for_statement !condition body: (_) @round)

(if_statement condition: (_ (expression) @test) consequence: (_) @body)
(if_statement alternative: (_) @body)
(while_statement condition: (_ (expression) @test @loop.test) body: (_) @body) @loop
(do_statement body: (_) @body condition: (_ (expression) @test @loop.test)) @loop
(for_statement body: (_) @body) @loop
(for_statement condition: (_) @test @loop.test)
(enhanced_for_statement body: (_) @body @round) @loop
(switch_rule [(expression_statement) (throw_statement)] @body)
(catch_clause body: (_) @round)
(try_with_resources_statement body: (_) @round)

[(block) (constructor_body) (for_statement) (enhanced_for_statement) (catch_clause)
 (switch_block_statement_group) (record_declaration) (method_declaration)] @scope
(local_variable_declaration (variable_declarator name: (identifier) @variable))
(local_variable_declaration (variable_declarator name: (identifier) @variable.unset !value))
(formal_parameter name: (identifier) @variable)
(spread_parameter (variable_declarator name: (identifier) @variable))
(enhanced_for_statement name: (identifier) @variable)
(catch_formal_parameter name: (identifier) @variable)
(lambda_expression parameters: (identifier) @variable)
(inferred_parameters (identifier) @variable)
(_ type: [(integral_type) (floating_point_type) (boolean_type)] (variable_declarator
  name: (_) @variable.plain !dimensions))
(field_declaration (variable_declarator name: (_) @field))
(program (local_variable_declaration) @variable.hidden) ; It is a field of a class with no name.
(record_declaration parameters: (_) @variable.hidden)
((identifier) @variable.hidden (#eq? @variable.hidden "_"))
(method_declaration name: (_) @_name parameters: (_) @variable.hidden (#eq? @_name "main"))

(identifier) @name
(field_access field: (_) @name.other)
(method_invocation name: (_) @name.other)
[(labeled_statement (identifier) @name.other) (break_statement (identifier) @name.other)
 (continue_statement (identifier) @name.other) (switch_label (identifier) @name.other)]
[(block) (switch_block_statement_group) (switch_rule) (assert_statement) (class_body)
 (resource_specification)] @branch
(binary_expression operator: ["&&" "||"] right: (_) @branch)
(ternary_expression consequence: (_) @branch alternative: (_) @branch)
(for_statement update: (_) @branch)
