copy: {.trace/trace.h: trace.h, .trace/trace.hpp: ../cpp/trace.hpp}
script: trace.py
# The grammar needs the `int` that old C leaves out.
rewrite: {'(\A|[;}>"/]\s*\n)(?=main\s*\()': '\1int '}
templates:
  prelude: "#include \"$top/.trace/trace.h\"\n"
  entry: " KATA_FRAME($frame); (kata_open('e', $site, $frame), $variables kata_close());"
  round: (kata_open('e', $site, $frame), $variables kata_close());
  statement: >-
    kata_begin($site, $frame); $code $fills (kata_open('e', $site, $frame), $variables kata_close());
  jump: (kata_open('e', $site, $frame), kata_close()); $code
  result: >-
    { kata_begin($site, $frame); $type kata_result = ($code);
    (kata_open('e', $site, $frame), $variables KATA_SHOW("return", kata_result, $shape), kata_close());
    return kata_result; }
  test: >-
    (kata_begin($site, $frame), kata_open(($code) ? 't' : 'f', $site, $frame), $variables kata_close())
  variable: 'KATA_SHOW("$key", $name, $shape), '
  fill: "KATA_FILL($name, $shape); "
  wrap.allocator: kata_$code
