; include: ../c/rules.scm
(function_definition
  declarator: [(function_declarator
                 declarator: [(field_identifier) @function @method
                              (qualified_identifier name: (identifier) @function @method)]
                 parameters: (_) @list)
               (_ (function_declarator
                    declarator: [(field_identifier) @function @method
                              (qualified_identifier name: (identifier) @function @method)]
                    parameters: (_) @list))]) @body
(init_declarator declarator: (identifier) @function value: (lambda_expression)) @body
(class_specifier name: (_) @class body: (_))
(struct_specifier name: (_) @class body: (_))
(namespace_definition name: (_) @class)
(reference_declarator (identifier) @variable)
(for_range_loop declarator: (identifier) @variable)
(call_expression
  function: [(field_expression field: (_) @call) (qualified_identifier name: (identifier) @call)]
  arguments: (_) @list)
(qualified_identifier scope: (_) @receiver name: (identifier) @member)

(field_declaration_list
  (function_definition declarator: (function_declarator declarator: (identifier) @implicit)))
(function_definition declarator: (function_declarator (virtual_specifier))) @implicit
((function_declarator declarator: [(identifier) (field_identifier)] @name) @implicit
 (#any-of? @name
   "begin" "end" "what" "swap" "get" "push_back" "push_front" "insert" "overflow" "underflow"))
