copy: {.calls.cjs: ../javascript/calls.cjs}
after: node .calls.cjs --prepare {main}
launch: "{dir}/.calls.cjs"
loose: keys
lacks: references
guards:
  statement: 'if ((globalThis as any).kataBegin("$id")) { $code; (globalThis as any).kataEnd(); }'
  value: '(globalThis as any).kataBegin("$id") ? (globalThis as any).kataEnd($code) : undefined'
  parts: '(globalThis as any).kataBegin("$id") ? (globalThis as any).kataEnd($code) : []'
counterparts: {ValueError: SyntaxError, ZeroDivisionError: RangeError}
uncaught: '^Node\.js v\d'
style: camel
keywords: case class continue default delete function in new switch this throw var void with
starter: starter.jinja
starter_file: main.ts
