loads: true
compiles: false
copy: {.python/kata_code.py: run_code.py}
missing: '^NameError: name .(\w+)|^AttributeError: .* has no attribute .(\w+)'
comment: "#"
library: print input range len list sorted round repr isinstance True False None
malformed: '"<test code>", line \d+$'
