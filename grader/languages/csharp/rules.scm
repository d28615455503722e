; The captures are described in load/languages/index.py.
["for" "foreach" "while" "do"] @loop
(from_clause "from" @loop)
(method_declaration name: (_) @function parameters: (_) @list) @body
(local_function_statement name: (_) @function parameters: (_) @list) @body
((method_declaration name: (_) @method) @whole (#not-match? @whole "^[^(]*\\bstatic\\b"))
((method_declaration name: (_) @method parameters: (_) @extension) (#match? @extension "^.this "))
(class_declaration name: (_) @class) @body
(struct_declaration name: (_) @class) @body
(record_declaration name: (_) @class) @body
(interface_declaration name: (_) @class) @body
(enum_declaration name: (_) @class) @body
(delegate_declaration name: (_) @class)

(variable_declarator name: (_) @variable)
(parameter name: (_) @variable)
(foreach_statement left: (identifier) @variable)
(property_declaration name: (_) @variable @field)
(field_declaration (variable_declaration (variable_declarator name: (_) @field)))

(invocation_expression
  function: [(identifier) @call (member_access_expression name: (identifier) @call)]
  arguments: (_) @list)
(member_access_expression expression: _ @receiver name: (identifier) @member)

(global_statement) @statement
(method_declaration
  name: (_) @implicit
  (#any-of? @implicit
    "ToString" "Equals" "GetHashCode" "GetEnumerator" "MoveNext" "Deconstruct" "Dispose" "Add"
    "GetAwaiter" "Select" "SelectMany" "Where" "Slice"))
[(class_declaration (base_list)) (struct_declaration (base_list)) (record_declaration (base_list))
 (interface_declaration (base_list))] @derived
((identifier) @dynamic
 (#any-of? @dynamic "GetMethod" "GetMethods" "GetTypes" "InvokeMember" "Activator" "ModuleInitializer"))
((if_statement condition: (boolean_literal) @test) @never (#eq? @test "false"))
