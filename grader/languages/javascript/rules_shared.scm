; The captures are described in load/languages/index.py.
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
(class_declaration name: (_) @class) @body

(variable_declarator name: (identifier) @variable)
(for_in_statement left: (identifier) @variable)
(array_pattern (identifier) @variable)
(arrow_function parameter: (_) @variable)
(assignment_expression left: (member_expression property: (_) @field))
(pair key: (property_identifier) @field)

(call_expression function: [(identifier) @call (member_expression property: (_) @call)])
(member_expression object: (_) @receiver property: (_) @member)

(program
  [(expression_statement) (lexical_declaration) (variable_declaration) (if_statement)
   (for_statement) (for_in_statement) (while_statement) (do_statement) (try_statement)
   (statement_block) (import_statement)] @statement)
(class_declaration) @statement
((if_statement condition: (_) @test consequence: (_) @script)
 (#match? @test "^[( ]*(require.main *===? *module|module *===? *require.main|import.meta.main)[) ]*$"))
((assignment_expression
   left: (member_expression object: (_) @exports property: (_) @defined)
   right: [(arrow_function) (function_expression !name)]) @body
 (#any-of? @exports "exports" "module.exports"))
(function_expression name: (_) @implicit)
(export_statement "default" declaration: (_ name: (_) @implicit))
(object (method_definition name: (_) @implicit))
(class body: (class_body (method_definition name: (_) @implicit)))
(method_definition
  name: (_) @implicit
  (#any-of? @implicit "constructor" "toString" "valueOf" "toJSON" "next" "return" "then"))
(class_declaration (class_heritage)) @derived
(import_specifier name: (_) @declared !alias)
(import_specifier alias: (_) @declared)
(import_clause (identifier) @declared)
(namespace_import (identifier) @declared)
(export_specifier name: (_) @declared !alias)
(object_pattern (shorthand_property_identifier_pattern) @assigned)
(variable_declarator
  name: (object_pattern (shorthand_property_identifier_pattern) @declared)
  value: (call_expression function: (identifier) @loader (#eq? @loader "require")))
(object_assignment_pattern left: (_) @assigned)
(pair_pattern value: (identifier) @assigned)
(assignment_pattern left: (identifier) @assigned)
(rest_pattern (identifier) @assigned)
(assignment_expression left: (identifier) @assigned)
(augmented_assignment_expression left: (identifier) @assigned)
((assignment_expression
   left: (_) @exports right: (object (shorthand_property_identifier) @declared))
 (#eq? @exports "module.exports"))
((assignment_expression
   left: (member_expression object: (_) @exports property: (_) @name)
   right: (identifier) @declared)
 (#any-of? @exports "exports" "module.exports") (#eq? @name @declared))
((assignment_expression
   left: (member_expression object: (_) @exports property: (_) @declared))
 (#any-of? @exports "exports" "module.exports"))
((identifier) @dynamic (#any-of? @dynamic "eval" "Function" "Reflect" "globalThis" "global"))
(call_expression function: (subscript_expression) @dynamic)
(call_expression function: (import) arguments: (arguments . [(identifier) (binary_expression)])) @dynamic
(if_statement condition: (parenthesized_expression (false))) @never
(statement_block [(return_statement) (throw_statement)] @jump)
(export_statement "*") @wildcard
(spread_element (call_expression function: (identifier) @wildcard (#eq? @wildcard "require")))
(export_statement "default" @default)
((assignment_expression
   left: (_) @default right: [(arrow_function) (function_expression) (identifier) (class)])
 (#eq? @default "module.exports"))
