loads: true
compiles: false
copy: {.python/kata_code.py: run_code.py}
missing: '^NameError: name .(\w+)|^AttributeError: .* has no attribute .(\w+)'
comment: "#"
