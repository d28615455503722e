; explain/trace/dialect.py explains the captures.
(function_definition name: (_) @function.name body: (_) @function.body) @function
(function_definition body: (block . (expression_statement (string)) @function.opening))
(class_definition) @skip
(expression_statement . [(string) (concatenated_string) (ellipsis)] .) @skip

[(expression_statement) (delete_statement) (assert_statement)] @statement
[(import_statement) (import_from_statement)] @statement.quiet
[(break_statement) (continue_statement) (raise_statement) (return_statement)] @jump
(return_statement (_) @result)

(if_statement condition: (_) @test)
(elif_clause condition: (_) @test)
(while_statement condition: (_) @test @loop.test) @loop
(for_statement right: (_) @operand body: (_) @round) @loop
(for_statement left: [(identifier) @fresh (_ (identifier) @fresh)])
(with_statement body: (_) @round)
(except_clause (block) @round)
(case_clause (block) @round)
(with_item value: [(call) @operand (as_pattern . (_) @operand)])
(match_statement subject: (_) @operand)
(expression_statement (yield)) @jump
