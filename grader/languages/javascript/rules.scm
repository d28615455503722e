; include: rules_shared.scm
(formal_parameters [(identifier) @variable (assignment_pattern left: (identifier) @variable)])
(field_definition property: (_) @field)
