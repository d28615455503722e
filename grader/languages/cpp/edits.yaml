like: ../c/edits.yaml
swaps: [min max]
measures:
  '(std::)?string': [$0.size(), $0.at(0), $0.at($0.size() - 1)]
  '(std::)?(vector|set|map|deque)<.*>': [$0.size()]
checked_reads:
  '((std::)?(cin *>>|getline *\()[^;]*);': '!(\1)'
query: |
  ((binary_expression operator: ">>" right: _ @target) @target @effect (#match? @effect "^(std::)?cin"))
  ((binary_expression operator: "<<") @target @effect (#match? @effect "^(std::)?c(out|err)"))
  ((call_expression) @fixed (#match? @fixed "^[a-z_: .]*(tie|sync_with_stdio)[(]"))
  (parameter_declaration type: _ @type declarator: (reference_declarator (identifier) @declared))
  (for_range_loop type: _ @type declarator: [(identifier) @declared (_ (identifier) @declared)])
  (for_range_loop right: _ @opaque) @loop @scope
  [(template_argument_list) (lambda_capture_specifier) (field_initializer_list)] @fixed
  (lambda_expression) @closure @opaque @scope
  [(new_expression) (delete_expression)] @effect
