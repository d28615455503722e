; The captures are described in kinds/calls/top_level.py.
(static_initializer (block) @statement)
(field_declaration
  (modifiers "static") type: [(integral_type) (floating_point_type)]
  declarator: (variable_declarator name: (_) @name !dimensions value: (_) @number)
  (#match? @number "\\w\\s*\\(|\\[|\\.length"))
(field_declaration
  (modifiers "static") type: (boolean_type)
  declarator: (variable_declarator name: (_) @name !dimensions value: (_) @truth)
  (#match? @truth "\\w\\s*\\(|\\[|\\.length"))
(field_declaration
  (modifiers "static") type: [(type_identifier) (scoped_type_identifier) (generic_type) (array_type)]
  declarator: (variable_declarator name: (_) @name value: (_) @value)
  (#match? @value "[\\w>]\\s*\\(|\\[") (#not-match? @value "^[{\"]"))
