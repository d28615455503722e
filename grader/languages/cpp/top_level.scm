; The captures are described in kinds/calls/top_level.py.
([(translation_unit (declaration (init_declarator declarator: (_) @name value: (_) @value)) @whole)
  (declaration_list (declaration (init_declarator declarator: (_) @name value: (_) @value)) @whole)]
 (#match? @value "[\\w>}]\\s*\\(") (#not-match? @value "^\\{")
 (#not-match? @whole "^[^=]*(\\bconst(expr|init)\\b|&)") (#match? @whole "^[^(]*="))
(translation_unit
  (declaration type: [(type_identifier) (struct_specifier) (class_specifier)]
               declarator: (identifier) @name @object) @whole
  (#not-match? @whole "^extern\\b"))
