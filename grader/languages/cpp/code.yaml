host: ../c/code_host.py
main: .kata_test.cpp
imports: '^[ \t]*#[ \t]*include\b.*'
flags: -Dmain=kata_main -fmax-errors=0 {{ "-fno-builtin" if usual }}
missing: >-
  (\w+). (?:was not declared|does not name|has not been)|(?:member named|undeclared identifier) .(\w+)
clash: ambiguous|conflict|redecl|redefin
library: cout endl string vector size push_back printf auto double bool true false
