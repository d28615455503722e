; The captures are described in load/languages/index.py.
["for" "while" "do"] @loop
[(preproc_arg) (system_lib_string)] @words
(function_definition
  declarator: [(function_declarator declarator: (identifier) @function parameters: (_) @list)
               (_ (function_declarator declarator: (identifier) @function parameters: (_) @list))
               (_ (_ (function_declarator
                       declarator: (identifier) @function parameters: (_) @list)))]) @body
(preproc_function_def name: (_) @class) @body
(preproc_def name: (_) @class) @body

(declaration declarator: (identifier) @variable)
(init_declarator declarator: (identifier) @variable)
(parameter_declaration declarator: (identifier) @variable)
(pointer_declarator declarator: (identifier) @variable)
(array_declarator declarator: (identifier) @variable)
(field_declaration
  declarator: [(field_identifier) @field @variable (_ (field_identifier) @field @variable)])

(call_expression function: (identifier) @call arguments: (_) @list)
(field_expression argument: (_) @receiver field: (_) @member)

(translation_unit
  (declaration declarator: [(function_declarator declarator: (identifier) @declared)
                            (_ (function_declarator declarator: (identifier) @declared))]))
(preproc_ifdef
  (declaration declarator: [(function_declarator declarator: (identifier) @declared)
                            (_ (function_declarator declarator: (identifier) @declared))]))
((preproc_arg) @dynamic (#match? @dynamic "##"))
([(attribute_specifier) (attribute_declaration)] @implicit @dynamic
 (#match? @dynamic "structor|alias"))
((identifier) @dynamic (#eq? @dynamic "dlsym"))
((preproc_if condition: (number_literal) @test) @never (#eq? @test "0"))
((if_statement condition: (_) @test) @never (#match? @test "^. *(0|false) *.$"))
