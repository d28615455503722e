template: ../javascript/code.jinja
loads: true
copy: {.code.cjs: ../javascript/code.cjs}
missing: '^(?:Cannot find name|Property) .(\w+)'
library: console log JSON stringify length join true false null
