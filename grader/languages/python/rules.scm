; The captures are described in load/languages/index.py.
["for" "while"] @loop
((function_definition name: (_) @function parameters: (_) @parameters) @body
 (#not-match? @parameters "^.\\s*(self|cls)\\b"))
(class_definition
  (block [(function_definition name: (_) @method) @body
          (decorated_definition (function_definition name: (_) @method) @body)]))
(function_definition name: (_) @defined) @body
(assignment left: (identifier) @function right: (lambda)) @body
(class_definition name: (_) @class) @body

(assignment left: (identifier) @variable)
(assignment left: (attribute attribute: (_) @field))
(class_definition (block (expression_statement (assignment left: (identifier) @field))))
(for_statement left: (identifier) @variable)
(for_in_clause left: (identifier) @variable)
(named_expression name: (_) @variable)
(as_pattern_target (identifier) @variable)
(pattern_list (identifier) @variable)
(tuple_pattern (identifier) @variable)
(parameters (identifier) @variable)
(lambda_parameters (identifier) @variable)
(parameters (_ . (identifier) @variable))

(call function: [(identifier) @call (attribute attribute: (_) @call)])
(attribute object: (_) @receiver attribute: (_) @member)

(module
  [(expression_statement) (assert_statement) (print_statement) (if_statement) (for_statement)
   (while_statement) (try_statement) (with_statement) (match_statement) (import_statement)
   (decorated_definition)] @statement)
(module (import_from_statement name: (_) .) @statement)
(class_definition) @statement
((if_statement condition: (_) @test consequence: (_) @script)
 (#match? @test "^[( ]*(__name__ *== *.__main__.|.__main__. *== *__name__)[) ]*$"))
((function_definition name: (_) @implicit) (#match? @implicit "^__.*__$"))
(class_definition
  (block (function_definition name: (_) @implicit)
         (#match? @implicit "^(read|readline|write|flush|close|keys|send|throw)$")))
((assignment left: (identifier) @implicit right: (lambda)) (#match? @implicit "^__.*__$"))
((decorated_definition (decorator) @decorator definition: (_ name: (_) @implicit))
 (#not-match? @decorator
   "^@(pytest[.]|(functools[.]|dataclasses[.])?(staticmethod|classmethod|property|cache|lru_cache|dataclass)\\b)"))
((class_definition superclasses: (_) @bases) @derived
 (#not-match? @bases "^.(object|(unittest[.])?TestCase)?.$"))
(import_statement name: (dotted_name (identifier) @declared))
(import_from_statement name: (dotted_name (identifier) @declared))
(aliased_import alias: (_) @declared)
(global_statement (identifier) @global)
(augmented_assignment left: (identifier) @assigned)
(list_pattern (identifier) @assigned)
(list_splat_pattern (identifier) @assigned)
(case_pattern (dotted_name (identifier) @assigned))
((identifier) @dynamic
 (#any-of? @dynamic
   "eval" "exec" "globals" "locals" "vars" "getattr" "setattr" "__dict__" "__getattribute__"
   "__subclasses__" "__init_subclass__" "metaclass" "__import__" "importlib" "runpy" "inspect"
   "methodcaller" "attrgetter" "__builtins__" "builtins" "__globals__"))
(if_statement condition: (false)) @never
(block [(return_statement) (raise_statement)] @jump)
(wildcard_import) @wildcard
