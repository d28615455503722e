; include: ../c/trace_shared.scm
; With no type it is a constructor or a destructor, or else a macro that stands for a loop's header.
(field_declaration_list (function_definition !type
  declarator: (function_declarator declarator: (_) @function.name parameters: (_) @function.header)
  body: (compound_statement) @function.body) @function)
(function_definition !type
  declarator: (function_declarator declarator: (qualified_identifier) @function.name parameters: (_) @function.header)
  body: (compound_statement) @function.body) @function
(lambda_expression body: (_) @function.body) @function
(lambda_expression declarator: (_ parameters: (_) @function.header))
(field_declaration_list (function_definition) @function.method)
(field_declaration_list (template_declaration (function_definition) @function.method))
(function_definition declarator: [
  (function_declarator declarator: (qualified_identifier))
  (_ (function_declarator declarator: (qualified_identifier)))]) @function.method
(_ (storage_class_specifier) declarator: [
  (function_declarator declarator: (_) @function.static)
  (_ (function_declarator declarator: (_) @function.static))])
; Only where a further copy of the result cannot be noticed.
(function_definition type: (_) @function.type declarator: (function_declarator)
  (#match? @function.type "^((std::)?(vector|pair|string|size_t|u?int\\d+_t)|bool|char|short|int|long|float|double|unsigned|ll|[<>, ])+$"))
(function_definition . type: (_) @function.type
  declarator: (pointer_declarator "*" @function.type declarator: (function_declarator)))

((function_definition (type_qualifier) @_word) @skip (#match? @_word "^const(expr|eval)"))
(if_statement "constexpr" condition: (_) @skip)
(condition_clause [(init_statement) (declaration)] @skip)
(for_range_loop initializer: (_) @skip)
(throw_statement) @jump @body
(if_statement condition: (_ value: [(expression) (comma_expression)] @test))
(while_statement condition: (_ value: [(expression) (comma_expression)] @test @loop.test))
(for_range_loop body: (_) @body @round) @loop
(catch_clause body: (_) @round)

[(for_range_loop) (if_statement) (while_statement) (switch_statement) (catch_clause)
 (namespace_definition) (template_parameter_list) (template_declaration)] @scope
(qualified_identifier name: (_) @name.other)
(for_range_loop declarator: (identifier) @variable)
(optional_parameter_declaration declarator: (identifier) @variable)
(reference_declarator (identifier) @variable)
(structured_binding_declarator (identifier) @variable)
; Without the types, `vector<int> v(n);` looks like a function's declaration.
(compound_statement (declaration declarator: (function_declarator declarator: (identifier) @variable
  parameters: (_ . (parameter_declaration type: [(type_identifier) (qualified_identifier)])))))

(new_expression !placement !declarator arguments: (_)) @wrap.new
(new_expression !placement !declarator !arguments) @wrap.new.unset
(new_expression !placement declarator: (_ length: (_) @wrap.length) arguments: (_)) @wrap.new.array
(new_expression !placement declarator: (_ length: (_) @wrap.length) !arguments) @wrap.new.array.unset
(delete_expression (expression) @wrap.deleted)
(call_expression function: (_) @_callee arguments: (_ (_) @wrap.synchronised)
  (#match? @_callee "sync_with_stdio$"))
