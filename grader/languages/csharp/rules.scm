; The captures are described in judge/rules.py.
["for" "foreach" "while" "do"] @loop
(from_clause "from" @loop)
(method_declaration name: (_) @function parameters: (_) @list) @body
(local_function_statement name: (_) @function parameters: (_) @list) @body
((method_declaration name: (_) @method) @whole (#not-match? @whole "^[^(]*\\bstatic\\b"))
((method_declaration name: (_) @method parameters: (_) @extension) (#match? @extension "^.this "))
(class_declaration name: (_) @class)
(struct_declaration name: (_) @class)

(variable_declarator name: (_) @variable)
(parameter name: (_) @variable)
(foreach_statement left: (identifier) @variable)
(property_declaration name: (_) @variable @field)
(field_declaration (variable_declaration (variable_declarator name: (_) @field)))

(invocation_expression
  function: [(identifier) @call (member_access_expression name: (identifier) @call)]
  arguments: (_) @list)
(member_access_expression expression: _ @receiver name: (identifier) @member)
