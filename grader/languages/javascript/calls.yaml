copy: {.calls.cjs: calls.cjs}
after: node .calls.cjs --prepare {main}
launch: "{dir}/.calls.cjs"
loose: keys
lacks: references
guards:
  statement: 'if (kataBegin("$id")) { $code; kataEnd(); }'
  value: 'kataBegin("$id") ? kataEnd($code) : undefined'
  parts: 'kataBegin("$id") ? kataEnd($code) : []'
  package: ;
counterparts: {ValueError: SyntaxError, ZeroDivisionError: RangeError}
uncaught: '^Node\.js v\d'
style: camel
keywords: case class continue default delete function in new switch this throw var void with
starter: starter.jinja
starter_file: main.js
