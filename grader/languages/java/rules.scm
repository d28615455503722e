; The captures are described in judge/rules.py.
["for" "while" "do"] @loop
(method_declaration name: (_) @function parameters: (_) @list) @body
((method_declaration name: (_) @method) @whole (#not-match? @whole "^[^(]*\\bstatic\\b"))
(class_declaration name: (_) @class)
(record_declaration name: (_) @class)

(variable_declarator name: (_) @variable)
(formal_parameter name: (_) @variable)
(enhanced_for_statement name: (_) @variable)
(field_declaration (variable_declarator name: (_) @field))

(method_invocation name: (_) @call arguments: (_) @list)
(method_invocation object: (_) @receiver name: (_) @member)
(field_access object: (_) @receiver field: (_) @member)
(method_reference . (_) @receiver (identifier) @member)
