; The captures are described in kinds/calls/top_level.py.
(program
  [(expression_statement) (if_statement) (for_statement) (for_in_statement) (while_statement)
   (do_statement) (try_statement) (switch_statement) (throw_statement) (labeled_statement)
   (statement_block)] @statement
  (#not-match? @statement "^[\"']"))
(program
  [(lexical_declaration (variable_declarator name: (identifier) @name value: (_) @value))
   (variable_declaration (variable_declarator name: (identifier) @name value: (_) @value))
   (export_statement (_ (variable_declarator name: (identifier) @name value: (_) @value)))])
(program
  (_ (variable_declarator name: [(array_pattern) (object_pattern)] @name value: (_) @parts)))
; A package that only reads the keyboard is not installed here, and an import cannot be skipped.
((import_statement source: (_) @whole) @package
 (#match? @whole "^.(prompt-sync|readline-sync|prompts|inquirer).$"))
