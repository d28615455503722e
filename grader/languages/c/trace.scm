; include: trace_shared.scm
(function_definition type: (_) @function.type declarator: (function_declarator)
  (#not-eq? @function.type "void"))
(function_definition type: (_) @function.type
  declarator: (pointer_declarator "*" @function.type declarator: (function_declarator)))
(function_definition (type_qualifier) @function.type
  declarator: (pointer_declarator declarator: (function_declarator)))

(if_statement condition: (_ [(expression) (comma_expression)] @test))
(while_statement condition: (_ [(expression) (comma_expression)] @test @loop.test))
(call_expression function: (identifier) @wrap.allocator
  (#any-of? @wrap.allocator "malloc" "calloc" "realloc" "free"))
