; include: ../javascript/rules_shared.scm
(required_parameter pattern: (identifier) @variable)
(optional_parameter pattern: (identifier) @variable)
(public_field_definition name: (_) @field)
