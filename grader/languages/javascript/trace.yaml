copy: {.trace.cjs: trace.cjs}
env: {NODE_OPTIONS: '--require "{dir}/.trace.cjs"'}
unset: undefined
closures: true
# Jest gives a program other globals, but copies `process`.
templates:
  top_level: ""
  entry: >-
    ;const $frame = globalThis.process.kataTrace.frame();
    globalThis.process.kataTrace.end($site, $frame, {$variables});
  round: globalThis.process.kataTrace.end($site, $frame, {$variables});
  statement: >-
    globalThis.process.kataTrace.begin($site, $frame);
    $code;globalThis.process.kataTrace.end($site, $frame, {$variables});
  jump: globalThis.process.kataTrace.end($site, $frame, {}); $code
  result: >-
    return globalThis.process.kataTrace.result(globalThis.process.kataTrace.begin($site, $frame),
    $frame, {$variables}, ($code));
  test: >-
    globalThis.process.kataTrace.test(globalThis.process.kataTrace.begin($site, $frame),
    $frame, {$variables}, ($code))
  operand: >-
    /**/globalThis.process.kataTrace.end(globalThis.process.kataTrace.begin($site, $frame),
    $frame, {$variables}, ($code))
  variable: '"$key": () => $name, '
  self: "this: () => this, "
