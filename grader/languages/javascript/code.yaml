loads: true
copy: {.code.cjs: code.cjs}
missing: '^ReferenceError: (\w+) is not defined|^TypeError: .*\.(\w+) is not a function'
library: console log JSON stringify length join true false null
