host: code_host.py
main: .kata_test.c
imports: '^[ \t]*#[ \t]*include\b.*'
# Without -fno-builtin the compiler would use its own `abs` or `strlen` in place of the student's.
flags: -Dmain=kata_main -fmax-errors=0 {{ "-fno-builtin" if usual }}
missing: 'undefined reference to .(\w+)|unknown type name .(\w+)|(\w+). undeclared|member named .(\w+)'
clash: conflict|redecl|redefin
library: printf scanf puts putchar strlen strcmp strcpy malloc free sizeof NULL double char
