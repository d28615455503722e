; The captures are described in judge/rules.py.
["for" "while"] @loop
((function_definition name: (_) @function parameters: (_) @parameters) @body
 (#not-match? @parameters "^.\\s*(self|cls)\\b"))
(class_definition
  (block [(function_definition name: (_) @method) @body
          (decorated_definition (function_definition name: (_) @method) @body)]))
(function_definition name: (_) @defined)
(assignment left: (identifier) @function right: (lambda)) @body
(class_definition name: (_) @class)

(assignment left: (identifier) @variable)
(assignment left: (attribute attribute: (_) @field))
(class_definition (block (expression_statement (assignment left: (identifier) @field))))
(for_statement left: (identifier) @variable)
(for_in_clause left: (identifier) @variable)
(named_expression name: (_) @variable)
(as_pattern_target (identifier) @variable)
(pattern_list (identifier) @variable)
(tuple_pattern (identifier) @variable)
(parameters (identifier) @variable)
(lambda_parameters (identifier) @variable)
(parameters (_ . (identifier) @variable))

(call function: [(identifier) @call (attribute attribute: (_) @call)])
(attribute object: (_) @receiver attribute: (_) @member)
