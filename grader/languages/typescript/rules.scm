; include: ../javascript/rules_shared.scm
(required_parameter pattern: (identifier) @variable)
(optional_parameter pattern: (identifier) @variable)
(public_field_definition name: (_) @field)
(abstract_class_declaration name: (_) @class) @body
(enum_declaration name: (_) @assigned)
