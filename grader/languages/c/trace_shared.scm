; What C and C++ have in common. explain/trace/dialect.py explains the captures.
(function_definition type: (_) body: (compound_statement) @function.body) @function
(function_definition type: (_) declarator: [
  (function_declarator declarator: (_) @function.name parameters: (_) @function.header)
  (_ (function_declarator declarator: (_) @function.name parameters: (_) @function.header))
  (pointer_declarator (pointer_declarator
    (function_declarator declarator: (_) @function.name parameters: (_) @function.header)))])

(for_statement initializer: (_) @skip)
(parenthesized_expression (compound_statement) @skip)
(field_declaration_list) @skip
(declaration) @statement
; The braces keep it in one piece after a macro that stands for a loop's header.
(expression_statement (_)) @statement @body
[(break_statement) (continue_statement) (goto_statement) (return_statement)] @jump @body
(return_statement (expression) @result)

(if_statement consequence: (_) @body)
(else_clause (statement) @body)
(while_statement body: (_) @body) @loop
(do_statement body: (_) @body condition: (_ (expression) @test @loop.test)) @loop
(for_statement body: (_) @body) @loop
(for_statement condition: (_) @test @loop.test)
(for_statement !condition body: (_) @round)

[(compound_statement) (for_statement) (case_statement) (parameter_list) (field_declaration_list)
 (preproc_if) (preproc_else) (preproc_elif)] @scope
(compound_statement (preproc_ifdef) @scope)
(translation_unit (preproc_ifdef) @scope)
(identifier) @name
(declaration declarator: (identifier) @variable)
(parameter_declaration declarator: (identifier) @variable)
(init_declarator declarator: (identifier) @variable)
(array_declarator declarator: (identifier) @variable)
(pointer_declarator declarator: (identifier) @variable)
(declaration declarator: [(identifier) (array_declarator) (pointer_declarator)] @variable.unset)
((declaration (storage_class_specifier) @_class) @variable.static (#match? @_class "static|thread"))
(_ (storage_class_specifier) @_class declarator: (_) @variable.hidden
  (#match? @_class "register|extern"))
