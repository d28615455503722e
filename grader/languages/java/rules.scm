; The captures are described in load/languages/index.py.
["for" "while" "do"] @loop
(method_declaration name: (_) @function parameters: (_) @list) @body
((method_declaration name: (_) @method) @whole (#not-match? @whole "^[^(]*\\bstatic\\b"))
(class_declaration name: (_) @class) @body
(record_declaration name: (_) @class) @body
(interface_declaration name: (_) @class) @body
(enum_declaration name: (_) @class) @body

(variable_declarator name: (_) @variable)
(formal_parameter name: (_) @variable)
(enhanced_for_statement name: (_) @variable)
(field_declaration (variable_declarator name: (_) @field))

(method_invocation name: (_) @call arguments: (_) @list)
(method_invocation object: (_) @receiver name: (_) @member)
(field_access object: (_) @receiver field: (_) @member)
(method_reference . (_) @receiver (identifier) @member)

(program (import_declaration (scoped_identifier name: (_) @declared) . ";") @statement)
(method_declaration
  name: (_) @implicit
  (#any-of? @implicit "toString" "equals" "hashCode" "clone" "finalize" "readObject" "writeObject"))
(object_creation_expression (class_body (method_declaration name: (_) @implicit)))
[(class_declaration [(superclass) (super_interfaces)]) (record_declaration (super_interfaces))
 (enum_declaration (super_interfaces)) (interface_declaration (extends_interfaces))] @derived
((identifier) @dynamic
 (#any-of? @dynamic
   "getMethod" "getMethods" "getDeclaredMethod" "getDeclaredMethods" "forName" "MethodHandles"))
(if_statement condition: (parenthesized_expression (false))) @never
