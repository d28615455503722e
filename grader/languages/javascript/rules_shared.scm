; The captures are described in judge/rules.py.
(for_statement "for" @loop)
(for_in_statement "for" @loop)
(while_statement "while" @loop)
(do_statement "do" @loop)
(function_declaration name: (_) @function) @body
(generator_function_declaration name: (_) @function) @body
(function_expression name: (_) @function) @body
(variable_declarator
  name: (identifier) @function value: [(arrow_function) (function_expression !name)]) @body
(method_definition name: (_) @method) @body
(class_declaration name: (_) @class)

(variable_declarator name: (identifier) @variable)
(for_in_statement left: (identifier) @variable)
(array_pattern (identifier) @variable)
(arrow_function parameter: (_) @variable)
(assignment_expression left: (member_expression property: (_) @field))
(pair key: (property_identifier) @field)

(call_expression function: [(identifier) @call (member_expression property: (_) @call)])
(member_expression object: (_) @receiver property: (_) @member)
