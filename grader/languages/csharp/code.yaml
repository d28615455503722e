host: code_host.py
imports: '^[ \t]*using\s+(static\s+)?[\w.]+;'
flags: '{{ "" if script else "-main:KataTest" }}'
missing: '^The (?:type or namespace )?name .(\w+)|does not contain a definition for .(\w+)'
library: Console Write WriteLine List Count Length Join string true false null
