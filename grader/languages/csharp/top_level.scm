; The captures are described in kinds/calls/top_level.py.
(constructor_declaration (modifier) @static body: (block) @block (#eq? @static "static"))
((field_declaration (variable_declaration (variable_declarator name: (_) @name "=" (_) @value)))
 @whole
 (#match? @whole "^[^=]*\\bstatic\\b") (#not-match? @value "^([{\\[]|new\\s*\\(|null$|default$|\\d+$)"))

(global_statement
  [(expression_statement) (if_statement) (for_statement) (foreach_statement) (while_statement)
   (do_statement) (try_statement) (switch_statement) (throw_statement) (return_statement)
   (using_statement) (block)] @statement)
(global_statement
  (local_declaration_statement
    (variable_declaration (variable_declarator name: (_) @name "=" (_) @value))) @whole
  (#not-match? @whole "^const\\b") (#not-match? @value "^([{\\[]|new\\s*\\(|null$|default$|\\d+$)"))
(global_statement
  (local_declaration_statement (variable_declaration (variable_declarator . (identifier) .) @unset)))
(global_statement (local_function_statement name: (_) @offered !type_parameters))
(global_statement
  (local_declaration_statement
    (variable_declaration (variable_declarator name: (_) @offered (lambda_expression)))))
(global_statement) @last
