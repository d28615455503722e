; The captures are described in judge/rules.py.
["for" "while" "do"] @loop
[(preproc_arg) (system_lib_string)] @words
(function_definition
  declarator: [(function_declarator declarator: (identifier) @function parameters: (_) @list)
               (_ (function_declarator declarator: (identifier) @function parameters: (_) @list))
               (_ (_ (function_declarator
                       declarator: (identifier) @function parameters: (_) @list)))]) @body
(preproc_function_def name: (_) @class)
(preproc_def name: (_) @class)

(declaration declarator: (identifier) @variable)
(init_declarator declarator: (identifier) @variable)
(parameter_declaration declarator: (identifier) @variable)
(pointer_declarator declarator: (identifier) @variable)
(array_declarator declarator: (identifier) @variable)
(field_declaration
  declarator: [(field_identifier) @field @variable (_ (field_identifier) @field @variable)])

(call_expression function: (identifier) @call arguments: (_) @list)
(field_expression argument: (_) @receiver field: (_) @member)
