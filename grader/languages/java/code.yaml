host: code_host.py
main: .code/KataTest.java
imports: '^[ \t]*import\s+[\w.* ]+;'
missing: '^cannot find symbol: \w+ (\w+)'
library: System out print println printf String Arrays List ArrayList toString length size
